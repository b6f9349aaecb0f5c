"""Killing the running game at random moments, to see that it loses at most a move."""
