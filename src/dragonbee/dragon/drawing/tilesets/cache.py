"""Keeps drawn faces on disk. Whatever goes wrong here costs only the time to draw them again."""

import hashlib
import zlib
from contextlib import suppress
from pathlib import Path

from dragonbee import __version__
from dragonbee.errors import DragonbeeError
from dragonbee.storage.files import read_bytes, write_bytes
from dragonbee.storage.home import cache_folder

MAX_BYTES = 16 * 1024 * 1024


def key(content: bytes, *details: object) -> str:
    """Another release of ours, or of resvg, may draw the same file otherwise."""
    return hashlib.sha256(content + repr((__version__, _renderer(), details)).encode()).hexdigest()


def _renderer() -> str:
    try:
        # The text board does without it.
        import resvg_py
    except ImportError:
        return ""
    return resvg_py.__version__


def recall(key: str) -> bytes | None:
    """None unless all that was kept is there, and its checksum holds."""
    with suppress(DragonbeeError, zlib.error):
        path = _folder() / key
        data = zlib.decompress(read_bytes(path, MAX_BYTES))
        with suppress(OSError):
            path.touch()
        return data
    return None


def keep(key: str, data: bytes) -> None:
    """Then removes what has gone unused for longest, down to the limit."""
    with suppress(DragonbeeError, OSError):
        folder = _folder()
        write_bytes(folder / key, zlib.compress(data, 1))
        room = MAX_BYTES
        for path in sorted(folder.iterdir(), key=lambda path: -path.stat().st_mtime_ns):
            room -= path.stat().st_size
            if room < 0:
                path.unlink()


def _folder() -> Path:
    return cache_folder() / "faces"
