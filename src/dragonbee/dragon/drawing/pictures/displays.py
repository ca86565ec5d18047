"""Pictures that nobody plays on: previews, the rules' examples and a win's fountain."""

from functools import lru_cache
from typing import cast

from dragonbee.dragon.board import Board
from dragonbee.dragon.drawing.characters.board import BoardView
from dragonbee.dragon.drawing.characters.fountain import flights
from dragonbee.dragon.drawing.pictures.board import PicturePainter
from dragonbee.dragon.drawing.pictures.finish import is_coarse
from dragonbee.dragon.drawing.pictures.geometry import Size, arrange, heights_for
from dragonbee.dragon.drawing.pictures.stamps import kit_of
from dragonbee.dragon.layout import DRAGON, Layout, Slot
from dragonbee.dragon.tiles import FACES
from dragonbee.drawing.canvas import Box, Canvas
from dragonbee.drawing.picture import Picture, Sprite
from dragonbee.drawing.themes.look import Look

_MOST_ROWS = 5
_TILES_TO_A_FOUNTAIN = 7
"""From its foot to its top."""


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
    heights = range(2, max(height // _TILES_TO_A_FOUNTAIN, 3))
    shape = arrange([Slot(0, 0, 0)], (width, height), heights, is_coarse(look.palette)).shape
    kit, (dot_x, dot_y) = kit_of(shape, look), shape.grain
    tile = shape.width + 2 * shape.across, shape.height + shape.down + dot_y
    # They land above the last row, which the status bar covers.
    sprites = (
        Sprite(x // dot_x * dot_x, y // dot_y * dot_y, kit.whole(face, False))
        for x, y, face in flights((width, height - down), tile, seconds)
    )
    picture = Picture(width, height, kit.colours.table, tuple(sprites))
    canvas.show(Box(0, 0, canvas.width, canvas.height), picture)
