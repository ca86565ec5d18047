"""Every layout that has a name: the dragon, the other built-in ones, and the player's folder.

Listing reads only the name from each file, so a thousand layouts need no index that could go stale.
"""

import os
from collections import Counter
from collections.abc import Container, Iterator
from dataclasses import replace
from difflib import get_close_matches
from functools import cache
from pathlib import Path
from typing import NamedTuple

from dragonbee.dragon.dealing import check_clearable
from dragonbee.dragon.layout import DRAGON, MAX_NAME, Layout
from dragonbee.dragon.layouts.files import read_layout_file
from dragonbee.dragon.layouts.formats import native
from dragonbee.dragon.layouts.formats.design import Design, UnknownFormatError
from dragonbee.errors import DragonbeeError, blaming
from dragonbee.language import later, tr
from dragonbee.storage.files import read_text
from dragonbee.storage.home import Home
from dragonbee.text import plain, quoted

BUILT_IN = Path(__file__).resolve().parent / "built_in"

_DRAGON = Design(DRAGON, about=later("The classic: a head, a tail, four legs and five layers."))
_HEAD_BYTES = 1024


class NoSuchLayoutError(DragonbeeError):
    pass


class Entry:
    """A layout in the library. Its file is parsed when the design is first asked for."""

    def __init__(self, name: str, file: str, built_in: bool, design: Design | None = None) -> None:
        self.name = name
        self.file = file
        self.built_in = built_in
        self._found: Design | DragonbeeError | None = design

    def read(self) -> Design | DragonbeeError:
        found = self._found or next(read_layout_file(Path(self.file), prove=False))
        if isinstance(found, Design) and found.layout.name != self.name:
            found = found._replace(layout=replace(found.layout, name=self.name))
        self._found = found
        return found

    @property
    def can_be_rewritten(self) -> bool:
        """Neither built in nor another program's file."""
        return not self.built_in and native.recognises(read_text(Path(self.file)))

    def playable(self) -> Layout:
        found = self.read()
        if isinstance(found, DragonbeeError):
            raise found
        if not self.built_in:
            with blaming(self.file):
                check_clearable(found.layout)
        return found.layout


class Library(NamedTuple):
    entries: list[Entry]
    """The built-in ones first, and each group by name. No two have the same name."""
    faults: list[DragonbeeError]
    """Files in the player's folder that gave no entry."""


def open_library(home: Home) -> Library:
    faults: list[DragonbeeError] = []
    entries = built_in_entries()
    taken = {name_key(entry.name) for entry in entries}
    players = list(_entries_in(home.layouts, faults))
    namesakes = []
    # Of two with one name, the older file keeps it: a copy made to be edited takes nothing over.
    for entry in _oldest_first(players):
        if name_key(entry.name) in taken:
            namesakes.append(entry)
        taken.add(name_key(entry.name))
    for entry in namesakes:
        entry.name = unused_name(entry.name, taken)
        taken.add(name_key(entry.name))
    return Library(entries + sorted(players, key=lambda entry: name_key(entry.name)), faults)


def find_entry(home: Home, name: str) -> Entry:
    """By its name, or else by the name of its file."""
    key = name_key(name)
    for entry in built_in_entries():
        if name_key(entry.name) == key:
            return entry
    entries, faults = open_library(home)
    matches = [entry for entry in entries if name_key(entry.name) == key]
    if matches := matches or [entry for entry in entries if entry.file and _stem_key(entry.file) == key]:
        return matches[0]
    for fault in faults:
        if _stem_key(fault.source) == key:
            raise fault
    names = {name_key(entry.name): entry.name for entry in entries}
    near = get_close_matches(key[:MAX_NAME], names, 1, 0.7)
    if near:
        raise NoSuchLayoutError(
            tr(
                "no layout is called {name}; did you mean {other}?",
                name=quoted(name),
                other=quoted(names[near[0]]),
            )
        )
    raise NoSuchLayoutError(
        tr("no layout is called {name}; 'dragonbee layouts' lists them", name=quoted(name))
    )


def name_key(name: str) -> str:
    return " ".join(plain(name).casefold().split())


def unused_name(name: str, taken: Container[str]) -> str:
    """The name, or else `name (2)`, `name (3)` and so on. `taken` holds keys."""
    candidate, number = name, 1
    while name_key(candidate) in taken:
        number += 1
        suffix = f" ({number})"
        candidate = name[: MAX_NAME - len(suffix)].rstrip() + suffix
    return candidate


def _stem_key(file: str) -> str:
    return name_key(Path(file).stem)


def built_in_entries() -> list[Entry]:
    files = sorted(BUILT_IN.glob("*.toml"))
    return [Entry(DRAGON.name, "", True, _DRAGON), *(Entry(file.stem, str(file), True) for file in files)]


@cache
def built_in_layout(name: str) -> Layout:
    """Raises `KeyError` unless that is just its name."""
    return {entry.name: entry for entry in built_in_entries()}[name].playable()


def _oldest_first(entries: list[Entry]) -> list[Entry]:
    """Looks up the ages of namesakes only."""
    uses = Counter(name_key(entry.name) for entry in entries)

    def age(entry: Entry) -> float:
        try:
            return Path(entry.file).stat().st_mtime if uses[name_key(entry.name)] > 1 else 0
        except OSError:
            return 0

    return sorted(entries, key=age)


def _entries_in(folder: Path, faults: list[DragonbeeError]) -> Iterator[Entry]:
    try:
        with os.scandir(folder) as listing:
            files = sorted(item.path for item in listing if _is_visible_file(item))
    except FileNotFoundError:
        return
    except OSError as error:
        faults.append(DragonbeeError(error.strerror or str(error), folder))
        return
    for file in files:
        if name := _peek_name(file):
            yield Entry(name, file, False)
            continue
        for found in read_layout_file(Path(file), prove=False):
            if isinstance(found, Design):
                yield Entry(found.layout.name, file, False, found)
            elif file.endswith(".toml") or not isinstance(found, UnknownFormatError):
                faults.append(found)


def _is_visible_file(item: os.DirEntry[str]) -> bool:
    """Editors leave hidden files and backups beside the one being drawn."""
    try:
        return (
            not item.name.startswith((".", "#")) and not item.name.endswith(("~", ".bak")) and item.is_file()
        )
    except OSError:
        return False


def _peek_name(file: str) -> str:
    try:
        with open(file, "rb", buffering=0) as stream:  # noqa: PTH123 - a Path for each file doubles the time
            head = stream.read(_HEAD_BYTES).decode().removeprefix("\ufeff").replace("\r\n", "\n")
    except (OSError, UnicodeDecodeError):
        return ""
    return plain(native.peek_name(head) or "", MAX_NAME)
