"""The shadow that a tile throws.

The light comes from the lower left, so a raised tile shows sides there, and has a shadow above and to
the right. So each of its edges is marked, and no shadow falls on a small tile's label.
"""

from functools import lru_cache

from dragonbee.art.canvas import Cell
from dragonbee.art.dragon.pile import HEAD, RIGHT
from dragonbee.art.dragon.sizes import TileSize
from dragonbee.art.dragon.tones import Tones
from dragonbee.theming.colour import READABLE, contrast

# How a cell is shaded. Where shadows meet, the greater is drawn.
_FRINGE, _ABOVE, _BESIDE = 1, 2, 3

_BARE = frozenset(" ▎▁│|_")
"""Glyphs that a shadow may replace."""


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
        ink = tones.colours.side if paper == tones.colours.table else tones.colours.edge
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
