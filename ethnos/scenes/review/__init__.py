"""Looking back over one player's decisions."""
