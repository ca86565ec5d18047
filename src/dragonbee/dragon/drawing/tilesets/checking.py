"""Checks a player's set once, and remembers that it passed."""

from pathlib import Path

from dragonbee.dragon.drawing.tilesets import cache
from dragonbee.dragon.drawing.tilesets.limits import MAX_BYTES
from dragonbee.errors import blaming
from dragonbee.storage.files import read_bytes


def check(path: Path) -> bool:
    """Raises if the SVG cannot be used. True if it has a ground of its own."""
    data = read_bytes(path, MAX_BYTES)
    key = cache.key(data, "ground")
    verdict = cache.recall(key, 1)
    if verdict is None:
        # Parsing a large set takes as long as the rest of the start.
        from dragonbee.dragon.drawing.tilesets.reading import parse_set

        with blaming(path):
            verdict = bytes([parse_set(data).ground is not None])
        cache.keep(key, verdict)
    return bool(verdict[0])
