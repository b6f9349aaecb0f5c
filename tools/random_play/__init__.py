"""Random games, and everything that must hold in them. The property tests, the soak and the referee share it."""
