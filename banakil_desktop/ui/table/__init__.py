"""The table: it draws snapshots and turns mouse and keys into gestures."""
