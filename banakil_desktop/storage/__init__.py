"""Files on disk: saved matches, settings and statistics. No Qt."""
