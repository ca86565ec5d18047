"""The tour: every built-in layout in turn, as two puzzles and then a whole fair board."""
