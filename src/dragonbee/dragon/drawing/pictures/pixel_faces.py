"""The Microbee's faces: bitmaps laid out on a tile of any number of dots, and never stretched."""

from collections.abc import Iterator
from typing import NamedTuple

from PIL import Image

from dragonbee.dragon.drawing.colours import DragonColours
from dragonbee.dragon.drawing.pictures.bitmaps import INKS, Bitmap, inked, largest, size_of
from dragonbee.dragon.drawing.pictures.geometry import Size
from dragonbee.dragon.tiles import BAMBOOS, CHARACTERS, DOTS, DRAGONS, WINDS, Face
from dragonbee.drawing.themes.colour import Colour
from dragonbee.drawing.themes.palette import Palette

LEAST = 20, 24
"""The smallest tile, in dots, that the bitmaps fit."""

_YELLOW = Colour(255, 255, 85)
_ACROSS, _DOWN = 0.7, 0.85
"""The share of a tile that its art may take. The corners are left for the index."""
_NUMERAL = 0.4

# Rows of pips or sticks by their inks, with a full stop for an empty place.
_PATTERNS = {
    "d2": "B B",
    "d3": "B.. .R. ..B",
    "d4": "BB BB",
    "d5": "B.B .R. B.B",
    "d6": "BB RR RR",
    "d7": "BBB RR RR",
    "d8": "BB BB BB BB",
    "d9": "BBB RRR BBB",
    "b2": "G G",
    "b3": "G GG",
    "b4": "GG GG",
    "b5": "G.G .R. G.G",
    "b6": "GGG GGG",
    "b7": "R GGG GGG",
    "b8": "GGGG GGGG",
    "b9": "GRG GRG GRG",
}
# How many would fit across and down, where the rows nest or need air.
_PACKING = {"d2": (1.4, 2.1), "d3": (2.1, 3), "d5": (2.4, 3), "d7": (3, 4), "b5": (3, 2)}


class _Part(NamedTuple):
    bitmap: Bitmap
    x: int
    y: int
    ink: str = "K"


def pixel_face(
    face: Face, dots: Size, corner: int | None, palette: Palette, ink: Colour | None
) -> Image.Image:
    """`corner` is an open one, in reading order, if the tile is partly covered. `ink` replaces all others."""
    colours, image = _colours(palette, ink), Image.new("RGBA", dots)
    for part in (*_art(face, dots, corner or 0), *_index(face, dots, corner)):
        drawing = inked(part.bitmap, colours | {"X": colours[part.ink]})
        image.alpha_composite(drawing, (part.x, part.y))
    return image


def _colours(palette: Palette, ink: Colour | None) -> dict[str, Colour]:
    if ink is not None:
        return dict.fromkeys(INKS, ink)
    named = palette.of(DragonColours)._asdict() | {"yellow": palette.snap(_YELLOW)}
    return {case: named[name] for letter, name in INKS.items() for case in (letter, letter.lower())}


def _art(face: Face, dots: Size, corner: int) -> Iterator[_Part]:
    # Odd lengths have a middle dot, so that a pattern is exactly symmetrical.
    width, height = max(int(dots[0] * _ACROSS) - 1 | 1, 15), max(int(dots[1] * _DOWN) - 1 | 1, 21)
    beside_index = _inset(dots) + size_of(_figure("8", dots))[0] + 1
    left, top = max((dots[0] - width + 1) // 2, beside_index), max((dots[1] - height) // 2, 2)
    left = min(left, dots[0] - width)
    if corner % 2:
        left = dots[0] + 1 - left - width
    if face in _PATTERNS:
        parts = list(_pattern(face, width, height))
    elif face in CHARACTERS:
        parts = list(_character(face, width, height))
    else:
        parts = [_centred(largest(face, width, height), width, 0, height)]
    return (part._replace(x=left + part.x, y=top + part.y) for part in parts)


def _centred(bitmap: Bitmap, width: int, top: int, height: int, ink: str = "K") -> _Part:
    across, down = size_of(bitmap)
    return _Part(bitmap, (width - across) // 2, top + (height - down) // 2, ink)


def _character(face: Face, width: int, height: int) -> Iterator[_Part]:
    upper = int(height * _NUMERAL)
    lower = height - upper - 1
    myriad = largest("myriad", width, lower)
    yield _centred(largest(f"n{face[1]}", size_of(myriad)[0], height), width, 0, upper)
    yield _centred(myriad, width, upper + 1, lower, "R")


def _pattern(face: Face, width: int, height: int) -> Iterator[_Part]:
    rows = _PATTERNS[face].split()
    columns = max(map(len, rows))
    abreast, deep = _PACKING.get(face, (columns, len(rows)))
    bitmap = largest("pip" if face in DOTS else "stick", (width + 1) / abreast - 1, (height + 1) / deep - 1)
    across, down = size_of(bitmap)
    step_y = min((height - down) // (len(rows) - 1), down + down // 3)
    for line, row in enumerate(rows):
        step_x = min((width - across) // max(len(row) - 1, 1), across * (2 if face in BAMBOOS else 1) + 3)
        for place, ink in enumerate(row):
            x = (width - across + step_x * (2 * place + 1 - len(row))) // 2
            y = (height - down + step_y * (2 * line + 1 - len(rows))) // 2
            if face == "d7":
                # Its top row slants, over a square of four.
                y = (
                    place * (height - 3 * down - 2) // 2
                    if line == 0
                    else height - (3 - line) * (down + 1) + 1
                )
            if ink != ".":
                yield _Part(bitmap, x, y, ink)


def _inset(dots: Size) -> int:
    """Of the index, which lies clear of the outline and of a shadow."""
    return min(max(dots[0] // 11, 2), 4)


def _figure(name: str, dots: Size) -> Bitmap:
    return largest(f"i{name}", dots[0], dots[0] / 5.7)


def _index(face: Face, dots: Size, corner: int | None) -> Iterator[_Part]:
    """On a partly covered tile, its suit's sign comes with it. A dragon is known by any part."""
    marks, inset = [], _inset(dots)
    if face in BAMBOOS + DOTS + CHARACTERS + WINDS:
        marks.append(_figure(face[1], dots))
    if corner is not None and face not in WINDS + DRAGONS:
        marks.append(largest(f"suit-{face[0]}", size_of(_figure("8", dots))[0], dots[1]))
    lower, right = divmod(corner or 0, 2)
    y = dots[1] - inset + 1 - sum(len(mark) + 1 for mark in marks) if lower else max(inset, 3)
    for mark in marks:
        x = dots[0] + 1 - inset - size_of(mark)[0] if right else inset
        yield _Part(mark, x, y, "B" if face in WINDS else "K")
        y += len(mark) + 1
