"""Puts together the picture on a larger tile, for a size and a font."""

from collections.abc import Iterator
from functools import cache
from typing import NamedTuple

from dragonbee.art.dragon import characters, paintings, pips
from dragonbee.art.dragon.labels import ink_of
from dragonbee.art.dragon.sizes import TileSize
from dragonbee.dragon.tiles import DRAGONS, WINDS, Face
from dragonbee.theming.look import Look

_WIDTHS = {2: 5, 3: 5, 4: 7, 5: 9}
"""Of the pictures of each height."""

_HOLES = {"█": " ", "¾": "▂", "¼": "▆", "@": "◉", "±": "▔"}
"""What the sheets mean by these is a cell full of ink, with this glyph cut out of it."""

_RICH = "▗▖▝▘▙▟▛▜▚▞▂▅▆▇¾¼±@◉●▮▲▼►◄╱╲╳╺╸━┃┏┓┗┛┣┳┫┻╋"
_SUBSTITUTES = {
    "console": str.maketrans(_RICH, "▄▄▀▀██████ ▄▄█▀ █◘••║▲▼►◄/\\X═══║╔╗╚╝╠╦╣╩╬"),
    "ascii": str.maketrans(
        _RICH + "█▀▄▌▐═─│┌┐└┘", "..''####\\/ ||#\" |@oo|^v></\\X---|..''+++++" + "#\"_||=-|..''"
    ),
}


class Stroke(NamedTuple):
    """One cell of a picture. Its colours are letters of inks, or empty for the face."""

    x: int
    y: int
    char: str
    ink: str
    paper: str = ""
    wide: bool = False


def font_of(look: Look) -> str:
    return "console" if look.console and not look.ascii else look.glyphs


@cache
def picture(face: Face, size: TileSize, font: str) -> list[Stroke]:
    rows = max(rows for rows, width in _WIDTHS.items() if rows < size.height and width <= size.width - 2)
    spare = size.width - _WIDTHS[rows]
    left, top = (spare + (spare > 2)) // 2, (size.height - rows) // 2
    if face[0] == "c" and rows == 5:
        strokes, top = _character(int(face[1]) - 1, size.height - 1, font), 0
    else:
        strokes = _draw(face, rows, font)
    return [stroke._replace(x=stroke.x + left, y=stroke.y + top) for stroke in strokes]


def _draw(face: Face, rows: int, font: str) -> Iterator[Stroke]:
    suit, honour = face[0], face in WINDS + DRAGONS
    place = (WINDS + DRAGONS).index(face) if honour else int(face[1]) - 1
    if font == "hanzi" and rows < 4 and honour:
        yield Stroke(2, rows // 2, characters.HANZI_HONOURS[place], ink_of(face), wide=True)
    elif font == "hanzi" and rows < 4 and suit == "c":
        yield Stroke(2, rows - 2, characters.HANZI_NUMERALS[place], "w", wide=True)
        yield Stroke(2, rows - 1, characters.HANZI_MYRIAD, "c", wide=True)
    elif honour or suit == "c":
        sheet = (characters.HONOURS if honour else characters.NUMERALS)[rows]
        yield from _glyphs(_cut(sheet, place), ink_of(face), font)
    elif suit in "fs":
        yield from _pixels(_cut((paintings.FLOWERS if suit == "f" else paintings.SEASONS)[rows], place), font)
    elif face == "b1":
        yield from _pixels(_cut(paintings.BIRD[rows]), font)
    elif face == "d1":
        yield from _glyphs(pips.ONE_DOT[rows], "d", font)
    elif suit == "b":
        plan = _cut(pips.BAMBOOS[rows], place - 1)
        yield from _scattered(plan, pips.SMALL_STICK.get(rows, []), pips.BIG_STICK, font)
    else:
        yield from _scattered(_cut(pips.DOTS[rows], place), pips.SMALL_DOT[rows], pips.BIG_DOT, font)


def _character(place: int, rows: int, font: str) -> Iterator[Stroke]:
    """A numeral above the suit's sign."""
    yield from _glyphs(_cut(characters.NUMERALS[5], place), "w", font, 1)
    yield from _glyphs(_cut(characters.MYRIAD[rows - 3]), "c", font, 1, 3)


def _cut(sheet: str, place: int = 0) -> list[str]:
    """The rows of one drawing on a sheet."""
    return [line.split("|")[place + 1] for line in sheet.strip().splitlines()]


def _glyphs(drawing: list[str], ink: str, font: str, left: int = 0, top: int = 0) -> Iterator[Stroke]:
    for y, line in enumerate(drawing, top):
        for x, char in enumerate(line.translate(_SUBSTITUTES.get(font, {})), left):
            if char in _HOLES and font != "ascii":
                yield Stroke(x, y, _HOLES[char], ink.upper() if char == "±" else "", ink)
            elif char != " ":
                yield Stroke(x, y, char, ink)


def _scattered(plan: list[str], small: list[str], big: list[str], font: str) -> Iterator[Stroke]:
    for y, line in enumerate(plan):
        for x, letter in enumerate(line):
            if letter.isalpha():
                yield from _glyphs(big if letter.isupper() else small, letter.lower(), font, x, y)


def _pixels(drawing: list[str], font: str) -> Iterator[Stroke]:
    for y, lines in enumerate(zip(drawing[::2], drawing[1::2], strict=True)):
        for x, pair in enumerate(zip(*lines, strict=True)):
            upper, lower = (letter.strip(".") for letter in pair)
            if font == "ascii":
                upper, lower = (letter if letter.islower() else "" for letter in (upper, lower))
                if upper or lower:
                    yield Stroke(x, y, "*" if upper and lower else '"' if upper else ".", upper or lower)
            elif upper and not lower:
                yield Stroke(x, y, "▀", upper)
            elif lower:
                yield Stroke(x, y, " " if upper == lower else "▄", lower, upper)
