"""The game put into words: events, moves and powers as messages that any screen or terminal can say."""
