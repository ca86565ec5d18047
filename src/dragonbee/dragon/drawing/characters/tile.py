"""One tile alone on the table."""

from dragonbee.dragon.board import Board
from dragonbee.dragon.drawing.characters.board import BoardPainter, BoardView
from dragonbee.dragon.drawing.characters.sizes import TileSize
from dragonbee.dragon.layout import Layout, Slot
from dragonbee.dragon.tiles import Face
from dragonbee.drawing.canvas import Canvas
from dragonbee.drawing.themes.look import Look

_ALONE = Layout("", (Slot(0, 0, 0),))


def draw_tile(face: Face, size: TileSize, look: Look) -> Canvas:
    """The face and its sides, without a shadow."""
    return (
        BoardPainter(_ALONE, size._replace(tight=True), look).paint(BoardView(Board(_ALONE, (face,)))).copy()
    )
