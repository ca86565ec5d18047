"""How a game describes its part of the command line, and the pieces that all commands share."""

import argparse
from collections.abc import Callable, Mapping
from pkgutil import resolve_name
from typing import Any, NamedTuple

from dragonbee.catalogue import KINDS, spec_of
from dragonbee.storage.home import Home
from dragonbee.text import quoted

Flag = Mapping[str, Any]
"""The keywords for `add_argument`. In a `Tool`, a flag that is not given must be None."""


class Tool(NamedTuple):
    """A game's part of `deal` or `solve`."""

    make: str
    """As `module:function`. It takes the arguments, and gives the function that does one line's work."""
    flags: Mapping[str, Flag] = {}


class Command(NamedTuple):
    """A command that is all the game's own."""

    help: str
    run: str
    """As `module:function`. It takes the arguments, and gives the exit code."""
    add_arguments: Callable[[argparse.ArgumentParser], None]
    tasks: tuple[str, ...] = ()
    """Its subcommands, so that their case can be ignored."""


class GameCommands(NamedTuple):
    """What a spec's `commands` names. It is loaded to parse the arguments, so it must import little."""

    about: str = ""
    """Follows the title in `--help`."""
    play_flags: Mapping[str, Flag] = {}
    """Beside `--deal` and `--daily`."""
    options: Callable[[argparse.Namespace, int | None, Home], dict[str, object]] = lambda *_: {}
    """From the arguments and the deal's number, if any, to the keywords that open the game.

    It raises `ArgumentError` for flags that do not go together.
    """
    head_start: Callable[..., dict[str, object]] = lambda home, **options: {}
    """Begins work that can go on while Textual is imported, and gives more keywords to open the game with."""
    deal: Tool | None = None
    """Its function takes a deal's number, and gives the position."""
    solve: Tool | None = None
    """Its function is a `cli.solve.Answerer`."""
    show: Callable[[Mapping[str, Any]], dict[str, str]] = lambda facts: {"Position": facts["position"]}
    """From a summary's facts to the last lines of `show`, by label."""
    own: Mapping[str, Command] = {}


def commands_of(kind: str) -> GameCommands:
    name = spec_of(kind).commands
    commands: GameCommands = resolve_name(name) if name else GameCommands()
    return commands


def playable() -> list[str]:
    """The kinds that have a command of their name, which are those on the home screen."""
    return [kind for kind in KINDS if spec_of(kind).blurb]


def stray_flag(args: argparse.Namespace) -> str:
    """The complaint, if `deal` or `solve` was given a flag that belongs to another game."""
    own = args.tools[args.game].flags
    advice = f"; {spec_of(args.game).title} takes {', '.join(own)}" if own else ""
    for kind, tool in args.tools.items():
        for flag in tool.flags:
            if flag not in own and getattr(args, flag.removeprefix("--").replace("-", "_")) is not None:
                return f"{flag} is for {spec_of(kind).title}{advice}"
    return ""


def whole_number(what: str, low: int, high: int) -> Callable[[str], int]:
    def convert(text: str) -> int:
        if text.strip().isdecimal() and len(text) < 20 and low <= int(text) <= high:
            return int(text)
        raise argparse.ArgumentTypeError(f"{what} is a whole number from {low} to {high}, not {quoted(text)}")

    return convert


def add_json(parser: argparse.ArgumentParser, default: object = False) -> None:
    parser.add_argument("--json", action="store_true", default=default, help="print JSON")


Stop = Callable[[], bool]

Answerer = Callable[[str, Stop], tuple[dict[str, object], str]]
"""Gives the answer to a position both as JSON and in words."""


def add_screen_options(parser: argparse.ArgumentParser) -> None:
    # Suppressed defaults let these stand before the command as well as after it.
    unset = argparse.SUPPRESS
    parser.add_argument("--theme", metavar="NAME|FILE", default=unset, help="the theme for this run")
    parser.add_argument("--tiles", metavar="NAME|FILE", default=unset, help="the tile set for this run")
    parser.add_argument(
        "--graphics",
        type=str.lower,
        choices=("auto", "kitty", "sixel", "off"),
        default=unset,
        help="how to show pictures, for this run",
    )
    parser.add_argument("--joystick", metavar="PATH", default=unset, help="a device, FIFO or recording")
    parser.epilog = "+P forces colour."
