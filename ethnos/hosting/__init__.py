"""The server, the page's files, and the lobby with its people and tables. It is handed whatever paints a screen."""
