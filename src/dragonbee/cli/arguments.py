"""The command line's grammar."""

import argparse
from collections.abc import Callable, Sequence
from typing import NoReturn

from dragonbee import __version__
from dragonbee.play.numbers import MAX_DEAL
from dragonbee.text import plain, quoted

GAMES = ("dragon", "moped")

_SUBCOMMANDS = {
    "play": GAMES,
    "deal": GAMES,
    "solve": GAMES,
    "layouts": ("check", "import"),
    "themes": ("check", "new"),
}
_SCREEN_OPTIONS_WITH_VALUES = ("--theme", "--joystick")


class _Parser(argparse.ArgumentParser):
    def error(self, message: str) -> NoReturn:
        self.exit(2, f"dragonbee: {plain(message)}\nTry '{self.prog} --help'.\n")


def parse(argv: Sequence[str]) -> argparse.Namespace:
    """`command` is None for the home screen, and `play GAME` comes back as `GAME`."""
    words = [word for word in argv if word not in ("+P", "+p")]
    defaults = argparse.Namespace(theme=None, joystick=None, force_colour=len(words) != len(argv))
    args = _build().parse_args(_with_commands_lowered(words), defaults)
    if args.command == "play":
        args.command = args.game
    return args


def _with_commands_lowered(words: list[str]) -> list[str]:
    start = 0
    while start < len(words) and words[start].startswith("-"):
        start += 2 if words[start] in _SCREEN_OPTIONS_WITH_VALUES else 1
    command = [word.lower() for word in words[start : start + 2]]
    if len(command) == 2 and command[1] not in _SUBCOMMANDS.get(command[0], ()):
        command.pop()
    return [*words[:start], *command, *words[start + len(command) :]]


def _whole_number(what: str, low: int, high: int) -> Callable[[str], int]:
    def convert(text: str) -> int:
        if text.strip().isdecimal() and len(text) < 20 and low <= int(text) <= high:
            return int(text)
        raise argparse.ArgumentTypeError(f"{what} is a whole number from {low} to {high}, not {quoted(text)}")

    return convert


def _seconds(text: str) -> float:
    try:
        if 0 <= float(text) < float("inf"):
            return float(text)
    except ValueError:
        pass
    raise argparse.ArgumentTypeError(f"expected a number of seconds, not {quoted(text)}")


def _add_screen_options(parser: argparse.ArgumentParser) -> None:
    # Suppressed defaults let these stand before the command as well as after it.
    unset = argparse.SUPPRESS
    parser.add_argument("--theme", metavar="NAME|FILE", default=unset, help="the theme for this run")
    parser.add_argument("--joystick", metavar="PATH", default=unset, help="a device, FIFO or recording")
    parser.epilog = "+P forces colour."


