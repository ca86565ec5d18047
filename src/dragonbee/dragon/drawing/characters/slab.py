"""A blank face.

Its first column and last row hold a seam, where another tile of the layer touches it. Elsewhere they
hold its side, unless tiles of this size have their sides outside the face.
"""

from functools import lru_cache

from dragonbee.dragon.drawing.characters.pile import FOOT, FOOT_LEFT, FOOT_RIGHT, LEFT, LEFT_LOWER, LEFT_UPPER
from dragonbee.dragon.drawing.characters.sizes import TileSize
from dragonbee.dragon.drawing.characters.tones import Tones
from dragonbee.drawing.canvas import Cell
from dragonbee.drawing.themes.colour import Colour, Depth

Rows = list[list[Cell]]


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
def slab(paper: Colour, open_edges: int, size: TileSize, tones: Tones, outlined: bool) -> Rows:
    """The rows are shared: copy them to draw on them."""
    glyph, width, height = tones.look.glyph, size.width, size.height
    sides = open_edges & ((0 if size.rise_x else LEFT) | (0 if size.rise_y else FOOT))
    if outlined:
        sides = LEFT | FOOT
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
        foot[0] = foot[1] if tones.monochrome else Cell("▄", tones.joint, under)
    return rows


def _side(char: str, under: Colour, tones: Tones) -> Cell:
    side = tones.ink("w", under) if tones.monochrome else tones.colours.side
    if tones.look.ascii:
        if char == "▄":
            return Cell("=", tones.palette.readable(side, under, 3), under)
        return Cell(" ", side, side) if tones.monochrome else Cell("|", tones.colours.edge, side)
    return Cell("█" if char == "▙" and tones.look.console else char, side, under)
