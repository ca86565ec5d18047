"""Keeps drawn faces on disk. Whatever goes wrong here costs only the time to draw them again."""

import os
import zlib
from contextlib import suppress
from pathlib import Path

from dragonbee.storage.home import cache_folder

MAX_BYTES = 16 * 1024 * 1024


def recall(key: str, length: int) -> bytes | None:
    """None unless exactly `length` bytes were kept, and their checksum holds."""
    with suppress(OSError, zlib.error):
        path, unpacker = _folder() / key, zlib.decompressobj()
        data = unpacker.decompress(path.read_bytes(), length + 1)
        if unpacker.eof and len(data) == length:
            with suppress(OSError):
                path.touch()
            return data
    return None


def keep(key: str, data: bytes) -> None:
    """Then removes what has gone unused for longest, down to the limit."""
    with suppress(OSError):
        folder = _folder()
        folder.mkdir(parents=True, exist_ok=True)
        temporary = folder / f"{key}.{os.getpid()}.tmp"
        temporary.write_bytes(zlib.compress(data, 1))
        temporary.replace(folder / key)
        room = MAX_BYTES
        for path in sorted(folder.iterdir(), key=lambda path: -path.stat().st_mtime_ns):
            room -= path.stat().st_size
            if room < 0:
                path.unlink()


def _folder() -> Path:
    return cache_folder() / "faces"
