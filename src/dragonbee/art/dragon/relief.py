"""What a tile adds around its face: its sides, and the shadow that it throws.

The light comes from the lower left, so a raised tile shows sides there, and has a shadow above and
to the right. Each of its edges is marked, and no shadow falls on a small tile's label.
"""

from enum import IntEnum
from functools import lru_cache
from typing import NamedTuple

from dragonbee.art.canvas import Cell
from dragonbee.art.dragon.pile import FOOT, HEAD, LEFT, RIGHT
from dragonbee.art.dragon.sizes import TileSize
from dragonbee.art.dragon.tones import Tones
from dragonbee.theming.colour import Colour


class Shade(IntEnum):
    """Where shadows meet, the greater is drawn."""

    FRINGE = 1
    CORNER = 2
    ABOVE = 3
    BESIDE = 4


class SideCell(NamedTuple):
    x: int
    y: int
    char: str
    ink: Colour | None
    paper: Colour | None
    """None for the colour of whatever lies underneath."""


@lru_cache(512)
def shadow_cells(size: TileSize, edges: int) -> list[tuple[int, int, Shade]]:
    width = size.width
    cells = [(width, -1, Shade.CORNER)]
    if edges & HEAD:
        cells += [(x, -1, Shade.ABOVE) for x in range(1, width)]
    for y in range(size.height if edges & RIGHT else 0):
        cells.append((width, y, Shade.BESIDE))
        cells += [(width + 1, y, Shade.FRINGE)] * (size.shadow_width - 1)
    return cells


@lru_cache(512)
def side_cells(size: TileSize, edges: int, tones: Tones) -> list[SideCell]:
    """The sides that lie outside the face's own cells."""
    colours, width, height = tones.colours, size.width, size.height
    side, back, edge = colours.side, colours.back, colours.edge
    left_side, left_back = tones.darker(side, 0.0), back
    foot_side, foot_back = tones.darker(side, 0.18), tones.darker(back, 0.25)
    cells = []
    if size.rise_x == 1:
        cells += [SideCell(-1, y, "▍", left_back, left_side) for y in range(height)]
        cells[0] = SideCell(-1, 0, "▆", left_side, None)
    elif size.rise_x:
        cells += [SideCell(-1, y, " ", left_side, left_side) for y in range(height)]
        cells += [SideCell(-2, y, " ", left_back, left_back) for y in range(height)]
        cells[0] = SideCell(-1, 0, "▆", left_side, None)
        cells[height] = SideCell(-2, 0, "▂", left_back, None)
    if size.rise_y:
        cells += [SideCell(-2, height, " ", left_back, left_back)]
        cells += [SideCell(x, height, "▄", foot_back, foot_side) for x in range(-1, width - 1)]
        cells += [SideCell(width - 1, height, "▄", None, foot_side)]
    return cells


@lru_cache(4096)
def in_shadow(cell: Cell, shade: int, size: TileSize, tones: Tones) -> Cell:
    paper, glyph = cell.paper, tones.look.glyph
    bare = cell.char in (" ", "▏", "▁", "│", "|", "_")
    if not bare or shade == Shade.FRINGE:
        share = 0.1 if shade == Shade.FRINGE else 0.25
        darker = tones.darker(paper, share)
        return cell._replace(ink=tones.darker(cell.ink, share), paper=darker)
    deep, soft = tones.shadow_on(paper), tones.darker(paper, 0.14)
    if shade == Shade.BESIDE:
        return Cell("▌" if size.rise_x < 2 else "▊", deep, soft)
    if shade == Shade.ABOVE:
        return Cell("▃", deep, soft if size.rise_y else paper)
    return Cell("▖", deep, soft if size.rise_y else paper)
