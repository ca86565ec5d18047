"""Decides whether a position can be won. The way in is `solve.solve`."""
