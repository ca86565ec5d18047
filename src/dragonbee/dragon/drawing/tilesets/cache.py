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
    return hashlib.sha256(content + repr((__version__, details)).encode()).hexdigest()


def recall(key: str, length: int) -> bytes | None:
    """None unless exactly `length` bytes were kept, and their checksum holds."""
    with suppress(DragonbeeError, zlib.error):
        path, unpacker = _folder() / key, zlib.decompressobj()
        data = unpacker.decompress(read_bytes(path, MAX_BYTES), length + 1)
        if unpacker.eof and len(data) == length:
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
