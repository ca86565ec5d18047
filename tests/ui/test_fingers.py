"""Taps, drags and pinches as the app gets them from the page, and the turned board."""

import math

import pytest

from dragonbee.dragon.layout import DRAGON
from dragonbee.dragon.screens.turning import quarter_turned
from dragonbee.moped.drawing.geometry import Geometry
from dragonbee.moped.field import parse_position
from dragonbee.moped.game import MopedGame
from dragonbee.moped.versus.match import Match
from dragonbee.ui.shell.touch import Drag, Tap, cell_meant
from dragonbee.web.touch import gesture_from, retype, touchables
from tests.support.app import playing
from tests.support.every_screen import app_with
from tests.support.reading import where
from tests.support.screens import stock

CELL = 9, 20
UPRIGHT, SIDEWAYS = (44, 42), (93, 19)
DEAL = ("dragon", "--deal", 7)
MISSES = [
    (10 * math.cos(turn) / CELL[0], 10 * math.sin(turn) / CELL[1])
    for turn in (math.tau * eighth / 8 for eighth in range(8))
]
"""Ten pixels in each direction, in cells."""


def on_a_phone(*start, size=UPRIGHT, cell=CELL):
    return playing(*start, size=size, app_class=app_with(True, cell))


async def send(game, gesture):
    game.app.inputs._double_clicks.interrupt()
    game.app.call_later(game.app.inputs.add, gesture)
    await game.press()


async def tap_on(game, words):
    x, y = where(words, game.text)
    await send(game, Tap(x + len(words) / 2, y + 0.5))


def middle_of(board, tile):
    (x, y), shape, (left, top) = board.painter.corners[tile], board.painter.shape, board.corner
    return left + (x + shape.width / 2) / CELL[0], top + (y + shape.height / 2) / CELL[1]


@pytest.mark.parametrize("size", [UPRIGHT, SIDEWAYS])
async def test_a_tap_ten_pixels_off_any_free_tile_is_for_that_tile(size):
    async with on_a_phone(*DEAL, size=size) as game:
        board = game.page.board_widget
        for tile in game.page.model.board.free:
            x, y = middle_of(board, tile)
            meant = {board.tile_at(*cell_meant(game.page, Tap(x + dx, y + dy))) for dx, dy in MISSES}
            assert meant == {tile}


async def test_a_tap_on_a_held_tile_says_why_in_the_turned_boards_words():
    async with on_a_phone(*DEAL) as game:
        await send(game, Tap(*middle_of(game.page.board_widget, 5)))
        assert "below" in game.text and "sides" not in game.text


async def test_a_tap_ten_pixels_off_a_menus_row_is_for_that_row():
    async with on_a_phone() as game:
        for index, item in enumerate(game.page.menu.items()):
            y = game.page.menu.region.y + 2 * index
            assert item.label in game.text.split("\n")[y]
            cells = (cell_meant(game.page, Tap(8 + dx, y + 0.5 + dy)) for dx, dy in MISSES)
            assert {cell.y for cell in cells} == {y}


async def test_a_list_is_dragged_and_nothing_in_it_is_chosen():
    async with on_a_phone("layouts", "edit", size=SIDEWAYS) as game:
        await tap_on(game, "Menu")
        assert "Leave" not in game.text
        await send(game, Drag(40, 10, 0, -40))
        assert "Leave" in game.text and len(game.app.pages) == 2


@pytest.mark.parametrize("cell", [CELL, None])
async def test_a_pinched_board_keeps_its_place_under_the_fingers_and_can_be_dragged(cell):
    async with on_a_phone(*DEAL, cell=cell) as game:
        board, top = game.page.board_widget, len(DRAGON.slots) - 1
        x, y = game.cell_of(top)
        width = board.painter.box(top).width
        await send(game, Drag(x, y, 0, 0, 2.0))
        assert board.painter.box(top).width > 1.5 * width
        assert board.tile_at(x, y) == top
        await send(game, Drag(x, y, 5, -4))
        assert board.tile_at(x + 5, y - 4) == top
        await send(game, Drag(x, y, 0, 0, 0.1))
        assert game.cell_of(top) == (x, y)


@pytest.mark.parametrize("in_a_match", [False, True])
async def test_a_row_that_would_destroy_takes_a_second_tap(in_a_match):
    field = parse_position("1 YB GP GR" + " -" * 13)
    start = MopedGame(7, field, field)
    start = Match.starting_with(start, "human") if in_a_match else start
    async with on_a_phone(lambda app: app.play(app.player.begin(start))) as game:
        view = game.page.fields[0] if in_a_match else game.page.view
        if in_a_match:
            await game.press("p")
        wasted = []
        for row in (0, 1, 2, 1, 1):
            lane = Geometry.fitting(*view.size, CELL).lane(row)
            await send(game, Tap(lane.x + lane.width / 2, view.region.y + lane.y + lane.height / 2))
            wasted.append(view._scene().field.wasted)
        assert wasted == [0, 0, 0, 0, 2]


