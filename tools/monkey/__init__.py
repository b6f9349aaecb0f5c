"""The parts of the monkey."""
