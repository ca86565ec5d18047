"""Cuts the faces out of pictures of whole tiles, as GNOME Mahjongg and PySolFC have them."""

from io import BytesIO

from PIL import Image

from dragonbee.dragon.drawing.tilesets.cardsets import Config
from dragonbee.dragon.drawing.tilesets.sources import Source, not_a_set
from dragonbee.dragon.tiles import BAMBOOS, CHARACTERS, DOTS, FACES, SEASONS
from dragonbee.errors import DragonbeeError
from dragonbee.language import later
from dragonbee.text import quoted

STRIP_COLUMNS = 43
"""The last is a blank tile. A second row has each tile lit."""

_HONOURS = ("wn", "ww", "ws", "we", "dr", "dg")
_STRIP_ORDER = (*DOTS, *_HONOURS, *CHARACTERS, *BAMBOOS, "f2", "f3", "f1", "f4", "dw", *SEASONS)
_STRIP_TOP = (0.16, 0.025, 0.97, 0.865)
"""The edges of a tile's top, as shares of its picture."""
_OUTLINE = 0.04
"""The share of a cardset's picture, on each side, that is the tile's own edge."""
_FORMATS = ("PNG", "GIF", "JPEG", "BMP", "PPM")


def is_strip(width: float, height: float) -> bool:
    """Whether its tiles would have a tile's proportions."""
    return height > 0 and 0.55 <= (width / STRIP_COLUMNS) / (height / 2) <= 1


def opened(data: bytes, name: str = "the picture") -> Image.Image:
    try:
        return Image.open(BytesIO(data), formats=_FORMATS).convert("RGBA")
    except Image.DecompressionBombError as error:
        raise MemoryError from error
    except (OSError, ValueError, SyntaxError) as error:
        raise DragonbeeError(f"{name} is damaged") from error


def from_strip(strip: Image.Image) -> list[Image.Image]:
    if not is_strip(*strip.size):
        raise not_a_set(later("the picture is not {number} tiles wide and 2 high"), number=STRIP_COLUMNS)
    width, height = strip.width / STRIP_COLUMNS, strip.height / 2
    left, top, right, bottom = _STRIP_TOP
    return [
        _cut(strip, (at + left) * width, top * height, (at + right) * width, bottom * height)
        for at in map(_STRIP_ORDER.index, FACES)
    ]


def from_cardset(config: Config, source: Source) -> list[Image.Image]:
    pictures, (left, foot) = [], config.sides
    for name in (config.files[face] for face in FACES):
        tile = opened(source[name], f"the picture {quoted(name)}")
        edge = tile.width * _OUTLINE
        pictures.append(_cut(tile, left + edge, edge, tile.width - edge, tile.height - foot - edge))
    return pictures


def _cut(picture: Image.Image, left: float, top: float, right: float, bottom: float) -> Image.Image:
    if min(right - left, bottom - top) < 2:
        raise DragonbeeError("its tiles are too small to have faces")
    return picture.crop((round(left), round(top), round(right), round(bottom)))
