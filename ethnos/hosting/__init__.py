"""The server, the page, links, the lobby and tables. It knows no rule, and is handed whatever paints a screen."""
