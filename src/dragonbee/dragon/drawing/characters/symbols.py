"""What a face shows, for a size and a font: the short label of every tile, and the picture on larger ones."""

from collections.abc import Iterator
from functools import cache, lru_cache
from typing import NamedTuple

from dragonbee.dragon.drawing.characters import sheets
from dragonbee.dragon.drawing.characters.geometry import TileSize
from dragonbee.dragon.tiles import DRAGONS, WINDS, Face
from dragonbee.drawing.themes.look import Look

# Every flower has one label, and every season another, because they all match.
# The characters' mark is four crossed strokes, like 井. Unlike a real hanzi, it is in every font.
_UNICODE = {
    "b": "‖",
    "d": "●",
    "c": "#",
    "f": "♣♣",
    "s": "¤¤",
    "wn": "N↑",
    "ws": "S↓",
    "we": "E→",
    "ww": "W←",
}
_CONSOLE = _UNICODE | {"b": "║", "d": "•", "s": "☼☼"}
_ASCII = {"b": "/", "d": "o", "c": "#", "f": "Fl", "s": "Se", "wn": "N^", "ws": "Sv", "we": "E>", "ww": "W<"}
_HANZI = _UNICODE | {
    "c": "萬",
    "f": "花",
    "s": "季",
    "wn": "N北",
    "ws": "S南",
    "we": "E東",
    "ww": "W西",
    "dr": "中",
    "dg": "發",
    "dw": "白",
}

_INKS = {"b": "b", "d": "d", "c": "c", "w": "w", "f": "f", "s": "s", "dr": "c", "dg": "b", "dw": "d"}

_HONOURS = WINDS + DRAGONS
_MOST_PIPS = 5
"""That four rows have room for."""

_HOLES = {"█": " ", "⅝": "▃", "¼": "▆", "@": "◉", "±": "▔"}
"""What the sheets mean by these is a cell full of ink, with this glyph cut out of it."""


def label(face: Face, look: Look, narrow: bool = False) -> str:
    """Two cells, or three in hanzi. A narrow label is always two glyphs of one cell each."""
    if look.ascii:
        names = _ASCII
    elif look.console:
        names = _CONSOLE
    else:
        names = _HANZI if look.glyphs == "hanzi" and not narrow else _UNICODE
    if face in names:
        return names[face]
    if face[0] in "fs":
        return names[face[0]]
    return face[1] + names[face[0]] if face[1].isdigit() else face.title()


def ink_of(face: Face) -> str:
    """The letter of the ink that the label is written in."""
    return _INKS.get(face) or _INKS[face[0]]


class Stroke(NamedTuple):
    """One cell of a picture. Colours are letters of inks, or empty for the face."""

    x: int
    y: int
    char: str
    ink: str
    paper: str = ""


class Picture(NamedTuple):
    left: int
    top: int
    strokes: list[Stroke]
    """Their columns and rows are from `left` and `top`."""
    indexed: bool
    """It leaves the tile's last column for the label, which it needs beside it."""


