"""Files: game records, saved games, settings and house rules."""
