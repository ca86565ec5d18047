"""What a face shows, for a size and a font: the short label of every tile, and the picture on larger ones."""

from collections.abc import Iterator
from functools import cache
from typing import NamedTuple

from dragonbee.dragon.drawing.characters import sheets
from dragonbee.dragon.drawing.characters.geometry import TileSize
from dragonbee.dragon.tiles import BAMBOOS, DOTS, DRAGONS, WINDS, Face
from dragonbee.drawing.canvas import width_of
from dragonbee.drawing.themes.look import Look

# Every flower has one label, and every season another, because they all match.
_UNICODE = {
    "b": "‖",
    "d": "●",
    "c": "¥",
    "f": "♣♣",
    "s": "☼☼",
    "wn": "N↑",
    "ws": "S↓",
    "we": "E→",
    "ww": "W←",
}
_CONSOLE = _UNICODE | {"b": "║", "d": "•"}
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

_HOLES = {"█": " ", "¾": "▂", "⅝": "▃", "¼": "▆", "@": "◉", "±": "▔"}
"""What the sheets mean by these is a cell full of ink, with this glyph cut out of it."""

_SUBSTITUTES = {
    "console": str.maketrans("⅝▗▖▝▘▙▟▛▜▚▞▂▅▆▇±●▮▔▁━╺╸┃╻┏┓┗┛┣┫┳┻╋╱╲", "▀▄▄▀▀██████ ▄▄██•║▀_───││┌┐└┘├┤┬┴┼/\\"),
    "ascii": str.maketrans("▗▄▖▅▇±●▮▲▼┌─┐¥♣☼«»", "~~~|||o|^v.-.#@*<>"),
}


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
    """One cell of a picture, or two for a wide glyph. Colours are letters of inks, or empty for the face."""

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


def font_of(look: Look) -> str:
    return "console" if look.console and not look.ascii else look.glyphs


