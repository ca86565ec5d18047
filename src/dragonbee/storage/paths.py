"""Choosing a file's name, telling a path from a name, and looking into a folder."""

import os
import re
from contextlib import suppress
from itertools import count
from pathlib import Path
from stat import S_ISREG

from dragonbee.storage.files import followed, on_disk


def reserved_on_windows(stem: str) -> bool:
    return re.fullmatch("con|prn|aux|nul|com[0-9]|lpt[0-9]", stem) is not None


def unused_path(folder: Path, stem: str, suffix: str = "") -> Path:
    """`stem`, or else `stem-2`, `stem-3` and so on."""
    paths = (folder / f"{stem}{f'-{n}' if n > 1 else ''}{suffix}" for n in count(1))
    return next(path for path in paths if not os.path.lexists(path))


def is_file(wanted: str) -> bool:
    """False too for text that is too long or odd to be a path, where `Path.is_file` raises."""
    return os.path.isfile(wanted)  # noqa: PTH113


def looks_like_file(wanted: str) -> bool:
    """For text that names no theme or layout: whether the player meant a file."""
    path = Path(wanted)
    return "\0" not in wanted and (bool(path.suffix) or path.name != wanted or is_file(wanted))


def folder_for(old: Path) -> Path:
    """Where the old file is a link, to a synced folder perhaps, the tables go there too."""
    real = followed(old)
    return real.with_name(real.stem if real.suffix else f"{real.name}.d")


def files_in(folder: Path, pattern: str = "*") -> list[tuple[Path, os.stat_result]]:
    found = []
    with suppress(OSError):
        for path in folder.glob(pattern):
            with suppress(OSError):
                found.append((path, path.stat()))
    return found


def bytes_used(folder: Path) -> int:
    """By every file in and under it."""
    return sum(on_disk(status.st_size) for _, status in files_in(folder, "**/*") if S_ISREG(status.st_mode))
