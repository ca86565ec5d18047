"""`dragonbee themes`: lists themes, checks one, or starts a new one."""

import argparse
import math
import re

from dragonbee.commands.output import columns, complain
from dragonbee.drawing.themes.colour import Depth
from dragonbee.drawing.themes.library import BASE, BUILT_IN, ThemeLibrary
from dragonbee.drawing.themes.palette import weaknesses
from dragonbee.drawing.themes.source import template
from dragonbee.errors import DragonbeeError
from dragonbee.games import COLOUR_SECTIONS, GAMES
from dragonbee.storage.files import write_text
from dragonbee.storage.home import Home
from dragonbee.storage.paths import reserved_on_windows
from dragonbee.text import counted, plain, quoted

_TERMINALS = {Depth.TRUE: "", Depth.INDEXED: " with 256 colours", Depth.SIXTEEN: " with 16 colours"}


def run(args: argparse.Namespace) -> int:
    library = ThemeLibrary(Home.find(), COLOUR_SECTIONS)
    if args.task == "check":
        _check(library, args.file)
    elif args.task == "new":
        _new(library, args.name)
    else:
        _list(library)
    return 0


def _list(library: ThemeLibrary) -> None:
    rows, own = [("Name", "From", "")], library.players_themes()
    for name in library.names():
        try:
            description = library.palette(name, Depth.TRUE).description
        except DragonbeeError as error:
            description = "(cannot be used)"
            complain(error)
        rows.append((name, "yours" if name in own else "built in", description))
    print(columns(rows))


def _check(library: ThemeLibrary, wanted: str) -> None:
    """Weak contrast is a matter of taste, so it is no failure."""
    warnings: dict[tuple[str, str], str] = {}
    for depth, terminal in _TERMINALS.items():
        for ink, paper, found, least in weaknesses(library.palette(wanted, depth)):
            ratio = math.floor(10 * found) / 10
            warning = (
                f"warning: {ink} on {paper} has a contrast of {ratio}{terminal}, and should have {least:g}"
            )
            warnings.setdefault((ink, paper), warning)
    print(
        *warnings.values(),
        f"{plain(wanted)}: can be used, with {counted(len(warnings), 'warning')}",
        sep="\n",
    )


def _new(library: ThemeLibrary, wanted: str) -> None:
    name = "-".join(wanted.lower().removesuffix(".toml").split())
    if not re.fullmatch(r"\w[\w-]{0,39}", name):
        raise DragonbeeError(
            f"{quoted(wanted)} cannot name a theme: use up to 40 letters, digits and hyphens"
        )
    if name in BUILT_IN or reserved_on_windows(name):
        taken = "a built-in theme" if name in BUILT_IN else "a device on Windows"
        raise DragonbeeError(f"{quoted(name)} is {taken}; choose another name")
    if name in library.players_themes():
        raise DragonbeeError("this theme is already there", library.players_themes()[name])
    path = library.folder / f"{name}.toml"
    write_text(path, template(library.palette(BASE, Depth.TRUE)))
    print(f"Wrote {plain(str(path))}\nEdit it while you play: dragonbee {next(iter(GAMES))} --theme {name}")
