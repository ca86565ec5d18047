"""`dragonbee tiles`: lists tile sets, checks them, or imports them."""

import argparse
import re
from itertools import count
from pathlib import Path
from tempfile import TemporaryDirectory

from dragonbee.commands.output import columns, complain
from dragonbee.dragon.drawing.tilesets import library
from dragonbee.dragon.drawing.tilesets.masters import OURS, master_of
from dragonbee.dragon.drawing.tilesets.reading import parse_set, parse_svg
from dragonbee.dragon.drawing.tilesets.sources import GZIP, PNG, Source, name_of, read_source, sets_meant_by
from dragonbee.dragon.tiles import FACES
from dragonbee.errors import DragonbeeError
from dragonbee.storage.files import read_bytes, write_bytes, writing
from dragonbee.storage.home import Home
from dragonbee.storage.paths import reserved_on_windows
from dragonbee.text import plain


def run(args: argparse.Namespace) -> int:
    home = Home.find()
    if args.task is None:
        _list(home)
        return 0
    paths = sets_meant_by(library.locate(home, args.file, allow_paths=True))
    imported, failed = [], False
    for path in paths:
        try:
            master = master_of(path, afresh=True)
            if args.task == "import":
                imported.append(_import(home, path))
            else:
                ground = "a ground of its own" if master.own_ground else "the theme's tiles"
                shown = plain(str(path) if paths[1:] else args.file)
                print(f"{shown}: can be used; {len(FACES)} faces on {ground}")
        except DragonbeeError as error:
            complain(error)
            failed = True
    if imported:
        which = "one" if imported[1:] else "it"
        print(f"Choose {which} in Settings, or try it: dragonbee dragon --tiles {imported[0]}")
    return int(failed)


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
        return parse_set(parse_svg(read_bytes(path))).title
    master = master_of(path)
    title = plain(master.title, 60)
    if master.program == OURS:
        return title
    return f"{title}, from {master.program}" if title else f"From {master.program}"


def _import(home: Home, path: Path) -> str:
    """Gives its name. It never replaces a set, or makes a second copy of one."""
    source = read_source(path)
    known = library.BUILT_IN | library.players_sets(home)
    if name := next((name for name, other in known.items() if _holds(other, source)), None):
        print(f"{plain(str(path))} is already there, as {name}")
        return name
    stem = re.sub(r"[\W_]+", "-", name_of(path))[:40].strip("-") or "tiles"
    names = (stem if number == 1 else f"{stem}-{number}" for number in count(1))
    name = next(
        name for name in names if name not in (library.AUTO, *known) and not reserved_on_windows(name)
    )
    _write(home.tiles / name, source)
    print(f"Imported {plain(str(path))} as {name}")
    return name


def _write(path: Path, source: Source) -> None:
    if data := source.get(""):
        suffix = ".svgz" if data.startswith(GZIP) else ".png" if data.startswith(PNG) else ".svg"
        write_bytes(path.with_suffix(suffix), data)
        return
    with writing(path):
        path.parent.mkdir(parents=True, exist_ok=True)
        # The folder appears whole, or not at all.
        with TemporaryDirectory(prefix=".", dir=path.parent) as hidden:
            for name, data in source.items():
                write_bytes(Path(hidden, path.name, name), data)
            Path(hidden, path.name).rename(path)


def _holds(path: Path, source: Source) -> bool:
    try:
        return read_source(path) == source
    except DragonbeeError:
        return False
