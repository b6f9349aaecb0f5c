"""The one network: its inputs, its layers and its value of a position."""
