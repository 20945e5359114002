"""The levels, the networks behind them, and the arena."""
