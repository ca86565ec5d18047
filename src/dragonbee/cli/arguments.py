"""Parses the command line: the shared commands, and those that the games describe."""

import argparse
import os
from collections.abc import Mapping, Sequence
from typing import NoReturn, TypeAlias

from dragonbee import __version__
from dragonbee.commands.grammar import (
    Flag,
    GameCommands,
    Tool,
    add_json,
    add_screen_options,
    whole_number,
)
from dragonbee.core.deal_numbers import MAX_DEAL, daily_deal
from dragonbee.games import GAMES
from dragonbee.language import listed
from dragonbee.session.daily import today
from dragonbee.storage.home import Home
from dragonbee.storage.settings import SettingsStore
from dragonbee.text import plain, quoted
from dragonbee.web.visitors import Visitors

_Games = Mapping[str, GameCommands]
_Commands: TypeAlias = "argparse._SubParsersAction[_Parser]"

_SCREEN_OPTIONS_WITH_VALUES = ("--theme", "--tiles", "--graphics", "--joystick")

_deal_number = whole_number("a deal number", 1, MAX_DEAL)


class _Parser(argparse.ArgumentParser):
    def error(self, message: str) -> NoReturn:
        self.exit(2, f"dragonbee: {plain(message)}\nTry '{self.prog} --help'.\n")


def parse(argv: Sequence[str]) -> argparse.Namespace:
    """`command` is None for the home screen, and `play GAME` comes back as `GAME`.

    `kind` is the game to open, if any, and `request` has what to ask `Player.open` for. Raises if that
    names something that cannot be found.
    """
    words = [word for word in argv if word not in ("+P", "+p")]
    games = {name: kind.commands for name, kind in GAMES.items() if kind.blurb}
    defaults = argparse.Namespace(
        theme=None, tiles=None, graphics=None, joystick=None, force_colour=len(words) != len(argv)
    )
    words = _with_commands_lowered(words, games)
    parser = _build(games, words)
    args = parser.parse_args(words, defaults)
    if args.command == "play":
        args.command = args.game
    try:
        args.kind, args.request = _request(args, games[args.command]) if args.command in games else (None, {})
    except argparse.ArgumentError as error:
        parser.prog += f" {args.command}"
        parser.error(str(error))
    return args


def in_a_browser() -> bool:
    return "web_driver" in os.environ.get("TEXTUAL_DRIVER", "")


def _request(args: argparse.Namespace, game: GameCommands) -> tuple[str, dict[str, object]]:
    if args.daily and not any(getattr(args, flag.lstrip("-").replace("-", "_")) for flag in game.play_flags):
        return args.command, {"day": today()}
    home = Home.find()
    if in_a_browser():
        # Nobody has this home, so a name on the command line can only mean something built in.
        home = Visitors(home).home("")
    number = daily_deal(today()) if args.daily else args.deal
    settings = SettingsStore(home, GAMES).settings
    kind, own = game.request(args, number, home, settings) if game.request else (args.command, {})
    return kind, {name: value for name, value in {"number": number, **own}.items() if value is not None}


def _with_commands_lowered(words: list[str], games: _Games) -> list[str]:
    tasks = {"themes": ("check", "new"), **dict.fromkeys(("play", "deal", "solve"), tuple(games))}
    tasks |= {name: own.tasks for game in games.values() for name, own in game.own.items()}
    start = 0
    while start < len(words) and words[start].startswith("-"):
        start += 2 if words[start] in _SCREEN_OPTIONS_WITH_VALUES else 1
    command = [word.lower() for word in words[start : start + 2]]
    if len(command) == 2 and command[1] not in tasks.get(command[0], ()):
        command.pop()
    return [*words[:start], *command, *words[start + len(command) :]]


def _seconds(text: str) -> float:
    try:
        if 0 <= float(text) < float("inf"):
            return float(text)
    except ValueError:
        pass
    raise argparse.ArgumentTypeError(f"expected a number of seconds, not {quoted(text)}")


def _add_plain(parser: argparse.ArgumentParser) -> None:
    about = "play in lines of text, for screen readers and scripts"
    parser.add_argument("--plain", action="store_true", default=argparse.SUPPRESS, help=about)


def _add_flags(parser: argparse.ArgumentParser, flags: Mapping[str, Flag]) -> None:
    for flag, keywords in flags.items():
        parser.add_argument(flag, **keywords)


