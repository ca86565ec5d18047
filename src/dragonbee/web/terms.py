"""What a visitor's process is told through its environment."""

import os
from typing import NamedTuple

TOKEN_VARIABLE = "DRAGONBEE_VISITOR"
IDLE_VARIABLE = "DRAGONBEE_IDLE"
PLAYERS_VARIABLE = "DRAGONBEE_MAX_PLAYERS"


class Terms(NamedTuple):
    token: str = ""
    """From the cookie. Empty under textual-web, which knows no visitor from another."""
    idle_seconds: float = 1800
    """0 is no limit."""
    max_players: int = 32
    """Under textual-web only: our own server counts its players itself."""

    @classmethod
    def find(cls) -> "Terms":
        usual = cls()
        return cls(
            os.environ.get(TOKEN_VARIABLE, ""),
            _number(IDLE_VARIABLE, usual.idle_seconds),
            int(_number(PLAYERS_VARIABLE, usual.max_players)),
        )


def _number(variable: str, default: float) -> float:
    try:
        number = float(os.environ[variable])
    except (KeyError, ValueError):
        return default
    return number if 0 <= number < float("inf") else default
