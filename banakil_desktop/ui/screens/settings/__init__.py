"""The preferences and the house rules."""
