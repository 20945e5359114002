"""The first screen: one click to play, and the choices for a new match."""
