"""Our own rounded capitals and figures, as sprites."""

from functools import lru_cache

from dragonbee.drawing.canvas import Box, Canvas, width_of
from dragonbee.drawing.pen import Pen, at, overlay, pixels_of, shade, stops, vivid
from dragonbee.drawing.picture import Sprite
from dragonbee.drawing.themes.colour import Colour
from dragonbee.drawing.themes.look import Look

# The width and middle line of each, 70 units high.
_GLYPHS = {
    "A": (48, "M0 70V24A24 24 0 0 1 48 24V70M0 45H48"),
    "B": (46, "M0 0H26A16 16 0 0 1 26 33H0H28A18 18 0 0 1 28 70H0Z"),
    "D": (48, "M0 0H18Q48 0 48 35T18 70H0Z"),
    "E": (40, "M40 0H0V70H40M0 35H32"),
    "G": (50, "M44 4Q38 0 28 0Q0 0 0 35T27 70Q50 70 50 50V39H31"),
    "I": (0, "M0 0V70"),
    "J": (38, "M38 0V50A19 20 0 0 1 0 52"),
    "K": (44, "M0 0V70M42 0L6 35L44 70"),
    "L": (38, "M0 0V70H38"),
    "M": (64, "M0 70V0L32 44L64 0V70"),
    "N": (48, "M0 70V0L48 70V0"),
    "O": (54, "M27 0Q54 0 54 35T27 70T0 35T27 0Z"),
    "P": (45, "M0 70V0H24A21 21 0 0 1 24 42H0"),
    "R": (46, "M0 70V0H25A20 20 0 0 1 25 40H0M24 40L46 70"),
    "S": (44, "M40 4C20 -6 1 2 1 17C1 40 44 29 44 53C44 70 18 75 1 64"),
    "T": (48, "M0 0H48M24 0V70"),
    "U": (48, "M0 0V46A24 24 0 0 0 48 46V0"),
    "W": (76, "M0 0L15 70L38 20L61 70L76 0"),
    "Y": (50, "M0 0L25 38L50 0M25 38V70"),
    "0": (42, "M0 21A21 21 0 0 1 42 21V49A21 21 0 0 1 0 49Z"),
    "1": (24, "M0 15L22 0V70"),
    "2": (42, "M1 14C6 -6 41 -5 41 19C41 38 6 48 0 70H42"),
    "3": (42, "M2 0H39L18 28C50 28 50 70 18 70Q7 70 0 63"),
    "4": (46, "M14 0L0 48H46M36 24V70"),
    "5": (42, "M38 0H5L3 29C54 18 54 82 0 67"),
    "6": (42, "M32 0Q0 8 0 49A21 21 0 0 0 42 49A21 21 0 0 0 0 49"),
    "7": (42, "M0 0H42L14 70"),
    "8": (42, "M21 32A17 16 0 0 1 21 0A17 16 0 0 1 21 32A21 19 0 0 0 21 70A21 19 0 0 0 21 32"),
    "9": (42, "M10 70Q42 62 42 21A21 21 0 0 0 0 21A21 21 0 0 0 42 21"),
    "+": (40, "M0 37H40M20 17V57"),
    "-": (26, "M0 37H26"),
    "!": (0, "M0 0V42M0 69V70"),
    "?": (38, "M0 12C4 -5 38 -5 38 16C38 31 19 30 19 43M19 69V70"),
    " ": (6, ""),
}
_GAP = 31
_MARGIN = 26
"""Round the middle lines, for their weight, slant and shadow."""
_HEIGHT = 70 + 2 * 21


def has_strokes(text: str) -> bool:
    """Other text, as a translation may be, must be written in cells."""
    return _GLYPHS.keys() >= set(text)


def _span(text: str) -> int:
    return sum(_GLYPHS[char][0] + _GAP for char in text) - _GAP


def _paths(text: str) -> list[str]:
    """Each character, with the middle of the text at the origin."""
    lefts = (_span(text[:index]) + _GAP - _span(text) / 2 for index in range(len(text)))
    return [
        f'<path transform="translate({left} -35)" d="{_GLYPHS[char][1]}"/>'
        for char, left in zip(text, lefts, strict=True)
    ]


def strokes(text: str, ink: str, weight: float) -> str:
    return f'<g fill="none" stroke="{ink}" stroke-width="{weight}">{"".join(_paths(text))}</g>'


@lru_cache(maxsize=32)
def label(pen: Pen, text: str, ink: Colour, paper: Colour) -> Sprite:
    """Plain letters with a rim, so that they read over anything."""
    if pen.grain:
        pen = pen._replace(grain=max(min(pen.grain, pen.size // 10), 1))
    weight = max(16, pen.hair)
    svg = strokes(text, shade(paper), weight + 30) + strokes(text, shade(ink), weight)
    return pen.draw(svg, _span(text) / 2 + 30, 65)


@lru_cache(maxsize=12)
def lettering(pen: Pen, text: str, colours: tuple[Colour, ...]) -> Sprite:
    """Slanted and solid, in the colours by turns, lit like an Amiga's copper bars."""
    sides, faces = [], []
    for index, path in enumerate(_paths(text)):
        colour = colours[index % len(colours)]
        if pen.grain:
            hatch = shade(pen.palette.ui.muted if pen.palette.monochrome else colour)
            sides.append(f'<g stroke="{hatch}" opacity=".5" transform="translate(8 9)">{path}</g>')
            faces.append(f'<g stroke="{shade(colour)}" stroke-width="15">{path}</g>')
            continue
        colour = vivid(pen.palette, colour)
        sides += (
            f'<g stroke="{shade(colour, -0.62)}" transform="translate({drop / 2} {drop})">{path}</g>'
            for drop in (7, 3.5, 0)
        )
        copper = stops(colour, (0, 0.7), (0.46, 0.12), (0.54, -0.16), (1, 0.12))
        faces.append(
            f'<linearGradient id="c{index}" gradientUnits="userSpaceOnUse" x2="0" y1="-10" y2="80">{copper}'
            f'</linearGradient><g stroke="{shade(colour, 0.8)}" stroke-width="20" '
            f'transform="translate(-.6 -1)">{path}</g><g stroke="url(#c{index})" stroke-width="19.5" '
            f'transform="translate(.3 .5)">{path}</g>'
        )
    svg = f'<g transform="translate(-2 -3) skewX(-8)" stroke-width="{15 if pen.grain else 26}">'
    return pen.draw(svg + "".join(sides + faces) + "</g>", _span(text) / 2 + _MARGIN, _HEIGHT / 2)


def fitted_lettering(look: Look, room: Box, text: str, colours: tuple[Colour, ...]) -> Sprite:
    """As large as fits the room, which is in pixels, and in its middle."""
    size = 100 * min(room.width / (_span(text) + 2 * _MARGIN), room.height / _HEIGHT)
    sprite = lettering(Pen.of(look.palette, size * 0.75)._replace(size=max(int(size), 1)), text, colours)
    return at(sprite, room.x + room.width / 2, room.y + room.height / 2)


def show_lettering(canvas: Canvas, box: Box, look: Look, text: str, colours: tuple[Colour, ...]) -> None:
    if not has_strokes(text):
        x, y = box.x + (box.width - width_of(text)) // 2, box.y + box.height // 2
        canvas.text(x, y, text, colours[0], bold=True)
        return
    overlay(canvas, box, look, [fitted_lettering(look, pixels_of(Box(0, 0, *box[2:]), look), text, colours)])
