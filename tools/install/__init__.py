"""Trying each way of installing the game."""