def _add_save(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("save", metavar="NAME|FILE", nargs="?", help="the saved game (default: the latest)")


def _add_games(commands: _Commands, games: _Games) -> None:
    for kind, game in games.items():
        about = f", {game.about}" if game.about else ""
        parser = commands.add_parser(kind, help=f"play {GAMES[kind].title}{about}")
        which = parser.add_mutually_exclusive_group()
        which.add_argument("--deal", metavar="N", type=_deal_number, help="play this deal")
        which.add_argument("--daily", action="store_true", help="play today's deal, the same for everyone")
        _add_flags(parser, game.play_flags)
        _add_plain(parser)
        add_screen_options(parser)


def _add_tool_flags(parser: argparse.ArgumentParser, tools: Mapping[str, Tool], words: list[str]) -> None:
    """Of two games that have the same flag, the one that is asked for says what it takes."""
    in_turn = [*tools.values(), *(tools[word] for word in words if word in tools)]
    _add_flags(parser, {flag: keywords for tool in in_turn for flag, keywords in tool.flags.items()})
    parser.set_defaults(tools=tools)


def _add_tools(commands: _Commands, games: _Games, words: list[str]) -> None:
    dealers = {kind: game.deal for kind, game in games.items() if game.deal}
    deal = commands.add_parser("deal", help="print numbered deals, a position a line")
    deal.add_argument("game", choices=dealers)
    deal.add_argument("--deal", metavar="N", type=_deal_number, required=True, help="the first deal")
    count = whole_number("a count", 1, MAX_DEAL)
    deal.add_argument("--count", metavar="K", type=count, default=1, help="how many to print")
    _add_tool_flags(deal, dealers, words)

    solvers = {kind: game.solve for kind, game in games.items() if game.solve}
    solve = commands.add_parser("solve", help="solve a position a line")
    solve.add_argument("game", choices=solvers)
    solve.add_argument("file", metavar="FILE|-", help="the positions; - reads standard input")
    solve.add_argument("--time-limit", metavar="SECONDS", type=_seconds, help="for each position")
    _add_tool_flags(solve, solvers, words)
    add_json(solve)

    for game in games.values():
        for name, own in game.own.items():
            parser = commands.add_parser(name, help=own.help)
            parser.set_defaults(run=own.run, kinds=GAMES)
            own.add_arguments(parser)


def _add_themes(commands: _Commands) -> None:
    themes = commands.add_parser("themes", help="list or check themes, or start a new one")
    tasks = themes.add_subparsers(dest="task", metavar="TASK")
    check = tasks.add_parser("check", help="look for faults and weak contrast")
    check.add_argument("file", metavar="NAME|FILE")
    tasks.add_parser("new", help="write a commented theme to edit").add_argument("name", metavar="NAME")


def _add_friends(commands: _Commands) -> None:
    share = commands.add_parser("share", help="print a finished game's result, and its code for a friend")
    _add_save(share)
    add_json(share)
    race = commands.add_parser("race", help="play a friend's deal against their recorded game")
    race.add_argument("code", metavar="CODE|FILE", nargs="+", help="the code, a file with it, or a save")
    _add_plain(race)
    add_screen_options(race)


def _add_serve(commands: _Commands) -> None:
    serve = commands.add_parser("serve", help="play in a browser")
    serve.add_argument("--host", default="127.0.0.1", help="the address to listen on (default: loopback)")
    serve.add_argument("--port", type=whole_number("a port", 0, 65535), default=8000, help="default: 8000")
    players = whole_number("a number of players", 1, 1000)
    serve.add_argument("--max-players", metavar="N", type=players, default=32, help="default: 32")
    serve.add_argument("--idle", metavar="SECONDS", type=_seconds, default=1800.0, help="default: 1800")
    size, about = whole_number("a number of megabytes", 0, 10**9), "of all visitors' files (default: 1000)"
    serve.add_argument("--max-data", metavar="MB", type=size, default=1000, help=about)
    add_screen_options(serve)


def _build(games: _Games, words: list[str]) -> _Parser:
    titles = listed(GAMES[kind].title for kind in games)
    parser = _Parser(prog="dragonbee", description=f"{titles}. With no command, the home screen.")
    parser.add_argument("--version", action="version", version=f"dragonbee {__version__}")
    _add_plain(parser)
    add_screen_options(parser)
    commands = parser.add_subparsers(dest="command", metavar="COMMAND")
    _add_games(commands, games)
    if not words or words[0] in games:
        # Describing the other commands would add a fiftieth to the start.
        return parser
    play = commands.add_parser("play", help="the same games, as the chained original was started")
    _add_games(play.add_subparsers(dest="game", metavar="GAME", required=True), games)
    resume = commands.add_parser("resume", help="continue a saved game")
    _add_save(resume)
    _add_plain(resume)
    add_screen_options(resume)
    show = commands.add_parser("show", help="print where a saved game stands")
    _add_save(show)
    add_json(show)
    add_json(commands.add_parser("saves", help="list the saved games"))
    add_json(commands.add_parser("hiscores", help="list the hiscores"))
    add_json(commands.add_parser("statistics", help="print your statistics and recent games"))
    add_json(commands.add_parser("daily", help="print today's deals, the streaks and the medals"))
    _add_tools(commands, games, words)
    _add_friends(commands)
    _add_themes(commands)
    joystick = commands.add_parser("joystick", help="list the controllers and echo their input")
    joystick.add_argument("--joystick", metavar="PATH", default=argparse.SUPPRESS, help="echo this one")
    commands.add_parser("doctor", help="say what was detected, and what would give a better board")
    _add_serve(commands)
    return parser
