"""What a tile adds around its face: its sides, and the shadow that it throws.

The light comes from the lower left, so a raised tile shows sides there, and has a shadow above and
to the right. Each of its edges is marked, and no shadow falls on a small tile's label.
"""

from functools import lru_cache
from typing import NamedTuple

from dragonbee.art.canvas import Cell
from dragonbee.art.dragon.pile import HEAD, RIGHT
from dragonbee.art.dragon.sizes import TileSize
from dragonbee.art.dragon.tones import Tones
from dragonbee.theming.colour import READABLE, Colour, contrast


# How a cell is shaded. Where shadows meet, the greater is drawn.
_FRINGE, _ABOVE, _BESIDE = 1, 2, 3

_BARE = frozenset(" ▎▁│|_")
"""Glyphs that a shadow may replace."""


class SideCell(NamedTuple):
    x: int
    y: int
    char: str
    ink: Colour
    paper: Colour | None
    """None for the colour of whatever lies underneath."""


@lru_cache(256)
def shadow_cells(size: TileSize, open_edges: int) -> list[tuple[int, int, int]]:
    """Columns and rows from the face's corner, and how each is shaded."""
    width, cells = size.width, []
    if open_edges & HEAD:
        cells += [(x, -1, _ABOVE) for x in range(size.rise_x, width + size.rise_x)]
    for y in range(size.height if open_edges & RIGHT else 0):
        cells.append((width, y, _BESIDE))
        cells += [(width + 1, y, _FRINGE)] * (size.shadow_width - 1)
    return cells


@lru_cache(2048)
def in_shadow(cell: Cell, shade: int, size: TileSize, tones: Tones) -> Cell:
    look, paper = tones.look, cell.paper
    softness = 0.0 if size.name == "small" else 0.15 if shade == _FRINGE else 0.3
    if shade == _ABOVE and not size.rise_y:
        softness = 0.0
    soft = tones.darker(paper, softness)
    if cell.char not in _BARE or shade == _FRINGE or (shade == _ABOVE and size.rise_y and tones.shaded):
        ink = tones.darker(cell.ink, softness)
        return cell._replace(ink=tones.palette.readable(ink, soft) if _is_text(cell) else ink, paper=soft)
    if tones.monochrome:
        ink = tones.colours.side if paper == tones.colours.table else tones.colours.table
        if shade == _BESIDE:
            return Cell(":", tones.colours.face, tones.colours.table) if look.ascii else Cell("▒", ink, paper)
        return cell if paper == tones.colours.table else Cell(look.glyph("▃", "=", "▄"), ink, paper)
    deep = tones.shadow_on(paper)
    if deep == paper:
        return cell
    if look.ascii:
        return Cell(" ", deep, deep) if shade == _BESIDE else cell
    if shade == _BESIDE:
        return Cell("▌", deep, soft)
    return Cell(look.glyph("▃", "", "▄"), deep, soft)


def _is_text(cell: Cell) -> bool:
    return not "▀" <= cell.char <= "▟" and contrast(cell.ink, cell.paper) >= READABLE


@lru_cache(64)
def side_cells(size: TileSize, tones: Tones) -> list[SideCell]:
    """The sides that lie outside the face's own cells: the tile's body, and under that its back."""
    colours, look, width, height = tones.colours, tones.look, size.width, size.height
    left = [
        SideCell(-x, y, " ", colours.side, None) for x in range(1, size.rise_x + 1) for y in range(height)
    ]
    foot = [SideCell(x, height, " ", colours.side, None) for x in range(-2, width - 1) if size.rise_y]
    if tones.monochrome or look.ascii:
        ink, paper = (colours.face, colours.table) if tones.monochrome else (colours.edge, colours.side)
        return [cell._replace(char=look.glyph("▒", "|"), ink=ink, paper=paper) for cell in left] + [
            cell._replace(char=look.glyph("░", "="), ink=ink, paper=paper) for cell in foot
        ]
    body, back = tones.lighter(colours.side, 0.18), colours.back
    if size.rise_x == 1:
        left = [cell._replace(char=look.glyph("▍", "", "▌"), ink=back, paper=body) for cell in left]
    elif size.rise_x:
        left = [_banded(cell.x, cell.y, body if cell.x == -1 else back, cell.y == 0, tones) for cell in left]
    lower = tones.darker(back, 0.25)
    foot = [cell._replace(char="▄", ink=lower, paper=tones.darker(colours.side, 0.1)) for cell in foot]
    if foot:
        foot[0] = SideCell(-2, height, " ", lower, lower)
        foot.append(SideCell(width - 1, height, "▀", tones.darker(colours.side, 0.1), None))
    return left + foot


def _banded(x: int, y: int, colour: Colour, head: bool, tones: Tones) -> SideCell:
    if head:
        return SideCell(x, y, tones.look.glyph("▆" if x == -1 else "▂", "", "▄"), colour, None)
    return SideCell(x, y, " ", colour, colour)
