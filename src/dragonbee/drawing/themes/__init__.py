"""Theme files, and the colours that they come to on a given terminal."""
