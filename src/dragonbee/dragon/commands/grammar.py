"""Dragon's flags and commands."""

import argparse

from dragonbee.commands.grammar import (
    Command,
    GameCommands,
    Tool,
    add_json,
    add_screen_options,
    refuse_together,
    whole_number,
)
from dragonbee.commands.output import complain
from dragonbee.core.settings import Settings
from dragonbee.dragon.commands.positions import answerer, dealer
from dragonbee.dragon.dealing import check_grade
from dragonbee.dragon.fair.deals import check_fair, fair_deal
from dragonbee.dragon.layout import DRAGON, Layout
from dragonbee.dragon.layouts.finding import find_layout, named_layout
from dragonbee.dragon.new_deal import usual_kind
from dragonbee.dragon.settings import LAYOUT
from dragonbee.dragon.tour.game import STAGES
from dragonbee.errors import DragonbeeError
from dragonbee.storage.home import Home

_FIRST_NOT_WON = -1


def _request(
    args: argparse.Namespace, number: int | None, home: Home, settings: Settings
) -> tuple[str, dict[str, object]]:
    if args.tour:
        refuse_together(args, "tour", "deal", "daily", "fair", "layout", "difficulty")
        return "tour", {"number": 0 if args.tour == _FIRST_NOT_WON else args.tour}
    # A number names the same board for everyone, whatever layout their settings prefer.
    layout = None if args.layout is None and number is None else find_layout(home, args.layout, complain)
    if args.fair and args.daily:
        raise argparse.ArgumentError(None, "the day chooses the daily's kind of deal, so --fair cannot")
    if args.fair or args.difficulty:
        fair = args.fair or (number is None and usual_kind(settings) == "fair")
        check = check_fair if fair else check_grade
        check(layout or _usual_layout(home, settings), args.difficulty)
    if args.fair and number and not args.difficulty:
        fair_deal(layout or DRAGON, number)
    return "dragon", {"layout": layout, "difficulty": args.difficulty, "deal_kind": args.fair and "fair"}


def _usual_layout(home: Home, settings: Settings) -> Layout:
    try:
        return named_layout(home, settings[LAYOUT])
    except DragonbeeError:
        return DRAGON


def _layouts(args: argparse.Namespace) -> int:
    # No game's start should pay for the readers of every format.
    from dragonbee.dragon.commands.layouts import run

    return run(args)


def _tiles(args: argparse.Namespace) -> int:
    # This brings in the SVG reader.
    from dragonbee.dragon.commands.tiles import run

    return run(args)


def _tour(args: argparse.Namespace) -> int:
    from dragonbee.dragon.commands.tour import run

    return run(args)


def _add_layout_tasks(layouts: argparse.ArgumentParser) -> None:
    add_json(layouts)
    tasks = layouts.add_subparsers(dest="task", metavar="TASK")
    check = tasks.add_parser("check", help="say what a layout or a file of them holds")
    check.add_argument("file", metavar="NAME|FILE")
    add_json(check, argparse.SUPPRESS)
    tasks.add_parser("import", help="import a file, or a folder of them").add_argument("file", metavar="FILE")
    edit = tasks.add_parser("edit", help="draw a layout, or change one")
    edit.add_argument("file", metavar="NAME|FILE", nargs="?", help="default: go on with the draft")
    edit.set_defaults(screens_of="dragon")
    add_screen_options(edit)
    export = tasks.add_parser("export", help="print a layout in our format or another program's")
    export.add_argument("file", metavar="NAME|FILE")
    formats = ("dragonbee", "kmahjongg", "gnome", "kyodai", "mah", "xmahjongg")
    export.add_argument("--format", choices=formats, type=str.lower, default=formats[0])


def _add_tile_tasks(tiles: argparse.ArgumentParser) -> None:
    tasks = tiles.add_subparsers(dest="task", metavar="TASK")
    tasks.add_parser("check", help="say whether a set can be used").add_argument("file", metavar="NAME|FILE")
    adding = tasks.add_parser("import", help="add a set, or a folder of them")
    adding.add_argument("file", metavar="FILE|FOLDER")


_LAYOUT = {"--layout": {"metavar": "NAME|FILE", "help": "the shape of Dragon's board"}}
_DIFFICULTY = {"choices": ("easy", "normal", "hard"), "type": str.lower, "help": "pick a deal of this grade"}
_FAIR = {"--fair": {"action": "store_true", "default": None, "help": "a deal that needs no luck"}}
_TOUR = {
    "metavar": "STAGE",
    "nargs": "?",
    "const": _FIRST_NOT_WON,
    "type": whole_number("a stage", 1, STAGES),
    "help": "play a stage of the tour (default: the first that is not won)",
}

COMMANDS = GameCommands(
    about="the Mahjong solitaire",
    play_flags={**_FAIR, "--difficulty": _DIFFICULTY, **_LAYOUT, "--tour": _TOUR},
    request=_request,
    deal=Tool(dealer, _FAIR | _LAYOUT),
    solve=Tool(answerer, _LAYOUT),
    own={
        "tour": Command("list the stages of Dragon's tour, and your stars", _tour, add_json),
        "tiles": Command(
            "list, check or import tile sets",
            _tiles,
            _add_tile_tasks,
            tasks=("check", "import"),
        ),
        "layouts": Command(
            "list, check, import, export or edit layouts",
            _layouts,
            _add_layout_tasks,
            tasks=("check", "import", "export", "edit"),
        ),
    },
)
