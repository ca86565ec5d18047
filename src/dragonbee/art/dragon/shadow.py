"""The shadow that a tile throws.

The light comes from the lower left, so a raised tile shows sides there, and has a shadow above and to
the right. So each of its edges is marked, and no shadow falls on a small tile's label.
"""

from functools import lru_cache

from dragonbee.art.canvas import Cell
from dragonbee.art.dragon.pile import HEAD, RIGHT
from dragonbee.art.dragon.sizes import TileSize
from dragonbee.art.dragon.tones import Tones
from dragonbee.theming.colour import READABLE, Colour, contrast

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
    """Pictures and labels are darkened, never replaced. A bare cell gets a sharp edge of shadow."""
    paper, on_table = cell.paper, cell.paper == tones.colours.table
    # Where the layers lean upwards, the shadow above a tile falls across its neighbour's picture.
    across_picture = shade == _ABOVE and size.rise_y
    soft = size.name != "small" and (shade != _ABOVE or across_picture)
    share = (0.15 if shade == _FRINGE else 0.3) if soft else 0.0
    darker = tones.darker(paper, share)
    if cell.char not in _BARE or shade == _FRINGE or (across_picture and tones.shaded):
        ink = tones.darker(cell.ink, share)
        return cell._replace(ink=tones.palette.readable(ink, darker) if _is_text(cell) else ink, paper=darker)
    deep = tones.colours.side if tones.monochrome and on_table else tones.shadow_on(paper)
    if deep == paper or (tones.monochrome and on_table and shade == _ABOVE):
        return cell
    if tones.look.ascii:
        return _in_ascii(cell, shade, deep, tones)
    if shade == _BESIDE:
        return Cell("▒" if tones.monochrome else "▌", deep, darker)
    return Cell("▒" if across_picture and not on_table else tones.look.glyph("▃", "", "▄"), deep, darker)


def _in_ascii(cell: Cell, shade: int, deep: Colour, tones: Tones) -> Cell:
    if not tones.monochrome:
        return Cell(" ", deep, deep) if shade == _BESIDE else cell
    colours = tones.colours
    return Cell(":", colours.face, colours.table) if shade == _BESIDE else Cell("=", deep, cell.paper)


def _is_text(cell: Cell) -> bool:
    return not "▀" <= cell.char <= "▟" and contrast(cell.ink, cell.paper) >= READABLE
