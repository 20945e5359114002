"""The coach: lessons, hints, replay and review."""
