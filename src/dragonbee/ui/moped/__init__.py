"""Moped's screens."""
