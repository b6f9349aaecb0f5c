"""Learning by playing: guided games on the real table."""
