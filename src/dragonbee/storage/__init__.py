"""The files that a player keeps: saves, hiscores, settings and layouts."""
