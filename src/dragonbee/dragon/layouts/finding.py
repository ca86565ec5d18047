"""Finds the layout that a player asks for. The dragon costs no disk and no further import."""

from collections.abc import Callable
from pathlib import Path

from dragonbee.dragon.layout import DRAGON, Layout
from dragonbee.errors import DragonbeeError
from dragonbee.storage.home import Home
from dragonbee.storage.paths import looks_like_file


def named_layout(home: Home, name: str) -> Layout:
    """A built-in layout or one in the player's folder. The name ignores case, and is never a path."""
    if _is_dragon(name):
        return DRAGON
    from dragonbee.dragon.layouts.entries import find_entry

    return find_entry(home, name).playable()


def find_layout(
    home: Home, name_or_file: str | None, warn: Callable[[DragonbeeError], object] | None = None
) -> Layout:
    """As `named_layout`, or else the first good layout in a file of any format. None is the dragon."""
    if name_or_file is None or _is_dragon(name_or_file):
        return DRAGON
    from dragonbee.dragon.layouts.entries import NoSuchLayoutError
    from dragonbee.dragon.layouts.files import first_layout

    try:
        return named_layout(home, name_or_file)
    except NoSuchLayoutError:
        if not looks_like_file(name_or_file):
            raise
    return first_layout(Path(name_or_file), warn)


def _is_dragon(name: str) -> bool:
    return name.strip().lower() == DRAGON.name
