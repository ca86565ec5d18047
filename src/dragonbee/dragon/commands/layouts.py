"""`dragonbee layouts`: lists, checks, imports and exports layouts."""

import argparse
import json
import sys
from collections.abc import Callable, Iterable, Iterator
from contextlib import contextmanager
from pathlib import Path

from dragonbee.commands.output import columns, complain
from dragonbee.dragon.board import Board
from dragonbee.dragon.layout import Layout
from dragonbee.dragon.layouts.files import warning_of
from dragonbee.dragon.layouts.finding import designs_in, first_design
from dragonbee.dragon.layouts.formats.any_format import WRITERS
from dragonbee.dragon.layouts.formats.design import Design
from dragonbee.dragon.layouts.formats.native import relief
from dragonbee.dragon.layouts.importing import (
    Added,
    Outcome,
    Present,
    Skipped,
    Warned,
    files_under,
    import_files,
)
from dragonbee.dragon.layouts.library import open_library
from dragonbee.errors import DragonbeeError, blaming
from dragonbee.storage.home import Home
from dragonbee.text import counted, quoted


def run(args: argparse.Namespace) -> int:
    if args.task == "check":
        return _check(designs_in(Home.find(), args.file), args.file, args.json)
    if args.task == "export":
        return _export(first_design(Home.find(), args.file, complain), args.file, args.format)
    if args.task == "import":
        if not args.file:
            # As a path it would mean the current folder, which nobody should get from an unset variable.
            raise DragonbeeError("the path to import is empty")
        return _import(Home.find(), Path(args.file))
    return _list(Home.find(), args.json)


def _list(home: Home, as_json: bool) -> int:
    entries, faults = open_library(home)
    faults += (found for entry in entries if isinstance(found := entry.read(), DragonbeeError))
    sound = [(entry, found) for entry in entries if isinstance(found := entry.read(), Design)]
    if as_json:
        print(json.dumps([{**_facts(design), "built_in": entry.built_in} for entry, design in sound]))
    else:
        rows = [("Name", "Tiles", "Layers", "Size", "")]
        for _, (layout, author, about, _) in sound:
            note = about or (author and f"by {author}")
            rows.append((layout.name, str(len(layout.slots)), str(layout.layers), _size(layout), note))
        print(columns(rows, right=(1, 2)))
    _complain(faults)
    return 0


def _check(found: list[Design | DragonbeeError], source: str, as_json: bool) -> int:
    designs = [design for design in found if isinstance(design, Design)]
    if not as_json:
        for design in designs:
            _describe(design.layout, with_plan=len(found) == 1)
    elif designs:
        print(json.dumps([{**_facts(design), "slots": design.layout.slots} for design in designs]))
    _complain(warning_of(design, source) for design in designs if design.warning)
    _complain(fault for fault in found if isinstance(fault, DragonbeeError))
    return int(len(designs) < len(found))


def _describe(layout: Layout, with_plan: bool) -> None:
    print(
        f"{layout.name}: {len(layout.slots)} tiles, {_free(layout)} free, "
        f"{counted(layout.layers, 'layer')}, {_size(layout)}"
    )
    if with_plan:
        # Two characters to a half tile keep the picture in proportion.
        marks = [" ", *"123456789ABCDEFG"]
        print("", *("".join(2 * marks[top] for top in row).rstrip() for row in relief(layout)), sep="\n")


def _export(design: Design, source: str, format_name: str) -> int:
    with blaming(source):
        text = WRITERS[format_name](design)
    if format_name == "xmahjongg" and (count := len(design.layout.slots)) != 144:
        complain(DragonbeeError(f"xmahjongg itself plays only layouts of 144 tiles, not {count}", source))
    # A layout's file is UTF-8, whatever the terminal's encoding is.
    sys.stdout.buffer.write(text.encode())
    return 0


def _import(home: Home, source: Path) -> int:
    files = files_under(source)
    outcomes: list[Outcome] = []
    warnings = []
    with _progress(len(files)) as advance:
        for index, outcome in import_files(home, files, sift=files != [source]):
            if isinstance(outcome, Warned):
                warnings.append(outcome.warning)
            else:
                outcomes.append(outcome)
            advance(index, f"{counted(len(outcomes), 'layout')} read")
    faults = [outcome for outcome in outcomes if isinstance(outcome, DragonbeeError)]
    added = [outcome for outcome in outcomes if isinstance(outcome, Added)]
    present = [outcome for outcome in outcomes if isinstance(outcome, Present)]
    if not (added or present or faults):
        raise DragonbeeError("the folder holds no layouts", source)
    _complain(warnings + faults)
    if len(outcomes) == len(added) == 1:
        print(f"Imported {quoted(added[0].name)}.")
    elif len(outcomes) == len(present) == 1:
        print(f"{quoted(present[0].name)} is already there.")
    for name, wanted_name in added:
        if name != wanted_name:
            print(f"Another layout is called {quoted(wanted_name)}, so this one is {quoted(name)}.")
    if len(outcomes) > 1:
        summary = (
            f"Imported {counted(len(added), 'layout')}, {len(present)} already there, {len(faults)} refused"
        )
        others = sum(isinstance(outcome, Skipped) for outcome in outcomes)
        print(f"{summary}, {counted(others, 'other file')} skipped." if others else f"{summary}.")
    return int(bool(faults))


@contextmanager
def _progress(files: int) -> Iterator[Callable[[int, str], None]]:
    if not sys.stderr.isatty():
        yield lambda done, note: None
        return
    from rich.console import Console
    from rich.progress import BarColumn, Progress, TaskProgressColumn

    parts = ("Importing", BarColumn(), TaskProgressColumn(), "{task.description}")
    with Progress(*parts, console=Console(stderr=True), transient=True) as bar:
        task = bar.add_task("", total=files if files > 1 else None)
        yield lambda done, note: bar.update(task, completed=done, description=note)


def _facts(design: Design) -> dict[str, object]:
    layout = design.layout
    return {
        "name": layout.name,
        "tiles": len(layout.slots),
        "free": _free(layout),
        "layers": layout.layers,
        "width": layout.width,
        "height": layout.height,
        "shape": layout.shape,
        "author": design.author,
        "about": design.about,
    }


def _free(layout: Layout) -> int:
    return len(Board(layout, ("b1",) * len(layout.slots)).free)


def _size(layout: Layout) -> str:
    return f"{layout.width / 2:g} x {layout.height / 2:g}"


def _complain(faults: Iterable[DragonbeeError]) -> None:
    sys.stdout.flush()
    complain(*faults)
