"""What Moped adds to the command line."""

import argparse
from collections.abc import Callable, Mapping
from typing import Any

from dragonbee.commands.grammar import GameCommands, Stop, Tool, refuse_together, whole_number
from dragonbee.core.settings import Settings
from dragonbee.moped.daily import daily_level
from dragonbee.moped.dealing import deal
from dragonbee.moped.field import parse_position
from dragonbee.moped.planner.ceiling import ceiling
from dragonbee.moped.planner.plan import THOROUGH, plan
from dragonbee.session.daily import today
from dragonbee.storage.home import Home


def _position(facts: Mapping[str, Any]) -> str:
    carrying = f", carrying {facts['carried']}" if facts["carried"] else ""
    return f"{facts['position']}{carrying}"


def _match_lines(facts: Mapping[str, Any]) -> dict[str, str]:
    players = {f"Player {number}": _position(player) for number, player in enumerate(facts["players"], 1)}
    return {"Tally": "{} to {}, {} drawn".format(*facts["tally"]), **players}


def _run_lines(facts: Mapping[str, Any]) -> dict[str, str]:
    done = {
        f"Level {each['level']}": "Score {score}, par {par}, stars {stars}".format_map(each)
        for each in facts["levels"]
        if each["finished"]
    }
    return {**done, "Position": _position(facts)}


def _request(
    args: argparse.Namespace, number: int | None, _: Home, settings: Settings
) -> tuple[str, dict[str, object]]:
    if args.run:
        refuse_together(args, "run", "level", "versus", "daily")
        return "run", {}
    # A number names the same field for everyone, whatever level their settings prefer.
    level = args.level or (daily_level(today()) if args.daily else 1 if number else None)
    return "versus" if args.versus else "moped", {"level": level, "rival": args.versus}


def _dealer(args: argparse.Namespace) -> Callable[[int], str]:
    return lambda number: deal(args.level or 1, number).position


def _answer(position: str, stop: Stop) -> tuple[dict[str, object], str]:
    field = parse_position(position)
    found = plan(field, False, THOROUGH, stop=stop)
    if found is None:
        return {"fires": None, "score": None, "wasted": None, "ceiling": ceiling(field)}, "no finish"
    fires = " ".join(map(str, found.fires)) or "none"
    words = f"score {found.score}, ceiling {found.ceiling}, wasted {found.wasted}, fires {fires}"
    return {name: getattr(found, name) for name in ("fires", "score", "wasted", "ceiling")}, words


_RUN = {"action": "store_true", "help": "play levels 1 to 5 as one game"}
_LEVEL = {"--level": {"metavar": "1-5", "type": whole_number("a level", 1, 5), "help": "Moped's level"}}
_VERSUS = {"choices": ("human", "computer"), "type": str.lower, "help": "play a two-player match"}

COMMANDS = GameCommands(
    about="the colour-sorting game",
    play_flags={"--versus": _VERSUS, **_LEVEL, "--run": _RUN},
    request=_request,
    deal=Tool(_dealer, _LEVEL),
    solve=Tool(lambda _: _answer),
    show=lambda facts: {"Position": _position(facts)},
)

RUN_COMMANDS = GameCommands(show=_run_lines)
MATCH_COMMANDS = GameCommands(show=_match_lines)
