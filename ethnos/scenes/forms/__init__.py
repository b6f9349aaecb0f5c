"""What takes typing or long reading in a browser, as HTML."""