@cache
def picture(face: Face, size: TileSize, font: str) -> Picture:
    """The tallest drawing that the tile has room for, in the middle of its face."""
    room = min(size.height - 1, (size.width - 1) // 2)
    if room == 2 and font != "ascii":
        return Picture(1 + (size.width > 7), 0, _seal(face, size.width < 7, font))
    rows, width, strokes = _draw(face, room, font)
    if width >= size.width - 1 and room > 2:
        rows, width, strokes = _draw(face, room - 1, font)
    return Picture((size.width - width + 1) // 2, (size.height - rows) // 2, strokes)


_Drawn = tuple[int, int, list[Stroke]]
"""Rows, columns and strokes."""


def _draw(face: Face, room: int, font: str) -> _Drawn:
    suit = face[0]
    place = _place(face)
    if font == "ascii" and room > 2 and (face not in BAMBOOS + DOTS or not place):
        return _framed(_draw(face, 2, font)[2], ink_of(face), room)
    if face in _HONOURS:
        return _honour(place, ink_of(face), room, font)
    if suit == "c":
        return _character(place, room, font)
    if suit in "fs" and room == 2:
        return _glyphs(_cut(sheets.EMBLEMS, suit == "s"), suit, font)
    if suit in "fs":
        return _pixels(_cut((sheets.FLOWERS if suit == "f" else sheets.SEASONS)[min(room, 5)], place))
    if face == "b1" and room > 2:
        return _pixels(_cut(sheets.BIRD[min(room, 5)]))
    if face == "d1" and room > 2:
        coins = sheets.CONSOLE_COIN if font == "console" else sheets.COIN
        return _glyphs(coins[min(room, max(coins))], "d", font)
    plan = _cut((sheets.BAMBOOS if suit == "b" else sheets.DOTS)[room], place - (room > 2))
    pip = sheets.STICK[room] if suit == "b" else sheets.PLAIN_DOT.get(font, {}).get(room, sheets.DOT[room])
    strokes = []
    for y, line in enumerate(plan):
        for x, letter in enumerate(line):
            if letter == "#":
                strokes.append(Stroke(x, y, face[1], suit))
            elif letter != " ":
                strokes += _strokes(pip, letter, font, x, y)
    return max(room, len(plan)), len(plan[0]), strokes


def _place(face: Face) -> int:
    """Where the face is on its sheet."""
    return _HONOURS.index(face) if face in _HONOURS else int(face[1]) - 1


def _seal(face: Face, narrow: bool, font: str) -> list[Stroke]:
    suit, place, ink = face[0], _place(face), ink_of(face)
    if suit in "fs":
        sheet, place = sheets.SEAL_EMBLEMS, suit == "s"
    else:
        suits = {"b": sheets.SEAL_BAMBOOS, "c": sheets.SEAL_NUMERALS, "d": sheets.SEAL_DOTS}
        sheet = sheets.SEAL_HONOURS if face in _HONOURS else suits[suit]
    top, bottom, *inks = _cut(sheet, place)
    if font == "hanzi" and suit == "c":
        top, bottom = f"{top[:2]}{sheets.HANZI_NUMERALS[place]}", f"  {sheets.HANZI_MYRIAD}"
    elif font == "hanzi" and face in _HONOURS:
        top, bottom = f"{top[:2]}{sheets.HANZI_HONOURS[place]}", bottom[:2]
    gap = narrow and top[1] == bottom[1] == " "
    strokes = []
    for x, y, char, cut, paper in _strokes([top, bottom], ink, font):
        colour = inks[y][x] if inks else "w" if suit == "c" and char.isdecimal() else ink
        # A full pip in the last column would spill over the tile's edge.
        char = "•" if narrow and char == "●" else char
        strokes.append(Stroke(x - (gap and x > 0), y, char, *((cut, colour) if paper else (colour, ""))))
    return strokes


def _framed(strokes: list[Stroke], ink: str, room: int) -> _Drawn:
    """Blocks have no likeness in ASCII, where the least picture is the clearest. Room goes to a frame."""
    if room < 4:
        return 2, 5, strokes
    frame = _strokes(["+-----+", "|     |", "|     |", "+-----+"], ink, "ascii")
    return 4, 7, [*frame, *(stroke._replace(x=stroke.x + 1, y=stroke.y + 1) for stroke in strokes)]


def _honour(place: int, ink: str, room: int, font: str) -> _Drawn:
    if font != "hanzi" or room > 3:
        return _glyphs(_cut(sheets.HONOURS[min(room, 5)], place), ink, font)
    words = _cut(sheets.HONOURS[2], place)[1]
    return _glyphs([f"  {sheets.HANZI_HONOURS[place]} ", words], ink, font)


def _character(place: int, room: int, font: str) -> _Drawn:
    """A numeral, above the suit's sign where there is room for both."""
    if room == 2:
        numeral, sign = [f"  {place + 1}  "], _cut(sheets.MYRIAD[1])
    elif room == 3 and font == "hanzi":
        numeral, sign = [f"  {sheets.HANZI_NUMERALS[place]} "], [f"  {sheets.HANZI_MYRIAD} "]
    elif room <= 4:
        return _glyphs(_cut(sheets.NUMERALS[room], place), "c", font)
    else:
        numeral, sign = _cut(sheets.NUMERALS[5], place), _cut(sheets.MYRIAD[room - 3])
    strokes = [
        *_strokes(numeral, "c" if room == 2 else "w", font),
        *_strokes(sign, "c", font, 0, len(numeral)),
    ]
    return len(numeral + sign), width_of(sign[0]), strokes


def _cut(sheet: str, place: int = 0) -> list[str]:
    """The rows of one drawing on a sheet."""
    return [drawings[place + 1] for drawings in _split(sheet)]


@cache
def _split(sheet: str) -> list[list[str]]:
    return [line.split("|") for line in sheet.strip().splitlines()]


def _glyphs(drawing: list[str], ink: str, font: str) -> _Drawn:
    return len(drawing), width_of(drawing[0]), list(_strokes(drawing, ink, font))


def _strokes(drawing: list[str], ink: str, font: str, left: int = 0, top: int = 0) -> Iterator[Stroke]:
    substitutes = _SUBSTITUTES.get(font)
    for y, line in enumerate(drawing, top):
        for x, char in enumerate(line.translate(substitutes) if substitutes else line, left):
            if char in _HOLES and font != "ascii":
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
