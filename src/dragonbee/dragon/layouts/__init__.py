"""The layouts that have a name: the built-in ones, and those in the player's folder."""
