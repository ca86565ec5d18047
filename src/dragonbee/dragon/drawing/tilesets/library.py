"""Finds tile sets by name, ours and those in the player's folder."""

import os
from pathlib import Path

from dragonbee.dragon.drawing.tilesets.masters import master_of
from dragonbee.dragon.drawing.tilesets.sources import name_of, set_meant_by, sets_in
from dragonbee.errors import DragonbeeError
from dragonbee.language import tr
from dragonbee.storage.home import Home
from dragonbee.storage.paths import looks_like_file
from dragonbee.text import plain, quoted

AUTO = "auto"
"""Whichever set suits the theme."""
DEFAULT = "brush"
BUILT_IN = {name: Path(__file__).with_name("built_in") / f"{name}.svg" for name in (DEFAULT, "bold")}


def players_sets(home: Home) -> dict[str, Path]:
    """The player's sets, by name. One that is named like ours is known by its whole file name."""
    found: dict[str, Path] = {}
    for path in sets_in(home.tiles):
        name = plain(name_of(path))
        found[plain(path.name).lower() if name in (AUTO, *BUILT_IN, *found) else name] = path
    return found


def names(home: Home) -> list[str]:
    return [AUTO, *BUILT_IN, *players_sets(home)]


def resolve(home: Home, wanted: str, allow_paths: bool = False) -> str:
    """What `look.tiles` is for this name or file. Raises if the set cannot be used."""
    if wanted.strip().lower() == AUTO:
        return ""
    path = locate(home, wanted, allow_paths)
    if path in BUILT_IN.values():
        return path.stem
    master_of(path)
    return str(path)


def locate(home: Home, wanted: str, allow_paths: bool = False) -> Path:
    """The file or folder that a player means."""
    if path := (BUILT_IN | players_sets(home)).get(wanted.strip().lower()):
        return path
    if not (allow_paths and (looks_like_file(wanted) or os.path.lexists(wanted))):
        raise DragonbeeError(
            tr("there is no tile set called {name}; 'dragonbee tiles' lists them", name=quoted(wanted))
        )
    return set_meant_by(Path(os.path.abspath(os.path.expanduser(wanted))))  # noqa: PTH100, PTH111 (never raises)
