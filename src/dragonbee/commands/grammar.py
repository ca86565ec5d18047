"""How a game describes its part of the command line, and the pieces that all commands share."""

import argparse
from collections.abc import Callable, Mapping
from typing import Any, NamedTuple

from dragonbee.core.settings import Settings
from dragonbee.storage.home import Home
from dragonbee.text import quoted

Stop = Callable[[], bool]
Answerer = Callable[[str, Stop], tuple[dict[str, object], str]]
"""Gives the answer to a position both as JSON and in words."""

Flag = Mapping[str, Any]
"""The keywords for `add_argument`. In a `Tool`, a flag that is not given must be None."""


class Tool(NamedTuple):
    """A game's part of `deal` or `solve`."""

    make: Callable[[argparse.Namespace], Callable[..., Any]]
    """From the arguments, it gives the function that does one line's work."""
    flags: Mapping[str, Flag] = {}


class Command(NamedTuple):
    """A command that is all the game's own."""

    help: str
    run: Callable[[argparse.Namespace], int]
    """Gives the exit code. The arguments have every game as `kinds`."""
    add_arguments: Callable[[argparse.ArgumentParser], None]
    tasks: tuple[str, ...] = ()
    """Its subcommands, so that their case can be ignored."""


class GameCommands(NamedTuple):
    """A game's part of the command line."""

    about: str = ""
    """Follows the title in `--help`."""
    play_flags: Mapping[str, Flag] = {}
    """Beside `--deal` and `--daily`."""
    request: (
        Callable[[argparse.Namespace, int | None, Home, Settings], tuple[str, dict[str, object]]] | None
    ) = None
    """From the arguments and the deal's number, if any, to the kind and the keywords for `Player.open`.

    It raises `ArgumentError` for flags that do not go together.
    """
    deal: Tool | None = None
    """Its function takes a deal's number, and gives the position."""
    solve: Tool | None = None
    """Its function is an `Answerer`."""
    show: Callable[[Mapping[str, Any]], dict[str, str]] = lambda facts: {"Position": facts["position"]}
    """From a summary's facts to the last lines of `show`, by label."""
    own: Mapping[str, Command] = {}


def whole_number(what: str, low: int, high: int) -> Callable[[str], int]:
    def convert(text: str) -> int:
        if text.strip().isdecimal() and len(text) < 20 and low <= int(text) <= high:
            return int(text)
        raise argparse.ArgumentTypeError(f"{what} is a whole number from {low} to {high}, not {quoted(text)}")

    return convert


def refuse_together(args: argparse.Namespace, flag: str, *others: str) -> None:
    """Raises if any of the `others` was given with `flag`."""
    for other in others:
        if getattr(args, other):
            raise argparse.ArgumentError(None, f"argument --{flag}: not allowed with argument --{other}")


def add_json(parser: argparse.ArgumentParser, default: object = False) -> None:
    parser.add_argument("--json", action="store_true", default=default, help="print JSON")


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
