"""What Dragon looks like: in characters, in pictures, and the tile sets."""
