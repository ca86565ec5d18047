"""Deals that need no luck: every move of a win can be proved safe from the tiles that are seen."""
