"""A blank tile: its face, its sides and its shadow.

The face's first column and last row hold a seam, where another tile of the layer touches it. Elsewhere they
hold its side, unless it is a thick tile, whose sides lie outside the face: its body, and under that its back.

The light comes from the lower left, so a raised tile shows sides there, and has a shadow above and to
the right. So each of its edges is marked, and no shadow falls on a small tile's label.

In one phosphor the faces are dark, and lines stand for shadows. A free tile's edges are fully lit.
"""

from functools import lru_cache
from typing import NamedTuple

from dragonbee.dragon.drawing.characters.geometry import (
    FOOT,
    FOOT_LEFT,
    FOOT_RIGHT,
    HEAD,
    LEFT,
    LEFT_LOWER,
    LEFT_UPPER,
    RIGHT,
    TileSize,
)
from dragonbee.dragon.drawing.characters.tones import Tones
from dragonbee.drawing.canvas import Cell
from dragonbee.drawing.themes.colour import READABLE, Colour, Depth, contrast

Rows = list[list[Cell]]

# How a cell is shaded. Where shadows meet, the greater is drawn.
SOFT, ABOVE, BESIDE = 1, 2, 3
_SHARES = {SOFT: 0.17, ABOVE: 0.3, BESIDE: 0.4}
LIT, STEP = 4, 8
"""Added to a shade in one phosphor: for the outline of a free tile, and for a drop to another tile."""

_SEAMS = frozenset("▏▎▁│|_")
"""Glyphs that a shadow may replace, as it may a blank."""


@lru_cache(256)
def papers(paper: Colour, height: int, tones: Tones) -> list[Colour]:
    """One for each row: a face catches more light at its head."""
    if not (tones.smooth or (tones.shaded and tones.palette.depth is Depth.TRUE and height > 3)):
        return [paper] * height
    # Only the lower half is shaded: each further shade is more to work out, and more to send.
    depth, lit = min(0.02 * height, 0.1), (height + 1) // 2
    shares = (depth * (row / (height - lit)) ** 1.3 for row in range(1, height - lit + 1))
    return [paper] * lit + [tones.darker(paper, share) for share in shares]


