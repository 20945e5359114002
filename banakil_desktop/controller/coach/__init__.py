"""The state of a hint, a lesson or a review."""
