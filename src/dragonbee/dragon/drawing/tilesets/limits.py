"""How large a tile set may be."""

MAX_BYTES = 8 * 1024 * 1024
"""Packed or unpacked."""
MAX_ELEMENTS = 100_000
MAX_DEPTH = 64
