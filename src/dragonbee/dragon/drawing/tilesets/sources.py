"""Finds the files that make up a set, and reads their bytes. It opens no picture."""

import re
from pathlib import Path

from dragonbee.errors import DragonbeeError
from dragonbee.storage.files import read_bytes, read_text
from dragonbee.text import quoted

MAX_BYTES = 8 * 1024 * 1024
"""Of a set, packed or unpacked."""
GZIP = b"\x1f\x8b"
SUFFIXES = (".svg", ".svgz")

Source = dict[str, bytes]
"""A set that is one file has it under the empty name."""


def read_source(path: Path) -> Source:
    return {"": read_bytes(path, MAX_BYTES)}


def set_meant_by(path: Path) -> Path:
    return _named_by(path) if path.suffix.lower() == ".desktop" else path


def _named_by(desktop: Path) -> Path:
    """KMahjongg describes each set in a small file beside it."""
    found = re.search(r"(?im)^[ \t]*FileName[ \t]*=(.*)", read_text(desktop))
    name = found[1].strip() if found else ""
    if not name:
        raise DragonbeeError("not a tile set: it has no FileName", desktop)
    if not re.fullmatch(r"(?i)[^/\\:]+\.svgz?", name):
        raise DragonbeeError(f"refers to {quoted(name)}, which is not an SVG file beside it", desktop)
    return desktop.with_name(name)
