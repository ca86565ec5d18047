"""The layout editor, without its screens."""
