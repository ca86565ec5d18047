"""What a visitor's process is told through its environment."""

import os
import re
from typing import NamedTuple

TOKEN_VARIABLE = "DRAGONBEE_VISITOR"
IDLE_VARIABLE = "DRAGONBEE_IDLE"
CELL_VARIABLE = "DRAGONBEE_CELL"
PLAYERS_VARIABLE = "DRAGONBEE_MAX_PLAYERS"


class Terms(NamedTuple):
    token: str = ""
    """From the cookie. Empty under textual-web, which knows no visitor from another."""
    idle_seconds: float = 1800
    """0 is no limit."""
    max_players: int = 32
    """Under textual-web only: our own server counts its players itself."""
    cell: tuple[int, int] | None = None
    """In pixels, if the page has a canvas for pictures."""

    @classmethod
    def find(cls) -> "Terms":
        usual = cls()
        return cls(
            os.environ.get(TOKEN_VARIABLE, ""),
            _number(IDLE_VARIABLE, usual.idle_seconds),
            int(_number(PLAYERS_VARIABLE, usual.max_players)),
            cell_from(os.environ.get(CELL_VARIABLE, "")),
        )


def cell_from(text: str) -> tuple[int, int] | None:
    """From the page's own words, such as `10x20`."""
    found = re.fullmatch("([0-9]{1,3})x([0-9]{1,3})", text)
    return (int(found[1]), int(found[2])) if found else None


def _number(variable: str, default: float) -> float:
    try:
        number = float(os.environ[variable])
    except (KeyError, ValueError):
        return default
    return number if 0 <= number < float("inf") else default
