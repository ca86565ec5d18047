"""Decides whether a position can be won, and arranges faces so that it can. The way in is `solve.solve`."""
