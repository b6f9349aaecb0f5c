"""Checks what the coach says against the game itself, by playing the moves and reading the events."""
