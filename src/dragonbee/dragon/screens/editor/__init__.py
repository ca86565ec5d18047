"""The layout editor's screens."""
