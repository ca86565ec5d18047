"""Draws Dragon in characters: the board, single tiles, thumbnails and the fountain."""
