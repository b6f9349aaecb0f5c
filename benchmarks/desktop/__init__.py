"""Running the real window on a screen of its own. Needs Linux with Xvfb, openbox and xdotool."""
