"""Finds the layout that a player means: by its name, by part of its name, or as a file."""

import unicodedata
from collections.abc import Callable, Sequence
from pathlib import Path

from dragonbee.dragon.built_in_shapes import title_of
from dragonbee.dragon.layout import DRAGON, Layout
from dragonbee.dragon.layouts.files import first_layout, read_layout_file, warning_of
from dragonbee.dragon.layouts.formats.design import Design
from dragonbee.dragon.layouts.library import Entry, NoSuchLayoutError, find_entry
from dragonbee.errors import DragonbeeError
from dragonbee.storage.home import Home
from dragonbee.storage.paths import is_file, looks_like_file
from dragonbee.text import quoted


def named_layout(home: Home, name: str) -> Layout:
    """A built-in layout or one in the player's folder. The name ignores case, and is never a path."""
    if _is_dragon(name):
        return DRAGON
    return find_entry(home, name).playable()


def find_layout(
    home: Home, name_or_file: str | None, warn: Callable[[DragonbeeError], object] | None = None
) -> Layout:
    """As `named_layout`, or else the first good layout in a file of any format. None is the dragon."""
    if name_or_file is None or _is_dragon(name_or_file):
        return DRAGON
    try:
        return named_layout(home, name_or_file)
    except NoSuchLayoutError:
        if not looks_like_file(name_or_file):
            raise
    return first_layout(Path(name_or_file), warn)


def _is_dragon(name: str) -> bool:
    return name.strip().lower() == DRAGON.name


def designs_in(home: Home, wanted: str, prove: bool = True) -> list[Design | DragonbeeError]:
    """A file comes before a name: xmahjongg's files have no extension, and may be called `dragon`."""
    if not is_file(wanted):
        try:
            entry = find_entry(home, wanted)
        except NoSuchLayoutError:
            if not looks_like_file(wanted):
                raise
        else:
            if prove:
                entry.playable()
            return [entry.read()]
    return list(read_layout_file(Path(wanted), prove))


def first_design(home: Home, wanted: str, warn: Callable[[DragonbeeError], object]) -> Design:
    """Even one that no deal can clear, which is worth opening to mend."""
    found = designs_in(home, wanted, prove=False)
    design = next((each for each in found if isinstance(each, Design)), found[0])
    if not isinstance(design, Design):
        raise design
    if design.warning:
        warn(warning_of(design, wanted))
    if len(found) > 1:
        warn(DragonbeeError(f"of {len(found)} layouts, this is {quoted(design.layout.name)}", wanted))
    return design


def matching(entries: Sequence[Entry], query: str) -> list[Entry]:
    """Those whose names, or translated names, hold every word. Those that start with the query come first."""
    words = _folded(query).split()
    start = " ".join(words)
    named = [(_folded(name), entry) for entry in entries for name in {entry.name, title_of(entry.name)}]
    named = [(name, entry) for name, entry in named if all(word in name for word in words)]
    named.sort(key=lambda pair: (pair[0] != start, not pair[0].startswith(start)))
    return list(dict.fromkeys(entry for _, entry in named))


def _folded(text: str) -> str:
    """Without case or accents, so that `cafe` finds `Café`."""
    letters = unicodedata.normalize("NFKD", text.casefold())
    return letters if letters.isascii() else "".join(c for c in letters if not unicodedata.combining(c))
