"""The form of PySolFC's Mahjongg cardsets: a folder with `config.txt` and a picture for each face."""

import re
from typing import NamedTuple

from dragonbee.dragon.tiles import BAMBOOS, CHARACTERS, DOTS, FLOWERS, SEASONS, Face
from dragonbee.errors import DragonbeeError

CONFIG = "config.txt"

_MAHJONGG = "4"
_SUITS = {
    "a": (*CHARACTERS, "dg"),
    "b": (*BAMBOOS, "dw"),
    "c": (*DOTS, "dr"),
    "z": ("wn", "ws", "we", "ww", *SEASONS, *FLOWERS),
}


class Config(NamedTuple):
    title: str
    files: dict[Face, str]
    sides: tuple[int, int]
    """The pixels at the left and the foot of each picture that show the tile's thickness."""


def is_part(name: str) -> bool:
    return name.lower() == CONFIG or re.fullmatch(r"(?i)[01]\d[abcz]\.\w+", name) is not None


def parse_config(text: str) -> Config | None:
    """None if it is not of a Mahjongg cardset."""
    lines = [line.strip() for line in text.split("\n") if line.strip()]
    program, version, suffix, kind, *more = [
        *(field.strip().lower() for field in "".join(lines[:1]).split(";")),
        *[""] * 8,
    ]
    if not program.startswith("pysol") or kind != _MAHJONGG:
        return None
    if not re.fullmatch(r"\.[a-z]+", suffix):
        raise DragonbeeError("the first line does not give the pictures' ending, such as .gif")
    offsets = re.fullmatch(r"(?:-?\d+\s+){2}(\d{1,4})\s+(\d{1,4})", "".join(lines[3:4]))
    sides = 0, 0
    if version == "6" or more[4] not in ("", "0"):
        if not offsets:
            raise DragonbeeError("the fourth line is not four numbers")
        sides = int(offsets[1]), int(offsets[2])
    files = {
        face: f"{number:02}{suit}{suffix}"
        for suit, faces in _SUITS.items()
        for number, face in enumerate(faces, 1)
    }
    return Config("".join(lines[1:2]).rpartition(";")[2].strip()[:200], files, sides)
