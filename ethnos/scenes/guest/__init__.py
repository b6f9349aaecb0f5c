"""The window's scenes as a browser has them: a visitor's own App and routes, a hosted table, and its result."""
