"""Statistics, ratings and progress, all worked out from the saved games."""
