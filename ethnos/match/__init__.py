"""A game in progress, with no screen: its history, who plays each seat, and who may see what."""
