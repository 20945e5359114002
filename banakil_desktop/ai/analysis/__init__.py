"""Hints and their reasons, and the review."""
