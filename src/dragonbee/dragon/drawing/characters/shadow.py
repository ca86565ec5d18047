"""The shadow that a tile throws.

The light comes from the lower left, so a raised tile shows sides there, and has a shadow above and to
the right. So each of its edges is marked, and no shadow falls on a small tile's label.
"""

from functools import lru_cache

from dragonbee.dragon.drawing.characters.pile import HEAD, RIGHT
from dragonbee.dragon.drawing.characters.sizes import TileSize
from dragonbee.dragon.drawing.characters.tones import Tones
from dragonbee.drawing.canvas import Cell
from dragonbee.drawing.themes.colour import READABLE, Colour, contrast

# How a cell is shaded. Where shadows meet, the greater is drawn.
FRINGE, SOFT, ABOVE, BESIDE = 1, 2, 3, 4
_SHARES = {FRINGE: 0.17, SOFT: 0.24, ABOVE: 0.3, BESIDE: 0.4}

_SEAMS = frozenset("▎▁│|_░▒")
"""Glyphs that a shadow may replace, as it may a blank."""


@lru_cache(256)
def shadow_cells(size: TileSize, open_edges: int) -> list[tuple[int, int, int]]:
    """Columns and rows from the face's corner, and how each is shaded."""
    width, cells = size.width, []
    if open_edges & HEAD:
        cells += [(x, -1, ABOVE) for x in range(size.rise_x, width + size.rise_x)]
    if open_edges & HEAD and open_edges & RIGHT:
        cells.append((width, -1, SOFT))
    for y in range(size.height if open_edges & RIGHT else 0):
        cells.append((width, y, BESIDE))
        cells += [(width + 1, y, FRINGE)] * (size.shadow_width - 1)
    return cells


@lru_cache(2048)
def in_shadow(cell: Cell, shade: int, size: TileSize, tones: Tones) -> Cell:
    """Pictures and labels are darkened, never replaced. On a bare cell a shadow has a deeper edge."""
    if not tones.shaded:
        return _hard(cell, shade, size, tones)
    paper, on_table = cell.paper, cell.paper == tones.colours.table
    # Without true colour the table has no darker shade, and a broad shadow on it would be a black slab.
    broad = size.rise_y and (tones.smooth or not on_table)
    shallow = shade == ABOVE and not broad
    share = _SHARES[FRINGE if shallow else shade]
    if _is_bare(cell) and (shade == BESIDE or shallow):
        deep, rest = tones.shadow_on(paper), paper if on_table else tones.darker(paper, share)
        if tones.look.ascii:
            return _in_ascii(cell, shade, deep, tones)
        return Cell(tones.look.glyph("▃", "", "▄") if shallow else "▌", deep, rest)
    if on_table and not broad:
        return cell
    ink, darker = _dimmed(cell.ink, share, tones), _dimmed(paper, share, tones)
    return Cell(cell.char, tones.palette.readable(ink, darker) if _is_text(cell) else ink, darker, cell.bold)


def _dimmed(colour: Colour, share: float, tones: Tones) -> Colour:
    """A side keeps its colour, which tells that a tile is open. So does an ink that would turn black."""
    keeps = colour == tones.colours.side or (not tones.smooth and colour.luminance < 0.15)
    return colour if keeps else tones.darker(colour, share)


def _hard(cell: Cell, shade: int, size: TileSize, tones: Tones) -> Cell:
    """With no darker shades, a shadow is a line on bare cells."""
    paper, on_table = cell.paper, cell.paper == tones.colours.table
    if shade < ABOVE or not _is_bare(cell):
        return cell
    deep = tones.colours.side if tones.monochrome and on_table else tones.shadow_on(paper)
    if deep == paper or (tones.monochrome and on_table and shade == ABOVE):
        return cell
    if tones.look.ascii:
        return _in_ascii(cell, shade, deep, tones)
    if shade == BESIDE:
        return Cell("▒" if tones.monochrome else "▌", deep, paper)
    return Cell("▒" if size.rise_y and not on_table else tones.look.glyph("▃", "", "▄"), deep, paper)


def _in_ascii(cell: Cell, shade: int, deep: Colour, tones: Tones) -> Cell:
    if not tones.monochrome:
        return Cell(" ", deep, deep) if shade == BESIDE else cell
    colours = tones.colours
    return Cell(":", colours.face, colours.table) if shade == BESIDE else Cell("=", deep, cell.paper)


def _is_bare(cell: Cell) -> bool:
    return cell.char == " " or cell.char in _SEAMS


def _is_text(cell: Cell) -> bool:
    return not ("▀" <= cell.char <= "▟" or cell.char in "()▮") and contrast(cell.ink, cell.paper) >= READABLE