@lru_cache(512)
def slab(paper: Colour, open_edges: int, size: TileSize, tones: Tones, free: bool) -> Rows:
    """The rows are shared: copy them to draw on them."""
    glyph, width, height = tones.look.glyph, size.width, size.height
    sides = open_edges & ((0 if size.rise_x else LEFT) | (0 if size.rise_y else FOOT))
    if tones.monochrome:
        return _outline(paper, sides, size, tones, free)
    seam = tones.seam(paper)
    rows = []
    for y, under in enumerate(papers(paper, height, tones)):
        half = LEFT_UPPER if y < height // 2 else LEFT_LOWER
        bevel = tones.lighter(under, 0.16)
        if sides & half:
            first = _side("▌", bevel, tones)
        elif open_edges & half and tones.shaded:
            first = Cell(" ", bevel, bevel)
        else:
            first = Cell(glyph("▎", "|", "│"), seam, bevel)
        rows.append([first, *[Cell(" ", under, under)] * (width - 1)])
    foot = rows[-1]
    line = Cell(glyph("▁", "_", "_"), seam, under)
    for x in range(1, width):
        foot[x] = _side("▄", under, tones) if sides & (FOOT_LEFT if x < width // 2 else FOOT_RIGHT) else line
    if sides & FOOT_LEFT and sides & LEFT_LOWER:
        foot[0] = _side("▙", under, tones)
    elif sides & FOOT_LEFT and not tones.look.ascii:
        foot[0] = Cell("▄", tones.joint, under)
    return rows


def _outline(paper: Colour, sides: int, size: TileSize, tones: Tones, free: bool) -> Rows:
    """A tile in one phosphor. Where the terminal cannot dim, only a free tile has solid sides."""
    glyph, blank = tones.look.glyph, Cell(" ", paper, paper)
    if paper != tones.colours.table:
        return [[blank] * size.width] * size.height
    ink = tones.ink("w", paper, text=False, free=free)
    left, corner, foot = tuple(
        glyph("▌▙▄", "  =", "▌█▄") if free or tones.dims else glyph("▎▂▂", ":..", "│══")
    )
    if free and not tones.dims:
        sides = LEFT | FOOT
    side = Cell(left, ink, ink if left == " " else paper)
    seam, line = glyph("▎" if free else "▏", "|", "│"), glyph("▁", "_", "_")
    halves = [LEFT_UPPER if y < size.height // 2 else LEFT_LOWER for y in range(size.height)]
    rows = [
        [side if sides & half else Cell(seam, ink, paper), *[blank] * (size.width - 1)] for half in halves
    ]
    for x in range(1, size.width):
        half = FOOT_LEFT if x < size.width // 2 else FOOT_RIGHT
        rows[-1][x] = Cell(foot if sides & half else line, ink, paper)
    if sides & FOOT_LEFT:
        rows[-1][0] = side._replace(char=corner) if sides & LEFT_LOWER else rows[-1][1]
    return rows


def _side(char: str, under: Colour, tones: Tones) -> Cell:
    side = tones.colours.side
    if tones.look.ascii:
        if char == "▄":
            return Cell("=", tones.palette.readable(side, under, 3), under)
        return Cell("|", tones.colours.edge, side)
    return Cell("█" if char == "▙" and tones.look.console else char, side, under)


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
        return Cell(char, colours.side, colours.table)
    return Cell(char, colours.edge, colours.side) if tones.look.ascii else None


@lru_cache(256)
def shadow_cells(size: TileSize, open_edges: int) -> list[tuple[int, int, int]]:
    """Columns and rows from the face's corner, and how each is shaded."""
    width, cells = size.width, []
    if open_edges & HEAD:
        cells += [(x, -1, ABOVE) for x in range(size.rise_x, width + size.rise_x)]
    if open_edges & HEAD and open_edges & RIGHT:
        cells.append((width, -1, SOFT))
    if open_edges & RIGHT:
        cells += [(width, y, BESIDE) for y in range(size.height)]
    return cells


@lru_cache(2048)
def in_shadow(cell: Cell, shade: int, size: TileSize, tones: Tones) -> Cell:
    """Pictures and labels are darkened, never replaced. On a bare cell a shadow has a deeper edge."""
    if tones.monochrome:
        return _lined(cell, shade, tones)
    if not tones.shaded:
        return _hard(cell, shade, tones)
    paper, on_table = cell.paper, cell.paper == tones.colours.table
    # Without true colour the table has no darker shade, and a broad shadow on it would be a black slab.
    broad = size.rise_y and (tones.smooth or not on_table)
    shallow = shade == ABOVE and not broad
    share = _SHARES[SOFT if shallow else shade]
    if _is_bare(cell) and (shade == BESIDE or shallow):
        deep, rest = tones.shadow_on(paper), paper if on_table else tones.darker(paper, share)
        if tones.look.ascii:
            return _in_ascii(cell, shade, deep)
        return Cell(tones.look.glyph("▃", "", "▄") if shallow else "▌", deep, rest)
    if on_table and not broad:
        return cell
    ink, darker = _dimmed(cell.ink, share, tones), _dimmed(paper, share, tones)
    return Cell(cell.char, tones.palette.readable(ink, darker) if _is_text(cell) else ink, darker, cell.bold)


def _dimmed(colour: Colour, share: float, tones: Tones) -> Colour:
    """A side keeps its colour, which tells that a tile is open. So does an ink that would turn black."""
    keeps = colour == tones.colours.side or (not tones.smooth and colour.luminance < 0.15)
    return colour if keeps else tones.darker(colour, share)


def _hard(cell: Cell, shade: int, tones: Tones) -> Cell:
    """With no darker shades, a shadow is a line on bare cells."""
    deep = tones.shadow_on(cell.paper)
    if shade == SOFT or not _is_bare(cell) or deep == cell.paper:
        return cell
    if tones.look.ascii:
        return _in_ascii(cell, shade, deep)
    return Cell("▌" if shade == BESIDE else tones.look.glyph("▃", "", "▄"), deep, cell.paper)


def _lined(cell: Cell, shade: int, tones: Tones) -> Cell:
    """In one phosphor, the head or the right edge of the tile that casts the shadow."""
    lit, step, shade = bool(shade & LIT), shade & STEP, shade % LIT
    if shade == SOFT or not _is_bare(cell) or cell.paper != tones.colours.table:
        return cell
    lines = tones.look.glyph("▃▌" if step and (lit or tones.dims) else "▁▎", "_|", "_│")
    return Cell(lines[shade == BESIDE], tones.ink("w", cell.paper, False, lit), cell.paper)


def _in_ascii(cell: Cell, shade: int, deep: Colour) -> Cell:
    return Cell(" ", deep, deep) if shade == BESIDE else cell


def _is_bare(cell: Cell) -> bool:
    return cell.char == " " or cell.char in _SEAMS


def _is_text(cell: Cell) -> bool:
    return not ("▀" <= cell.char <= "▟") and contrast(cell.ink, cell.paper) >= READABLE
