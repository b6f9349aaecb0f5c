"""A seat's screen on a phone, and what the table needs to serve it."""
