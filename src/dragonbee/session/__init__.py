"""A player and their game in hand, with no front: the clock, saving, results, the daily and races."""