@pytest.mark.parametrize("name", ["dragon", "moped"])
async def test_a_tap_anywhere_on_the_board_ends_a_pause(name):
    async with on_a_phone(name, "--deal", 7) as game:
        await tap_on(game, "Pause")
        assert game.page.model.paused and "Tap" in game.text
        await send(game, Tap(1.5, 1.5))
        assert not game.page.model.paused


async def test_the_page_is_told_of_a_field_only_while_one_is_on_show():
    async with on_a_phone(*DEAL) as game:
        assert touchables(game.page, game.app.look).keys() == {"picture"}
        await game.press("v")
        assert touchables(game.page, game.app.look)["field"]["wanted"]
        game.app.call_later(retype, game.page, "Tea\x1b[2J\ttime" + "!" * 99)
        await game.press()
        assert game.page.field.value.startswith("Tea[2J time!")
        assert len(game.page.field.value) == game.page.field.max_length


@pytest.mark.parametrize(
    "report",
    [
        ["tap", [1]],
        ["tap", ["1", 2]],
        ["tap", [math.nan, 2]],
        ["tap", None],
        ["drag", [1, 2, 3, math.inf, 1]],
        ["drag", [1, 2, 3, 4, 0]],
    ],
)
def test_a_malformed_gesture_is_dropped(report):
    assert gesture_from(report) is None


async def test_a_gesture_outside_the_window_does_nothing():
    async with on_a_phone(*DEAL) as game:
        before = game.text
        for gesture in (Tap(-3, 5), Tap(500, 500), Drag(-9, 900, 4, 4)):
            await send(game, gesture)
        assert game.text == before


def test_a_turned_layout_keeps_each_tiles_number_and_what_lies_on_it():
    turned = quarter_turned(DRAGON)
    assert (turned.width, turned.height) == (DRAGON.height, DRAGON.width)
    assert turned.blockers.above == DRAGON.blockers.above


@pytest.mark.parametrize(("setting", "turns"), [("auto", True), ("never", False)])
async def test_the_arrows_and_the_rules_follow_the_turn(setting, turns, home):
    stock(home, f'turn_board = "{setting}"\n', records=False)
    async with playing(*DEAL, size=(44, 30)) as game:
        board, model = game.page.board_widget, game.page.model
        assert (board.painter.width < 44) == turns
        for key, axis, sign in (("right", 0, 1), ("down", 1, 1), ("left", 0, -1), ("up", 1, -1)):
            before = board.painter.box(model.cursor)
            await game.press(key, key)
            assert sign * (board.painter.box(model.cursor)[axis] - before[axis]) > 0
        await game.press("?")
        assert ("downwards" in game.text) == turns


@pytest.mark.parametrize("size", [UPRIGHT, SIDEWAYS])
async def test_taps_ten_pixels_off_the_editors_dots_each_place_a_tile_there_and_remove_only_that(size):
    async with on_a_phone("layouts", "edit", size=size) as game:
        table, editing = game.page.table, game.page.editing
        assert table.sheet and table.turned == (size == UPRIGHT)
        assert table.painter.shape.width >= (34 if table.turned else 24)
        line = [(x, 0) for x in range(-9, 11, 2)] if table.turned else [(1, y) for y in range(-10, 10, 2)]

        async def tap_near(place, miss):
            x, y = table.cell_of(*place)
            await send(game, Tap(x + miss[0], y + miss[1]))

        for place, miss in zip(line, MISSES * 2, strict=False):
            await tap_near(place, miss)
        assert editing.draft.tiles == {(x, y, 0) for x, y in line}
        for place, miss in zip(line[::2], MISSES[2::4] * 3, strict=False):
            await tap_near(place, miss)
        assert editing.draft.tiles == {(x, y, 0) for x, y in line[1::2]}


async def test_a_finger_can_place_a_tile_between_the_dots_and_the_turned_table_follows_the_arrows():
    async with on_a_phone("layouts", "edit") as game:
        table, editing = game.page.table, game.page.editing
        await tap_on(game, "Menu")
        await tap_on(game, "between the dots")
        await send(game, Tap(*table.cell_of(0, 1)))
        assert editing.draft.tiles == {(0, 1, 0)}
        before = table.cell_of(*editing.cursor[:2])
        await game.press("right", "down")
        after = table.cell_of(*editing.cursor[:2])
        assert after[0] > before[0] and after[1] > before[1]


async def test_a_page_that_was_covered_while_the_phone_turned_has_its_buttons_at_the_side():
    async with on_a_phone(*DEAL) as game:
        await game.press("?")
        await game.resize(*SIDEWAYS)
        await tap_on(game, "Done")
        await game.wait_for("Backup")
        (x, y), (below_x, below_y) = where("Help", game.text), where("Menu", game.text)
        assert x == below_x and y < below_y


async def test_a_games_whole_menu_shows_on_a_phone_held_sideways():
    async with on_a_phone(*DEAL, size=SIDEWAYS) as game:
        await tap_on(game, "Menu")
        assert all(item.label in game.text for item in game.page.menu.items())


async def test_the_editors_menu_leaves_out_what_a_finger_has_on_the_bar():
    async with on_a_phone("layouts", "edit") as game:
        await tap_on(game, "Menu")
        labels = [item.label for item in game.page.menu.items()]
        assert len(labels) <= 10 and "Undo" not in labels and "Redo" in labels
