"""The dots that mark out the editor's table."""

from collections.abc import Iterable
from functools import lru_cache

from PIL import Image

from dragonbee.drawing.canvas import Box
from dragonbee.drawing.picture import Picture, Sprite, Stamp
from dragonbee.drawing.themes.colour import Colour


def dotted(picture: Picture, box: Box, dots: Iterable[tuple[float, float, Colour, bool]]) -> Picture:
    """The picture that fills the box, with a dot behind it at each place in cells, large or small."""
    across, down = picture.width / box.width, picture.height / box.height
    sprites = []
    for x, y, ink, large in dots:
        side = max(int(across) // 3, 2) * (3 if large else 1)
        sprites.append(Sprite(int(x * across) - side // 2, int(y * down) - side // 2, _dot(ink, side)))
    return picture._replace(sprites=(*sprites, *picture.sprites))


@lru_cache(8)
def _dot(ink: Colour, side: int) -> Stamp:
    return Stamp(Image.new("RGBA", (side, side), (*ink[:3], 255)))
