"""Saving, worker processes, preferences and the single instance."""
