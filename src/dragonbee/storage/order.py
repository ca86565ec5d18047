"""The order in which saves were played.

Each save holds an `order`, which play raises above every other save's. Unlike the time of a file, it
outlasts copying, syncing and a wrong clock. It stands at the top of the file, so the rest need not be read.
"""

import os
import re
from collections.abc import Iterable
from pathlib import Path
from typing import NamedTuple

from dragonbee.storage.savefile import MAX_ORDER, PLAYING

_HEAD_BYTES = 1024
_LINE = re.compile(rb"""\n[ \t]*(order|saved|hiscore|result_waits)[ \t]*=[ \t"']*([^\r\n"'#]*)""")


class Head(NamedTuple):
    """The top of a save, unchecked. A later save compares as greater."""

    order: int
    playing: bool
    saved: bytes
    """Decides among the saves of one sitting, and those of version 1.0, which have no order."""
    modified: int
    name: str
    hiscore: str
    result_waits: bool


def save_names(folder: Path, prefix: str | tuple[str, ...] = "") -> list[str]:
    try:
        names = os.listdir(folder)  # noqa: PTH208 (a Path for each of thousands is slow)
    except OSError:
        return []
    return [n for n in names if n.startswith(prefix) and n.lower().endswith(".toml") and n[0] != "."]


def heads(folder: Path, names: Iterable[str]) -> list[Head]:
    """Newest first."""
    return sorted((_head(f"{folder}{os.sep}{name}", name) for name in names), reverse=True)


def newest_first(folder: Path, prefix: str | tuple[str, ...] = "") -> list[Path]:
    return [folder / head.name for head in heads(folder, save_names(folder, prefix))]


class Order:
    """Gives out the numbers for one folder. After the first, it reads only what may have changed."""

    def __init__(self, folder: Path) -> None:
        self._folder = folder
        self._seen: set[str] = set()
        self._highest, self._holder = 0, ""

    def lead(self, name: str) -> int:
        """The number that puts this file ahead of all others."""
        names = {*save_names(self._folder)} - {name}
        changing = (each for each in names if each not in self._seen or each.startswith(PLAYING))
        others = max((head.order for head in heads(self._folder, changing)), default=0)
        if others >= self._highest or self._holder != name:
            self._highest = min(max(others, self._highest) + 1, MAX_ORDER)
        self._seen, self._holder = names, name
        return self._highest


def _head(path: str, name: str) -> Head:
    try:
        # Opening a pipe must not wait.
        descriptor = os.open(path, os.O_RDONLY | getattr(os, "O_NONBLOCK", 0) | getattr(os, "O_BINARY", 0))
        try:
            data, modified = os.read(descriptor, _HEAD_BYTES), os.fstat(descriptor).st_mtime_ns
        finally:
            os.close(descriptor)
    except OSError:
        data, modified = b"", 0
    # Without its zeros, UTF-16 reads as ASCII.
    top = data.replace(b"\0", b"").partition(b"\n[")[0]
    values = dict(_LINE.findall(b"\n" + top.lower()))
    order = values.get(b"order", b"").strip()
    return Head(
        min(int(order), MAX_ORDER) if order.isdigit() else 0,
        name.startswith(PLAYING),
        values.get(b"saved", b""),
        modified,
        name,
        values.get(b"hiscore", b"").decode(errors="replace"),
        values.get(b"result_waits", b"").startswith(b"true"),
    )
