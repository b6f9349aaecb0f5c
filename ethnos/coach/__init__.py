"""What the strongest bot can tell a player: hints, the review and the chance of winning."""
