"""The kit and the style that every screen uses."""
