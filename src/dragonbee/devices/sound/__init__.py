"""A small synthesiser, its tunes, and the way out to a speaker."""
