"""Draws Moped in characters, or hands over to `pictures` where the look has a `cell`."""
