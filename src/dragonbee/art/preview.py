"""Small samples of both games, for the home screen and the settings."""

from functools import lru_cache

from dragonbee.art.canvas import Box, Canvas
from dragonbee.dragon.art.board import BoardPainter, BoardView, choose_size
from dragonbee.dragon.board import Board
from dragonbee.dragon.layout import DRAGON, Layout
from dragonbee.moped.art.geometry import SIZES
from dragonbee.moped.art.moper import draw_moper
from dragonbee.moped.art.shapes import draw_shape
from dragonbee.storage.settings import Settings
from dragonbee.theming.look import Look

_SHOWPIECE = Board.parse(
    Layout.of("", [*((x, y, 0) for y in (0, 2, 4) for x in (0, 2, 4)), (2, 2, 1)]),
    "d5 f1 b3 c7 d5 b3 dr c7 f2 dr",
)
_HEAP = Board.parse(
    Layout.of(
        "", [*((x, y, 0) for y in (0, 2, 4) for x in range(0, 10, 2)), (2, 2, 1), (4, 2, 1), (6, 2, 1)]
    ),
    "d5 c7 s1 b3 wn f1 c7 dg dg wn b3 d5 f2 s3 dr dr c2 c2",
)
_MOPED_ROWS = ("YBR", "YBG", "YP ")


@lru_cache(maxsize=2)
def dragon_showpiece(width: int, height: int, look: Look) -> Canvas:
    return _board(BoardView(_SHOWPIECE), width, height, look, "auto")


@lru_cache(maxsize=2)
def moped_showpiece(width: int, height: int, look: Look) -> Canvas:
    """Three rows of an arm, with the Moper below them."""
    colours = look.palette.moped
    canvas = Canvas(width, height, colours.background)
    fitting = [size for size in SIZES if 3 * size.lane <= width and 5 * size.height <= height + 1]
    size = fitting[-1] if fitting else SIZES[0]
    left, top = (width - 3 * size.lane) // 2, max((height - 5 * size.height) // 2, 0)
    for lane, shapes in enumerate(zip(*_MOPED_ROWS, strict=True)):
        x = left + lane * size.lane
        canvas.fill(Box(x, top, size.lane, 3 * size.height), (colours.lane, colours.aimed_lane)[lane % 2])
        for depth, letter in enumerate("".join(shapes).strip()):
            draw_shape(canvas, Box(x + size.margin, top + depth * size.height, *size[:2]), look, letter)
    y = top + 3 * size.height + (size.height + 1) // 2
    draw_moper(canvas, Box(left + size.lane, y, size.lane, size.height), look, "up", "P")
    return canvas


def draw_preview(canvas: Canvas, box: Box, look: Look, settings: Settings) -> None:
    """A heap with the cursor, a selection and a hint, above the five shapes."""
    fitting = [size for size in SIZES if 5 * size.lane <= box.width and 4 * size.height <= box.height]
    size = fitting[-1] if fitting else SIZES[0]
    board_height = box.height - size.height - 2
    twins = (11,) if settings.show_twins else ()
    view = BoardView(_HEAP, 15, 0, (4, 9), twins, dim_blocked=settings.dim_blocked)
    wanted = choose_size(DRAGON, canvas.width, canvas.height - 3, settings.tile_size).name
    canvas.paste(box.x, box.y, _board(view, box.width, board_height, look, wanted))
    strip = Box(box.x, box.y + board_height, box.width, size.height + 2)
    canvas.fill(strip, look.palette.moped.lane)
    for index, letter in enumerate("YBPGR"):
        x = box.x + (box.width - 5 * size.lane) // 2 + index * size.lane + size.margin
        draw_shape(canvas, Box(x, strip.y + 1, *size[:2]), look, letter)


def _board(view: BoardView, width: int, height: int, look: Look, wanted: str) -> Canvas:
    layout = view.board.layout
    painter = BoardPainter(layout, choose_size(layout, width, height, wanted), look)
    canvas = Canvas(width, height, look.palette.dragon.table)
    canvas.paste((width - painter.width + 1) // 2, (height - painter.height) // 2, painter.paint(view))
    return canvas
