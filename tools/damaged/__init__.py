"""For each kind of input: a function that makes a damaged one, and one that uses it as the game would."""
