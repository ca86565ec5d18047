"""Finds the colours of a theme that are too close to what they are drawn on."""

from collections.abc import Iterator
from typing import NamedTuple

from dragonbee.drawing.themes.colour import READABLE, Depth, contrast
from dragonbee.drawing.themes.palette import Palette
from dragonbee.drawing.themes.sections import roles, sections


class Weakness(NamedTuple):
    ink: str
    paper: str
    contrast: float
    wanted: float


def weaknesses(palette: Palette) -> Iterator[Weakness]:
    free_choice = palette.depth is Depth.TRUE and not palette.allowed
    lenient = {paper for section in sections() for paper in section.lenient if not free_choice}
    pairs = [pair for section in sections() for pair in section.contrasts]
    for ink, role in roles().items():
        if role.rule:
            pairs += ((ink, paper, min(role.rule.ratio, READABLE)) for paper in role.rule.papers)
    for ink, paper, wanted in pairs:
        found = contrast(palette.at(ink), palette.at(paper))
        if found < wanted and paper not in lenient:
            yield Weakness(ink, paper, found, wanted)
