"""Reads the pixel art in `bitmaps/`.

A paragraph there is a line of names, each over the left edge of its drawing. A name has a drawing in each of
several sizes. A full stop is a clear dot, a letter is one of `INKS`, and `X` is whichever ink the drawing is
placed in. Where a face has only one ink, capitals take it and small letters are clear.
"""

import re
from collections.abc import Mapping
from functools import cache
from pathlib import Path

from PIL import Image

from dragonbee.dragon.drawing.pictures.finish import rgba
from dragonbee.dragon.drawing.pictures.geometry import Size
from dragonbee.drawing.themes.colour import Colour

Bitmap = tuple[str, ...]

INKS = {
    "G": "bamboo",
    "B": "dot",
    "R": "character",
    "K": "wind",
    "M": "flower",
    "N": "gold",
    "W": "face",
    "Y": "yellow",
}


def size_of(bitmap: Bitmap) -> Size:
    return len(bitmap[0]), len(bitmap)


def largest(name: str, width: float, height: float) -> Bitmap:
    """The drawing that best fills the room, or the smallest if none fits."""
    sizes = _library()[name]
    return next((each for each in sizes if len(each[0]) <= width and len(each) <= height), sizes[-1])


def inked(bitmap: Bitmap, inks: Mapping[str, Colour]) -> Image.Image:
    """Letters without an ink are clear."""
    dots = {letter: bytes(rgba(ink)) for letter, ink in inks.items()}
    pixels = b"".join(dots.get(letter, bytes(4)) for row in bitmap for letter in row)
    return Image.frombytes("RGBA", size_of(bitmap), pixels)


@cache
def _library() -> dict[str, list[Bitmap]]:
    """Each name's drawings, from the tallest."""
    found: dict[str, list[Bitmap]] = {}
    for path in Path(__file__).with_name("bitmaps").glob("*.txt"):
        _title, *paragraphs = path.read_text("ascii").split("\n\n")
        for names, *rows in map(str.splitlines, paragraphs):
            for name in re.finditer(r"\S+", names):
                parts = (row[name.start() :].partition(" ")[0] for row in rows)
                found.setdefault(name[0], []).append(tuple(filter(None, parts)))
    for sizes in found.values():
        sizes.sort(key=lambda bitmap: size_of(bitmap)[::-1], reverse=True)
    return found
