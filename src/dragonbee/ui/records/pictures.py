"""Small pictures of games. Each game's painter is imported only if it is needed."""

from typing import TYPE_CHECKING, cast

from dragonbee.art.canvas import Box, Canvas
from dragonbee.storage.hiscores import Table
from dragonbee.storage.kinds import Game
from dragonbee.ui.kit.sheet import Sheet

if TYPE_CHECKING:
    from dragonbee.dragon.game import DragonGame
    from dragonbee.moped.game import MopedGame
    from dragonbee.moped.versus.match import Match


def draw_game(sheet: Sheet, box: Box, game: Game) -> None:
    """Where the game stands. A board that was cleared is shown as it was dealt."""
    if game.kind == "dragon":
        from dragonbee.art.dragon.thumbnail import thumbnail

        dragon = cast("DragonGame", game)
        board = dragon.deal.board if game.finished else dragon.board
        sheet.paste(box.x, box.y, thumbnail(board, box.width, box.height, sheet.look))
        return
    from dragonbee.art.moped.field import draw_field
    from dragonbee.art.moped.scene import Scene

    moped = cast("MopedGame", game) if game.kind == "moped" else cast("Match", game).games[0]
    canvas = Canvas(box.width, box.height, sheet.look.palette.moped.background)
    draw_field(canvas, sheet.look, Scene.of(moped))
    sheet.paste(box.x, box.y, canvas)


def draw_emblem(sheet: Sheet, box: Box, table: Table) -> None:
    """The layout, or one of Moped's shapes for each level."""
    if table.layout:
        from dragonbee.art.dragon.thumbnail import thumbnail

        sheet.paste(box.x, box.y, thumbnail(table.layout, box.width, box.height, sheet.look))
        return
    from dragonbee.art.moped.shapes import draw_shape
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
