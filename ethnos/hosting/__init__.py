"""The server and the page for phones: links, connections and their limits. It knows no rule."""
