"""Moped in lines of text."""
