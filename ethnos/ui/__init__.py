"""A pixel canvas, text, widgets, sound and the window. Nothing here knows a rule."""
