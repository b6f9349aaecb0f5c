"""Starting the window, and the way from each scene to the next."""
