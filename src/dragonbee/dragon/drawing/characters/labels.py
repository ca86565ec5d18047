"""The short name that every tile carries, in each glyph set."""

from dragonbee.dragon.tiles import Face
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
