"""Makes the "go out in this turn" puzzles: `python -m tools.puzzles`."""
