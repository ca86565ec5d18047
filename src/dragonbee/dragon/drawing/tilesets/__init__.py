"""The faces of the tiles as pictures: our own sets, and those that a player adds."""
