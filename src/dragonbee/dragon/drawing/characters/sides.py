"""The sides of a thick tile, which lie outside its face: its body, and under that its back."""

from functools import lru_cache
from typing import NamedTuple

from dragonbee.dragon.drawing.characters.pile import FOOT, LEFT
from dragonbee.dragon.drawing.characters.sizes import TileSize
from dragonbee.dragon.drawing.characters.tones import Tones
from dragonbee.drawing.canvas import Cell


class SideCell(NamedTuple):
    x: int
    y: int
    cell: Cell
    solid: bool = True
    """If not, its paper is whatever lies underneath."""


@lru_cache(64)
def side_cells(size: TileSize, open_edges: int, tones: Tones) -> list[SideCell]:
    """Columns and rows are from the face's corner. A side that a neighbour hides is left out."""
    left = _left(size, tones) if open_edges & LEFT else []
    foot = _foot(size, tones) if size.rise_y else []
    return left + (foot if open_edges & FOOT else foot[: size.rise_x])


def _left(size: TileSize, tones: Tones) -> list[SideCell]:
    glyph, body, back = tones.look.glyph, tones.lighter(tones.colours.side, 0.18), tones.colours.back
    if hatch := _hatch(glyph("▒", "|"), tones):
        return [SideCell(x, y, hatch) for x in range(-size.rise_x, 0) for y in range(size.height)]
    if size.rise_x < 2:
        return [
            SideCell(-1, y, Cell(glyph("▍", "", "▌"), back, body)) for y in range(size.height) if size.rise_x
        ]
    return [
        SideCell(x, y, Cell(" " if y else glyph(slant, "", "▄"), colour, colour), solid=y > 0)
        for x, colour, slant in ((-1, body, "▆"), (-2, back, "▂"))
        for y in range(size.height)
    ]


def _foot(size: TileSize, tones: Tones) -> list[SideCell]:
    columns, y = range(-size.rise_x, size.width), size.height
    if hatch := _hatch(tones.look.glyph("░", "="), tones):
        return [SideCell(x, y, hatch) for x in columns]
    body, back = tones.darker(tones.colours.side, 0.1), tones.darker(tones.colours.back, 0.25)
    return [
        SideCell(columns[0], y, Cell(" ", back, back)),
        *(SideCell(x, y, Cell("▄", back, body)) for x in columns[1:-1]),
        SideCell(columns[-1], y, Cell("▀", body, body), solid=False),
    ]


def _hatch(char: str, tones: Tones) -> Cell | None:
    """What stands for a side where there are no colours or no blocks to draw it with."""
    colours = tones.colours
    if tones.monochrome:
        return Cell(char, colours.face, colours.table)
    return Cell(char, colours.edge, colours.side) if tones.look.ascii else None
