"""Awkward and real layouts in the game itself."""

import pytest

from dragonbee.dragon.dealing import deal
from dragonbee.dragon.drawing.characters.board import BoardPainter
from dragonbee.dragon.drawing.characters.geometry import SIZES
from dragonbee.dragon.events import Take
from dragonbee.dragon.layouts.files import read_layout_file
from dragonbee.dragon.layouts.formats.design import Design
from dragonbee.dragon.layouts.importing import files_under
from dragonbee.dragon.records import table_for
from dragonbee.dragon.screens.cursor import Walk
from dragonbee.dragon.solver.solve import solve
from dragonbee.session.events import Act
from tests.support.app import playing
from tests.support.dragon import steps_to
from tests.support.layouts import AWKWARD, write_layout
from tests.support.shared import shared

QUICK = ("two", "floating")


def cells_of(box):
    return [(x, y) for y in range(box.y, box.y + box.height) for x in range(box.x, box.x + box.width)]


async def click_tile(player, tile):
    """Puts the cursor there first, which scrolls the tile into view."""
    widget = player.page.board_widget
    player.page.model.point_at(tile)
    await player.settle()
    area, (left, top) = widget.sheet.box, widget.corner
    cells = ((left + x, top + y) for x, y in cells_of(widget.painter.box(tile)))
    await player.click(*next(cell for cell in cells if area.holds(*cell) and widget.tile_at(*cell) == tile))


@pytest.mark.parametrize(
    "layout",
    [pytest.param(one, id=one.name, marks=() if one.name in QUICK else pytest.mark.slow) for one in AWKWARD],
)
async def test_help_shuffle_a_save_and_the_hiscores_work_after_the_file_has_gone(tmp_path, layout):
    file = write_layout(tmp_path / "odd.toml", layout)
    async with playing("dragon", "--layout", file, "--deal", 1) as player:
        model = player.page.model
        await player.press("h")
        await player.wait_until(lambda: model.hint, "a hint")
        assert tuple(sorted(model.hint)) in model.board.pairs
        if len(layout.slots) > 2:
            before = model.game.penalty
            await player.press("z", *([] if model.game.stuck else ["y"]))
            await player.wait_until(lambda: model.game.penalty > before, "the shuffle")
        board = model.board
    file.unlink()
    async with playing("resume") as player:
        model = player.page.model
        assert model.board == board
        player.page.send(Act.GO_ON)
        moves = solve(board).moves
        for pair in moves[:-6]:
            player.page.send(Take(*pair))
        for pair in moves[-6:]:
            for tile in pair:
                await click_tile(player, tile)
        await player.wait_until(lambda: table_for(layout).key in player.app.player.scores.bests(), "the win")


@pytest.mark.slow
async def test_every_free_tile_of_every_real_layout_can_be_reached_and_clicked():
    found = [design for file in files_under(shared("data/layouts")) for design in read_layout_file(file)]
    async with playing() as player:
        look = player.app.look
    for layout in (design.layout for design in found if isinstance(design, Design)):
        board = deal(layout, 1).board
        for size in SIZES.values():
            painter = BoardPainter(layout, size, look)
            for tile in board.free:
                assert any(painter.tile_at(board, *cell) == tile for cell in cells_of(painter.box(tile)))
        for tile in board.free[::5]:
            steps_to(board, Walk(len(layout.slots) - 1), tile)
