"""Finds the colours of a theme that are too close to what they are drawn on."""

from collections.abc import Iterator
from typing import NamedTuple

from dragonbee.theming.colour import READABLE, Colour, Depth, contrast
from dragonbee.theming.derive import RULES
from dragonbee.theming.palette import Palette

_PAIRS = [
    ("dragon.face", "dragon.table", 1.2),
    *((ink, paper, min(rule.ratio, READABLE)) for ink, rule in RULES.items() for paper in rule.papers),
]


class Weakness(NamedTuple):
    ink: str
    paper: str
    contrast: float
    wanted: float


def weaknesses(palette: Palette) -> Iterator[Weakness]:
    # With few colours, a tile's label is expected to fall back on black.
    free_choice = palette.depth is Depth.TRUE and not palette.allowed
    for ink, paper, wanted in _PAIRS:
        found = contrast(colour_at(palette, ink), colour_at(palette, paper))
        if found < wanted and (free_choice or paper not in ("dragon.face", "dragon.low_face")):
            yield Weakness(ink, paper, found, wanted)


def colour_at(palette: Palette, key: str) -> Colour:
    section, name = key.split(".")
    colour: Colour = getattr(getattr(palette, section), name)
    return colour
