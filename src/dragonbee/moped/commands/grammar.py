"""Moped's flags, and its lines in `show`."""

import argparse
from collections.abc import Mapping
from typing import Any

from dragonbee.commands.grammar import GameCommands, Tool, whole_number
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


def _options(args: argparse.Namespace, number: int | None, _: Home) -> dict[str, object]:
    if not args.run:
        # A number names the same field for everyone, whatever level their settings prefer.
        return {"level": args.level or (1 if number else None), "versus": args.versus}
    for flag in ("level", "versus", "daily"):
        if getattr(args, flag):
            raise argparse.ArgumentError(None, f"argument --run: not allowed with argument --{flag}")
    return {"run": True}


_RUN = {"action": "store_true", "help": "play levels 1 to 5 as one game"}
_LEVEL = {"--level": {"metavar": "1-5", "type": whole_number("a level", 1, 5), "help": "Moped's level"}}
_VERSUS = {"choices": ("human", "computer"), "type": str.lower, "help": "play a two-player match"}

COMMANDS = GameCommands(
    about="the colour-sorting game",
    play_flags={"--versus": _VERSUS, **_LEVEL, "--run": _RUN},
    options=_options,
    deal=Tool("dragonbee.moped.commands.deal:dealer", _LEVEL),
    solve=Tool("dragonbee.moped.commands.solve:answerer"),
    show=lambda facts: {"Position": _position(facts)},
)

RUN_COMMANDS = GameCommands(show=_run_lines)
MATCH_COMMANDS = GameCommands(show=_match_lines)
