"""Half-block pixels, and the shades of a colour that a theme allows."""

from collections.abc import Mapping, Sequence
from functools import lru_cache
from itertools import groupby

from dragonbee.drawing.canvas import Canvas, Cell, half_block
from dragonbee.drawing.themes.colour import BLACK, WHITE, Colour, Depth
from dragonbee.drawing.themes.look import Look
from dragonbee.drawing.themes.palette import Palette

_FURTHEST_SHADE = 28


def is_smooth(palette: Palette) -> bool:
    """Any colour can be shown. With fewer, dark tints and long gradients turn to stripes and mud."""
    return palette.has_shades and palette.depth is Depth.TRUE and not palette.allowed


@lru_cache(maxsize=2048)
def blend(palette: Palette, colour: Colour, other: Colour, share: float) -> Colour:
    """Part of the way to `other`, or `colour` itself where the nearest on offer would be another hue."""
    if not palette.has_shades or share <= 0:
        return colour
    mixed = palette.mix(colour, other, share)
    errors = (
        abs(a + (b - a) * share - got) for a, b, got in zip(colour[:3], other[:3], mixed[:3], strict=True)
    )
    return mixed if max(errors) <= _FURTHEST_SHADE else colour


def lit(palette: Palette, colour: Colour, light: float) -> Colour:
    """From black at -1 to white at 1."""
    return blend(palette, colour, WHITE if light > 0 else BLACK, abs(light))


def halves(look: Look, upper: Colour, lower: Colour) -> Cell:
    """Two pixels. The console has no bright papers, so there the brighter one is the ink."""
    if not look.console:
        return half_block(upper, lower)
    if upper == lower:
        return Cell("█", upper, upper)
    return Cell("▀", upper, lower) if upper.luminance > lower.luminance else Cell("▄", lower, upper)


def draw_pixels(
    canvas: Canvas, x: int, y: int, look: Look, picture: Sequence[str], inks: Mapping[str, Colour]
) -> None:
    """`Canvas.pixels`, a run at a time, with each cell turned the way that the terminal can show."""
    for half_row, line in enumerate(picture, y):
        if not 0 <= half_row < 2 * canvas.height:
            continue
        row, column = canvas.rows[half_row // 2], max(x, 0)
        for (letter, _), run in groupby(zip(line[column - x :], row[column:], strict=False)):
            length = len(list(run))
            if letter in inks:
                canvas.pixels(column, half_row, letter, inks)
                cell = _for_console(look, row[column]) if look.console else row[column]
                row[column : column + length] = [cell] * length
            column += length


def _for_console(look: Look, cell: Cell) -> Cell:
    if cell.char == "▄":
        return halves(look, cell.paper, cell.ink)
    bright = cell.char == " " and (cell.paper.code or 0) > 7
    return halves(look, cell.paper, cell.paper) if bright else cell
