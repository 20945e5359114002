"""The player's record: figures and charts."""
