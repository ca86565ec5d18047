"""Choosing a layout."""
