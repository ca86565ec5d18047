"""The tour on the screen: its map, and a stage with its explanation and its result."""
