"""The title, and the screens about the program itself: library, settings and keys."""
