"""The count at the end of a round, and the score sheet."""
