"""Sharing a game, and racing one that was shared."""
