"""Brings layouts from any file, or folder of files, into the player's folder in our own format."""

import os
import re
from collections.abc import Iterator
from dataclasses import replace
from pathlib import Path
from typing import NamedTuple

from dragonbee.dragon.layout import MAX_NAME, Layout
from dragonbee.dragon.layouts.files import read_layout_file, warning_of
from dragonbee.dragon.layouts.formats import native
from dragonbee.dragon.layouts.formats.design import Design, UnknownFormatError
from dragonbee.dragon.layouts.library import Entry, name_key, open_library, unused_name
from dragonbee.dragon.layouts.saving import unused_file
from dragonbee.errors import DragonbeeError
from dragonbee.storage.files import write_text
from dragonbee.storage.home import Home
from dragonbee.storage.locks import locked

MAX_FILES = 20_000
"""In a folder and all below it."""

_LAYOUT_SUFFIXES = frozenset({".layout", ".map", ".lay", ".mah", ".toml"})
_WAIT_SECONDS = 120.0


class Added(NamedTuple):
    name: str
    wanted_name: str
    """Differs from `name` when another shape had it."""


class Present(NamedTuple):
    """The library has this shape under this name already."""

    name: str


class Skipped(NamedTuple):
    """A file in a folder that is no layout and does not claim to be one."""

    file: Path


class Warned(NamedTuple):
    """Follows the outcome of a layout whose file has something that was left out."""

    warning: DragonbeeError


Outcome = Added | Present | Skipped | Warned | DragonbeeError


def files_under(source: Path) -> list[Path]:
    """The source itself, or every file below it that is not hidden."""
    if not os.path.isdir(source):  # noqa: PTH112 - unlike Path.is_dir, this never raises
        return [source]
    files: list[Path] = []
    # A folder that cannot be listed stays in as a file, so that reading it reports the fault.
    for folder, folders, names in os.walk(source, onerror=lambda error: files.append(Path(error.filename))):
        folders[:] = sorted(name for name in folders if not name.startswith("."))
        files.extend(Path(folder, name) for name in sorted(names) if not name.startswith("."))
        if len(files) > MAX_FILES:
            raise DragonbeeError(f"holds more than the limit of {MAX_FILES} files", source)
    return files


def import_files(home: Home, files: list[Path], sift: bool) -> Iterator[tuple[int, Outcome]]:
    """What became of each layout, with the index of its file. `sift` skips files of other kinds."""
    with locked(home.layouts, _WAIT_SECONDS):
        library = _GrowingLibrary(home)
        for index, file in enumerate(files):
            for found in read_layout_file(file):
                if isinstance(found, Design):
                    yield index, library.add(found)
                    if found.warning:
                        yield index, Warned(warning_of(found, file))
                elif sift and isinstance(found, UnknownFormatError) and not _claims_to_be_layout(file):
                    yield index, Skipped(file)
                else:
                    yield index, found


def _claims_to_be_layout(file: Path) -> bool:
    return file.suffix.lower() in _LAYOUT_SUFFIXES


class _GrowingLibrary:
    """The library as an import adds to it."""

    def __init__(self, home: Home) -> None:
        self._folder = home.layouts
        self._taken: set[str] = set()
        self._unread: dict[str, list[Entry]] = {}
        self._names: dict[tuple[str, Layout], str] = {}
        for entry in open_library(home).entries:
            self._taken.add(name_key(entry.name))
            self._unread.setdefault(_family(entry.name), []).append(entry)

    def add(self, design: Design) -> Added | Present:
        wanted = design.layout.name
        family = _family(wanted)
        for entry in self._unread.pop(family, []):
            if isinstance(found := entry.read(), Design):
                self._names.setdefault((family, found.layout), entry.name)
        if known := self._names.get((family, design.layout)):
            return Present(known)
        name = unused_name(wanted, self._taken)
        write_text(
            unused_file(self._folder, name),
            native.write(design._replace(layout=replace(design.layout, name=name))),
        )
        self._taken.add(name_key(name))
        self._names[family, design.layout] = name
        return Added(name, wanted)


def _family(name: str) -> str:
    """What a name has in common with those that `unused_name` makes of it."""
    return name_key(re.sub(r"( \(\d+\))+$", "", name)[: MAX_NAME - len(" (99999)")])
