"""The match in play, between the interface and the rules."""
