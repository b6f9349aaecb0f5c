"""The table, as games, replays and screenshots all show it."""
