"""A run: levels 1 to 5 as one game."""
