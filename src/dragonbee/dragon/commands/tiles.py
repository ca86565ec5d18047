"""`dragonbee tiles`: lists tile sets, checks one, or imports one."""

import argparse
import re
from itertools import count
from pathlib import Path

from dragonbee.commands.output import columns, complain
from dragonbee.dragon.drawing.tilesets import library
from dragonbee.dragon.drawing.tilesets.reading import GZIP, MAX_BYTES, TileSet, read_set
from dragonbee.dragon.tiles import FACES, NAME_OF
from dragonbee.errors import DragonbeeError, blaming
from dragonbee.storage.files import read_bytes, write_bytes
from dragonbee.storage.home import Home
from dragonbee.storage.paths import reserved_on_windows
from dragonbee.text import plain

_TRIAL_SIDE = 48


def run(args: argparse.Namespace) -> int:
    home = Home.find()
    if args.task is None:
        _list(home)
        return 0
    path = library.locate(home, args.file, allow_paths=True)
    tiles = _tried(path)
    if args.task == "check":
        ground = "the theme's tiles" if tiles.ground is None else "a ground of its own"
        print(f"{plain(args.file)}: can be used; {len(FACES)} faces on {ground}")
    else:
        _import(home, path)
    return 0


def _list(home: Home) -> None:
    rows = [("Name", "From", "")]
    for name, path in (library.BUILT_IN | library.players_sets(home)).items():
        try:
            tiles = read_set(path)
            about = plain(tiles.title, 60) or ("From KMahjongg" if tiles.kmahjongg else "")
        except DragonbeeError as error:
            about = "(cannot be used)"
            complain(error)
        rows.append((name, "built in" if name in library.BUILT_IN else "yours", about))
    print(columns(rows))


def _tried(path: Path) -> TileSet:
    """Only drawing shows that a face is blank, as the white dragon alone may be."""
    # Listing is spared resvg and Pillow.
    from dragonbee.dragon.drawing.tilesets import rendering

    tiles = read_set(path)
    with blaming(path):
        strip = rendering.strip(tiles._replace(ground=None), _TRIAL_SIDE, _TRIAL_SIDE, {})
    for at, face in enumerate(FACES):
        if (
            face != "dw"
            and not strip.crop((at * _TRIAL_SIDE, 0, (at + 1) * _TRIAL_SIDE, _TRIAL_SIDE)).getbbox()
        ):
            raise DragonbeeError(f"the {NAME_OF[face]} is blank; any text must be turned into paths", path)
    return tiles


def _import(home: Home, path: Path) -> None:
    """Never replaces a set, or makes a second copy of one."""
    data = read_bytes(path, MAX_BYTES)
    known = library.BUILT_IN | library.players_sets(home)
    if name := next((name for name, other in known.items() if _holds(other, data)), None):
        print(f"{plain(str(path))} is already there, as {name}")
    else:
        stem = re.sub(r"[\W_]+", "-", path.stem.lower())[:40].strip("-") or "tiles"
        names = (stem if number == 1 else f"{stem}-{number}" for number in count(1))
        name = next(name for name in names if name not in known and not reserved_on_windows(name))
        write_bytes(home.tiles / f"{name}{'.svgz' if data.startswith(GZIP) else '.svg'}", data)
        print(f"Imported {plain(str(path))} as {name}")
    print(f"Choose it in Settings, or try it: dragonbee dragon --tiles {name}")


def _holds(path: Path, data: bytes) -> bool:
    try:
        return read_bytes(path, MAX_BYTES) == data
    except DragonbeeError:
        return False
