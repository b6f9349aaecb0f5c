"""Looking back over a game: its result, the viewer, the charts and the review."""
