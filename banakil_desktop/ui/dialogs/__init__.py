"""Dialogs, and the small controls that they share with the other screens."""
