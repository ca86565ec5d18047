"""Finds tile sets by name: ours, and those in the player's folder. It draws nothing."""

import os
from contextlib import suppress
from pathlib import Path

from dragonbee.errors import DragonbeeError
from dragonbee.storage.home import Home
from dragonbee.storage.paths import looks_like_file
from dragonbee.text import plain, quoted

DEFAULT = "brush"
BUILT_IN = {name: Path(__file__).with_name("built_in") / f"{name}.svg" for name in (DEFAULT, "bold")}
SUFFIXES = (".svg", ".svgz")


def own(home: Home) -> dict[str, Path]:
    """The player's sets, by name. One that is named like ours is known by its whole file name."""
    found: dict[str, Path] = {}
    with suppress(OSError):
        for path in sorted(home.tiles.iterdir()):
            if path.suffix.lower() in SUFFIXES and not path.name.startswith("."):
                name = plain(path.stem).lower()
                found[plain(path.name).lower() if name in BUILT_IN or name in found else name] = path
    return found


def names(home: Home) -> list[str]:
    return [*BUILT_IN, *own(home)]


def resolve(home: Home, wanted: str, allow_paths: bool = False) -> str:
    """What `look.tiles` is for this name or file. Raises if the set cannot be used."""
    name = wanted.strip().lower() or DEFAULT
    if name in BUILT_IN:
        return "" if name == DEFAULT else name
    path = own(home).get(name)
    if path is None and allow_paths and looks_like_file(wanted):
        path = Path(os.path.expanduser(wanted)).absolute()  # noqa: PTH111 (never raises)
    if path is None:
        raise DragonbeeError(f"there is no tile set called {quoted(wanted)}; try {', '.join(names(home))}")
    # Our own sets need no checking, so a plain start is spared the XML parser.
    from dragonbee.dragon.tilesets.reading import artwork, read_set

    read_set(path)
    return str(artwork(path))