@lru_cache(256)
def picture(face: Face, size: TileSize, look: Look) -> Picture | None:
    """The best that the tile has room for and the font has glyphs for. None leaves it to the label."""
    if size.height < 4 or look.ascii or (look.glyphs == "hanzi" and size.name != "large"):
        return None
    if size.name != "large" or look.console:
        return Picture((size.width - 4) // 2, (size.height - 3) // 2, _large_label(face, look), False)
    # Beside it are the seam, a neighbour's shadow if tiles are thick, a gap and the index.
    room = 5 if size.height > 5 and size.width > 12 else 4
    rows, width, strokes = _draw(face, room, tall=size.height > 6)
    left = min((size.width - width + 1) // 2, size.width - width - 2)
    return Picture(left, (size.height - rows) // 2, strokes, True)


def _large_label(face: Face, look: Look) -> list[Stroke]:
    """Five columns by three rows."""
    suit, ink, sign = face[0], ink_of(face), []
    if face in WINDS:
        drawing = _cut(sheets.INITIALS, WINDS.index(face))
    elif suit in "fs":
        drawing = _cut(sheets.INITIALS, len(WINDS) + (suit == "s"))
    else:
        drawing = _cut(sheets.FIGURES, 9 if face in DRAGONS else _place(face))
        sign = [Stroke(4, 1, label(face, look, narrow=True)[1], ink)]
    return _pixels([line.replace("#", ink) for line in drawing])[2] + sign


_Drawn = tuple[int, int, list[Stroke]]
"""Rows, columns and strokes."""


def _draw(face: Face, room: int, tall: bool) -> _Drawn:
    suit, place = face[0], _place(face)
    if face in _HONOURS:
        return _glyphs(_cut(sheets.HONOURS[room], place), ink_of(face))
    if suit == "c" and tall:
        rows, width, numeral = _glyphs(_cut(sheets.NUMERALS[3], place), "w")
        return 2 * rows, width, [*numeral, *_strokes(_cut(sheets.MYRIAD), "c", 0, rows)]
    if suit == "c":
        return _glyphs(_cut(sheets.NUMERALS[4], place), "c")
    if suit in "fs":
        return _pixels(_cut((sheets.FLOWERS if suit == "f" else sheets.SEASONS)[room], place))
    if face == "b1":
        return _pixels(_cut(sheets.BIRD[room]))
    if face == "d1":
        return _glyphs(sheets.COIN[room], "d")
    if suit == "d" and room == 4 and place >= _MOST_PIPS:
        rows, width, figure = _pixels(_cut(sheets.COUNTS, place - _MOST_PIPS))
        return rows, width + 3, [*figure, *_strokes(sheets.PIP, "d", width, 1)]
    plan = _cut((sheets.BAMBOOS if suit == "b" else sheets.DOTS)[room], place - 1)
    whole, small = (sheets.STICK[room], sheets.SMALL_STICK) if suit == "b" else (sheets.PIP, sheets.SMALL_PIP)
    strokes: list[Stroke] = []
    for x, y, letter, _, _ in _strokes(plan, suit):
        strokes += _strokes(small if letter.isupper() else whole, letter.lower(), x, y)
    return max(room, len(plan)), len(plan[0]), strokes


def _place(face: Face) -> int:
    """Where the face is on its sheet."""
    return _HONOURS.index(face) if face in _HONOURS else int(face[1]) - 1


def _cut(sheet: str, place: int = 0) -> list[str]:
    """The rows of one drawing on a sheet."""
    return [drawings[place + 1] for drawings in _split(sheet)]


@cache
def _split(sheet: str) -> list[list[str]]:
    return [line.split("|") for line in sheet.strip().splitlines()]


def _glyphs(drawing: list[str], ink: str) -> _Drawn:
    return len(drawing), len(drawing[0]), list(_strokes(drawing, ink))


def _strokes(drawing: list[str], ink: str, left: int = 0, top: int = 0) -> Iterator[Stroke]:
    for y, line in enumerate(drawing, top):
        for x, char in enumerate(line, left):
            if char in _HOLES:
                yield Stroke(x, y, _HOLES[char], "y" if char == "±" else "", ink)
            elif char != " ":
                yield Stroke(x, y, char, ink)


def _pixels(drawing: list[str]) -> _Drawn:
    strokes = []
    for y, lines in enumerate(zip(drawing[::2], drawing[1::2], strict=True)):
        for x, (upper, lower) in enumerate(zip(*lines, strict=True)):
            if lower != ".":
                strokes.append(Stroke(x, y, " " if upper == lower else "▄", lower, upper.strip(".")))
            elif upper != ".":
                strokes.append(Stroke(x, y, "▀", upper))
    return len(drawing) // 2, len(drawing[0]), strokes
