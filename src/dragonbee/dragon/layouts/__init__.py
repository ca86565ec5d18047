"""Layouts: the library of named ones, the formats of their files, and the editor."""
