"""Moped in real pixels. These import Pillow and resvg, so import them only where `look.cell` is set."""
