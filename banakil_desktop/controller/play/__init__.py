"""One match: turns, undo, gestures, the hand and the snapshot."""
