"""Draws Dragon: the board, single tiles and thumbnails."""
