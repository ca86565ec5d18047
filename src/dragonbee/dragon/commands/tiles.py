"""`dragonbee tiles`: lists tile sets, checks one, or imports one."""

import argparse
import re
from itertools import count
from pathlib import Path

from dragonbee.commands.output import columns, complain
from dragonbee.dragon.drawing.tilesets import library
from dragonbee.dragon.drawing.tilesets.masters import OURS, master_of
from dragonbee.dragon.drawing.tilesets.reading import parse_set
from dragonbee.dragon.drawing.tilesets.sources import GZIP, MAX_BYTES
from dragonbee.dragon.tiles import FACES
from dragonbee.errors import DragonbeeError
from dragonbee.storage.files import read_bytes, write_bytes
from dragonbee.storage.home import Home
from dragonbee.storage.paths import reserved_on_windows
from dragonbee.text import plain


def run(args: argparse.Namespace) -> int:
    home = Home.find()
    if args.task is None:
        _list(home)
        return 0
    path = library.locate(home, args.file, allow_paths=True)
    tiles = master_of(path, afresh=True)
    if args.task == "check":
        ground = "a ground of its own" if tiles.own_ground else "the theme's tiles"
        print(f"{plain(args.file)}: can be used; {len(FACES)} faces on {ground}")
    else:
        _import(home, path)
    return 0


def _list(home: Home) -> None:
    rows = [("Name", "From", "")]
    for name, path in (library.BUILT_IN | library.players_sets(home)).items():
        try:
            about = _about(path)
        except DragonbeeError as error:
            about = "(cannot be used)"
            complain(error)
        rows.append((name, "built in" if name in library.BUILT_IN else "yours", about))
    print(columns(rows))


def _about(path: Path) -> str:
    if path in library.BUILT_IN.values():
        return parse_set(read_bytes(path)).title
    master = master_of(path)
    return plain(master.title, 60) or ("" if master.program == OURS else f"From {master.program}")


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
