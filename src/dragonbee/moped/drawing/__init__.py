"""What Moped looks like: the scene and its geometry, drawn in characters or in pictures."""
