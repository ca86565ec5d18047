"""Pictures beside the board in play: previews, the rules' examples, a win's fountain, the editor's dots."""

from collections.abc import Iterable
from functools import lru_cache
from typing import cast

from PIL import Image

from dragonbee.dragon.board import Board
from dragonbee.dragon.drawing.characters.board import BoardView
from dragonbee.dragon.drawing.characters.fountain import flights
from dragonbee.dragon.drawing.pictures.board import PicturePainter
from dragonbee.dragon.drawing.pictures.finish import is_coarse
from dragonbee.dragon.drawing.pictures.geometry import Size, arrange, heights_for
from dragonbee.dragon.drawing.pictures.stamps import stamps_of
from dragonbee.dragon.layout import DRAGON, Layout, Slot
from dragonbee.dragon.tiles import FACES
from dragonbee.drawing.canvas import Box, Canvas
from dragonbee.drawing.picture import Picture, Sprite, Stamp
from dragonbee.drawing.themes.colour import Colour
from dragonbee.drawing.themes.look import Look

_MOST_ROWS = 5
_TILES_TO_A_FOUNTAIN = 7
"""Along its shorter side."""


@lru_cache(8)
def fitted_painter(layout: Layout, width: int, height: int, look: Look, most: int = 0) -> PicturePainter:
    """With tiles as small as it takes to fit, and at most `most` pixels high."""
    most = most or _MOST_ROWS * cast("Size", look.cell)[1]
    return PicturePainter(layout, width, height, look, range(2, most + 1))


def preview(view: BoardView, width: int, height: int, look: Look, most: int = 0) -> Canvas:
    if width <= 0 or height <= 0:
        return Canvas(width, height, look.palette.ui.panel)
    return fitted_painter(view.board.layout, width, height, look, most).paint(view, Box(0, 0, width, height))


def blank_preview(layout: Layout, width: int, height: int, look: Look) -> Canvas:
    return preview(BoardView(Board(layout, FACES[:1] * len(layout.slots)), hidden=True), width, height, look)


def height_in_play(width: int, height: int, look: Look, wanted: str) -> int:
    """Of a tile of the Dragon, on a board with that many cells."""
    across, down = cell = cast("Size", look.cell)
    room = width * across, height * down
    return arrange(DRAGON.slots, room, heights_for(cell, wanted), is_coarse(look.palette), cell).shape.height


def show_fountain(canvas: Canvas, look: Look, seconds: float) -> None:
    across, down = cast("Size", look.cell)
    width, height = canvas.width * across, canvas.height * down
    heights = range(2, max(min(width, height) // _TILES_TO_A_FOUNTAIN, 3))
    shape = arrange([Slot(0, 0, 0)], (width, height), heights, is_coarse(look.palette)).shape
    stamps, dot = stamps_of(shape, look), shape.grain
    tile = shape.width + 2 * shape.across, shape.height + shape.down + dot
    sprites = (
        Sprite(x // dot * dot, y // dot * dot, stamps.whole(face, False))
        for x, y, face in flights((width, height), tile, seconds)
    )
    picture = Picture(width, height, stamps.colours.table, tuple(sprites))
    canvas.show(Box(0, 0, canvas.width, canvas.height), picture)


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
