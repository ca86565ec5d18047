"""A small synthesiser, its tunes and effects, and the way out to a speaker."""
