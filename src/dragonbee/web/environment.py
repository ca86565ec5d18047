"""What a visitor's process is told through its environment."""

import os
import re
import sys
import zoneinfo
from collections.abc import Mapping
from contextlib import suppress
from pathlib import Path
from typing import NamedTuple

from dragonbee.language import ENGLISH
from dragonbee.storage.catalogues import best_of, languages

TOKEN_VARIABLE = "DRAGONBEE_VISITOR"
IDLE_VARIABLE = "DRAGONBEE_IDLE"
CELL_VARIABLE = "DRAGONBEE_CELL"
TOUCH_VARIABLE = "DRAGONBEE_TOUCH"
DATA_VARIABLE = "DRAGONBEE_MAX_DATA"
RACE_VARIABLE = "DRAGONBEE_RACE"
ADDRESS_VARIABLE = "DRAGONBEE_ADDRESS"
PLAYERS_VARIABLE = "DRAGONBEE_MAX_PLAYERS"
LANGUAGE_VARIABLE = "DRAGONBEE_BROWSER_LANGUAGE"
FONTLESS_VARIABLE = "DRAGONBEE_FONTLESS"

_LONGEST_RACE = 2000
_ADDRESS = r"https?://[]\[A-Za-z0-9.:/_~%-]{1,200}"


class VisitOptions(NamedTuple):
    token: str = ""
    """From the cookie. Empty under textual-web, which knows no visitor from another."""
    idle_seconds: float = 1800
    """0 is no limit."""
    max_players: int = 32
    """Under textual-web only: our own server counts its players itself."""
    cell: tuple[int, int] | None = None
    """In pixels, if the page has a canvas for pictures."""
    max_megabytes: float = 1000
    """Of all visitors' files together."""
    race: str = ""
    """The code in the link that the visitor came by."""
    address: str = ""
    """The page's own, for the links that the visitor shares."""
    touch: bool = False
    language: str = ENGLISH
    """What `auto` means. textual-web tells nothing of the browser."""
    fontless: tuple[str, ...] = ()
    """The languages that the browser has no font for."""

    @classmethod
    def find(cls) -> "VisitOptions":
        usual = cls()
        return cls(
            os.environ.get(TOKEN_VARIABLE, ""),
            _number(IDLE_VARIABLE, usual.idle_seconds),
            int(_number(PLAYERS_VARIABLE, usual.max_players)),
            cell_from(os.environ.get(CELL_VARIABLE, "")),
            _number(DATA_VARIABLE, usual.max_megabytes),
            os.environ.get(RACE_VARIABLE, ""),
            os.environ.get(ADDRESS_VARIABLE, ""),
            os.environ.get(TOUCH_VARIABLE) == "on",
            os.environ.get(LANGUAGE_VARIABLE) or usual.language,
            tuple(os.environ.get(FONTLESS_VARIABLE, "").split()),
        )


def cell_from(text: str) -> tuple[int, int] | None:
    """From the page's own words, such as `10x20`."""
    found = re.fullmatch("([0-9]{1,3})x([0-9]{1,3})", text)
    return (int(found[1]), int(found[2])) if found else None


def page_environment(token: str, query: Mapping[str, str]) -> dict[str, str]:
    """The environment for what a page says of itself, less whatever is not well formed."""
    cell, address = query.get("cell", ""), query.get("page", "")
    fontless = query.get("fontless", "").split(",")
    return {
        TOKEN_VARIABLE: token,
        CELL_VARIABLE: cell if cell_from(cell) else "",
        TOUCH_VARIABLE: "on" if query.get("touch") == "on" else "",
        RACE_VARIABLE: re.sub("[^ -~]", " ", query.get("race", "")[:_LONGEST_RACE]),
        ADDRESS_VARIABLE: address if re.fullmatch(_ADDRESS, address) else "",
        LANGUAGE_VARIABLE: best_of(query.get("languages", "").split(",")),
        FONTLESS_VARIABLE: " ".join(code for code in languages() if code in fontless and code != ENGLISH),
        **time_zone(query.get("zone", ""), query.get("offset", "")),
    }


def time_zone(name: str, offset: str) -> dict[str, str]:
    """The environment for a page's zone: by name if this machine knows it, or else by minutes east of UTC."""
    if sys.platform != "win32" and re.fullmatch("[A-Z][A-Za-z0-9_+/-]{1,40}", name):
        for folder in zoneinfo.TZPATH:
            with suppress(OSError, ValueError), Path(folder, name).open("rb") as file:
                zoneinfo.ZoneInfo.from_file(file)
                return {"TZ": name}
    if re.fullmatch("-?[0-9]{1,3}", offset):
        hours, minutes = divmod(abs(int(offset)), 60)
        # TZ counts westwards.
        return {"TZ": f"UTC{'-' if int(offset) > 0 else '+'}{hours:02}:{minutes:02}"}
    return {}


def _number(variable: str, default: float) -> float:
    try:
        number = float(os.environ[variable])
    except (KeyError, ValueError):
        return default
    return number if 0 <= number < float("inf") else default
