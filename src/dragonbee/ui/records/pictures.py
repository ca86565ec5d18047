"""Small pictures of games. Each game's painter is imported only if it is needed."""

from functools import lru_cache
from typing import TYPE_CHECKING, cast

from dragonbee.art.canvas import Box, Canvas
from dragonbee.storage.hiscores import Table
from dragonbee.storage.kinds import Game
from dragonbee.theming.look import Look
from dragonbee.ui.kit.sheet import Sheet

if TYPE_CHECKING:
    from dragonbee.dragon.board import Board
    from dragonbee.dragon.game import DragonGame
    from dragonbee.moped.game import MopedGame
    from dragonbee.moped.versus.match import Match


def draw_game(sheet: Sheet, box: Box, game: Game) -> None:
    """Where the game stands. A board that was cleared is shown as it was dealt."""
    if game.kind == "dragon":
        dragon = cast("DragonGame", game)
        board = dragon.deal.board if game.finished else dragon.board
        sheet.paste(box.x, box.y, _board_picture(board, box.width, box.height, sheet.look))
        return
    from dragonbee.moped.art.field import draw_field
    from dragonbee.moped.art.scene import Scene

    moped = cast("MopedGame", game) if game.kind == "moped" else cast("Match", game).games[0]
    canvas = Canvas(box.width, box.height, sheet.look.palette.moped.background)
    draw_field(canvas, sheet.look, Scene.of(moped))
    sheet.paste(box.x, box.y, canvas)


@lru_cache(maxsize=8)
def _board_picture(board: "Board", width: int, height: int, look: Look) -> Canvas:
    """The tiles themselves where they fit, and otherwise a relief map."""
    from dragonbee.dragon.art.board import BoardPainter, BoardView, choose_size
    from dragonbee.dragon.art.thumbnail import thumbnail

    painter = BoardPainter(board.layout, choose_size(board.layout, width, height, "auto"), look)
    if painter.width > width or painter.height > height:
        return thumbnail(board, width, height, look)
    canvas = Canvas(width, height, look.palette.dragon.table)
    canvas.paste(
        (width - painter.width) // 2, (height - painter.height) // 2, painter.paint(BoardView(board))
    )
    return canvas


def draw_emblem(sheet: Sheet, box: Box, table: Table) -> None:
    """The layout, or one of Moped's shapes for each level."""
    if table.layout:
        from dragonbee.dragon.art.thumbnail import thumbnail

        sheet.paste(box.x, box.y, thumbnail(table.layout, box.width, box.height, sheet.look))
        return
    from dragonbee.moped.art.shapes import draw_shape
    from dragonbee.moped.field import COLOURS

    sheet.fill(box, sheet.look.palette.moped.lane)
    width, height = (7, 3) if box.width >= 27 and box.height >= 9 else (5, 2)
    shapes = COLOURS[: table.level]
    lines = [shapes] if len(shapes) < 3 else [shapes[: len(shapes) // 2], shapes[len(shapes) // 2 :]]
    top = box.y + (box.height - len(lines) * (height + 1) + 1) // 2
    for row, line in enumerate(lines):
        left = box.x + (box.width - len(line) * (width + 1) + 1) // 2
        for column, letter in enumerate(line):
            place = Box(left + column * (width + 1), top + row * (height + 1), width, height)
            draw_shape(sheet, place, sheet.look, letter)
