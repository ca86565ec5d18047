"""Dragon and Moped: two lost home-computer puzzles, rebuilt for the terminal."""

__version__ = "1.2.0"
