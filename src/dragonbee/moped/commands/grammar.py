"""Moped's flags, and its lines in `show`."""

from collections.abc import Mapping
from typing import Any

from dragonbee.cli.grammar import GameCommands, Tool, whole_number


def _position(facts: Mapping[str, Any]) -> str:
    carrying = f", carrying {facts['carried']}" if facts["carried"] else ""
    return f"{facts['position']}{carrying}"


def _match_lines(facts: Mapping[str, Any]) -> dict[str, str]:
    players = {f"Player {number}": _position(player) for number, player in enumerate(facts["players"], 1)}
    return {"Tally": "{} to {}, {} drawn".format(*facts["tally"]), **players}


_LEVEL = {"--level": {"metavar": "1-5", "type": whole_number("a level", 1, 5), "help": "Moped's level"}}
_VERSUS = {"choices": ("human", "computer"), "type": str.lower, "help": "play a two-player match"}

COMMANDS = GameCommands(
    about="the colour-sorting game",
    play_flags={"--versus": _VERSUS, **_LEVEL},
    # A number names the same field for everyone, whatever level their settings prefer.
    options=lambda args, number, _: {"level": args.level or (1 if number else None), "versus": args.versus},
    deal=Tool("dragonbee.moped.commands.deal:dealer", _LEVEL),
    solve=Tool("dragonbee.moped.commands.solve:answerer"),
    show=lambda facts: {"Position": _position(facts)},
)

MATCH_COMMANDS = GameCommands(show=_match_lines)
