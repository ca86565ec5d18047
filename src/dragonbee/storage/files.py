"""Reading files as people really save them, and writing them so that they are always whole."""

import codecs
import os
import tomllib
from pathlib import Path
from typing import Any

from dragonbee.errors import DragonbeeError, blaming

FORMAT = 1
MAX_BYTES = 2 * 1024 * 1024


def read_bytes(path: Path, limit: int = MAX_BYTES) -> bytes:
    try:
        if path.exists() and not path.is_file():
            raise DragonbeeError("not an ordinary file", path)
        with path.open("rb") as file:
            data = file.read(limit + 1)
    except OSError as error:
        raise DragonbeeError(error.strerror or str(error), path) from error
    if len(data) > limit:
        raise DragonbeeError(f"larger than the limit of {limit // 1024 // 1024} MB", path)
    return data


def decode(data: bytes) -> str:
    """Text with plain newlines, from UTF-8, UTF-16 with its mark, or else Windows-1252."""
    try:
        marked = data.startswith((codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE))
        text = data.decode("utf-16" if marked else "utf-8-sig")
    except UnicodeDecodeError:
        text = data.decode("cp1252", errors="replace")
    if "\0" in text:
        raise DragonbeeError("not a text file")
    return text.replace("\r\n", "\n").replace("\r", "\n")


def read_text(path: Path, limit: int = MAX_BYTES) -> str:
    with blaming(path):
        return decode(read_bytes(path, limit))


def read_toml(path: Path) -> dict[str, Any]:
    try:
        return tomllib.loads(read_text(path))
    except (ValueError, RecursionError) as error:
        raise DragonbeeError(f"not valid TOML: {error}", path) from error


def write_text(path: Path, text: str) -> None:
    """Replaces the file in one step, so that a reader or a crash finds the old one or the new."""
    temporary = path.with_name(f".{path.name}.{os.getpid()}.tmp")
    try:
        path.parent.mkdir(parents=True, exist_ok=True)
        temporary.write_bytes(text.encode())
        temporary.replace(path)
    except OSError as error:
        raise DragonbeeError(f"cannot be written: {error.strerror}", path) from error
