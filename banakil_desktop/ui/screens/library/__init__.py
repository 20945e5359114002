"""The list of saved matches, and what the player sees when saving fails."""
