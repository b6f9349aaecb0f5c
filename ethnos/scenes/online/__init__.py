"""Joins the scenes to a host: which page a visitor gets, and hosting from the window."""
