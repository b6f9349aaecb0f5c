"""Learning to play: the tutorial, the codex and practice positions."""
