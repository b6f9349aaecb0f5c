"""The game: frozen values and pure functions. Nothing here draws, saves or tells the time."""
