"""The screen of a two-player match."""