def _add_json(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("--json", action="store_true", help="print JSON")


def _add_layout(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("--layout", metavar="NAME|FILE", help="the shape of Dragon's board")


def _add_level(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("--level", metavar="1-5", type=_whole_number("a level", 1, 5), help="Moped's level")


def _add_save(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("save", metavar="NAME|FILE", nargs="?", help="the saved game (default: the latest)")


def _add_games(commands: "argparse._SubParsersAction[_Parser]") -> None:
    dragon = commands.add_parser("dragon", help="play Dragon, the Mahjong solitaire")
    moped = commands.add_parser("moped", help="play Moped, the colour-sorting game")
    for game in (dragon, moped):
        which = game.add_mutually_exclusive_group()
        which.add_argument("--deal", metavar="N", type=_deal_number, help="play this deal")
        which.add_argument("--daily", action="store_true", help="play today's deal, the same for everyone")
        if game is dragon:
            grades = ("easy", "normal", "hard")
            game.add_argument(
                "--difficulty", choices=grades, type=str.lower, help="pick a deal of this grade"
            )
            _add_layout(game)
        else:
            rivals = ("human", "computer")
            game.add_argument("--versus", choices=rivals, type=str.lower, help="play a two-player match")
            _add_level(game)
        _add_screen_options(game)


def _add_tools(commands: "argparse._SubParsersAction[_Parser]") -> None:
    deal = commands.add_parser("deal", help="print numbered deals, a position a line")
    deal.add_argument("game", choices=GAMES)
    deal.add_argument("--deal", metavar="N", type=_deal_number, required=True, help="the first deal")
    count = _whole_number("a count", 1, MAX_DEAL)
    deal.add_argument("--count", metavar="K", type=count, default=1, help="how many to print")
    _add_layout(deal)
    _add_level(deal)

    solve = commands.add_parser("solve", help="solve a position a line")
    solve.add_argument("game", choices=GAMES)
    solve.add_argument("file", metavar="FILE|-", help="the positions; - reads standard input")
    solve.add_argument("--time-limit", metavar="SECONDS", type=_seconds, help="for each position")
    _add_layout(solve)
    _add_json(solve)


def _add_libraries(commands: "argparse._SubParsersAction[_Parser]") -> None:
    layouts = commands.add_parser("layouts", help="list, check or import layouts")
    _add_json(layouts)
    tasks = layouts.add_subparsers(dest="task", metavar="TASK")
    check = tasks.add_parser("check", help="say what a layout or a file of them holds")
    check.add_argument("file", metavar="NAME|FILE")
    check.add_argument("--json", action="store_true", default=argparse.SUPPRESS, help="print JSON")
    tasks.add_parser("import", help="import a file, or a folder of them").add_argument("file", metavar="FILE")

    themes = commands.add_parser("themes", help="list or check themes, or start a new one")
    tasks = themes.add_subparsers(dest="task", metavar="TASK")
    check = tasks.add_parser("check", help="look for faults and weak contrast")
    check.add_argument("file", metavar="NAME|FILE")
    tasks.add_parser("new", help="write a commented theme to edit").add_argument("name", metavar="NAME")


def _add_serve(commands: "argparse._SubParsersAction[_Parser]") -> None:
    serve = commands.add_parser("serve", help="play in a browser")
    serve.add_argument("--host", default="127.0.0.1", help="the address to listen on (default: loopback)")
    serve.add_argument("--port", type=_whole_number("a port", 0, 65535), default=8000, help="default: 8000")
    players = _whole_number("a number of players", 1, 1000)
    serve.add_argument("--max-players", metavar="N", type=players, default=32, help="default: 32")
    serve.add_argument("--idle", metavar="SECONDS", type=_seconds, default=1800.0, help="default: 1800")
    _add_screen_options(serve)


_deal_number = _whole_number("a deal number", 1, MAX_DEAL)


def _build() -> _Parser:
    parser = _Parser(prog="dragonbee", description="Dragon and Moped. With no command, the home screen.")
    parser.add_argument("--version", action="version", version=f"dragonbee {__version__}")
    _add_screen_options(parser)
    commands = parser.add_subparsers(dest="command", metavar="COMMAND")
    _add_games(commands)
    play = commands.add_parser("play", help="the same two, as the chained original was started")
    _add_games(play.add_subparsers(dest="game", metavar="GAME", required=True))
    resume = commands.add_parser("resume", help="continue a saved game")
    _add_save(resume)
    _add_screen_options(resume)
    show = commands.add_parser("show", help="print where a saved game stands")
    _add_save(show)
    _add_json(show)
    _add_json(commands.add_parser("saves", help="list the saved games"))
    _add_json(commands.add_parser("hiscores", help="list the hiscores"))
    _add_tools(commands)
    _add_libraries(commands)
    joystick = commands.add_parser("joystick", help="list the controllers and echo their input")
    joystick.add_argument("--joystick", metavar="PATH", default=argparse.SUPPRESS, help="echo this one")
    _add_serve(commands)
    return parser
