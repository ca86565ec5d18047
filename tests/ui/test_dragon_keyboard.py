import math
import random
import re
from string import ascii_uppercase

import pytest

from dragonbee.dragon.board import Board
from dragonbee.dragon.events import Take
from dragonbee.dragon.layout import MAX_TILES, Layout
from dragonbee.dragon.screens.cursor import DIRECTIONS, CursorMap
from dragonbee.dragon.screens.key_labels import relabelled
from dragonbee.dragon.screens.model import DragonModel
from dragonbee.dragon.solver.solve import solve
from tests.support.app import playing
from tests.support.dragon import KEY_OF, board_of, keys_for, opening, row_of, solved_deal
from tests.support.friends import dragon_win
from tests.support.labels import keys_to_win
from tests.support.sessions import Headless


async def test_labels_win_a_game_in_two_keys_a_pair_and_stay_with_their_tiles():
    async with playing("dragon", "--deal", 1) as game:
        model = game.page.model
        await game.press("j")
        for pair in solve(model.board).moves:
            before = model.labels
            assert sorted(before) == sorted(model.board.free)
            await game.press(*(before[tile] for tile in pair))
            assert all(before.get(tile, label) == label for tile, label in model.labels.items())
        assert model.game.finished


async def test_backspace_backs_up_and_letters_are_no_commands_until_escape():
    async with playing(opening(row_of("b1 b2 b2 b1"))) as game:
        model = game.page.model
        await game.press(*"jabh")
        assert (model.board.count, model.game.hints) == (2, 0)
        await game.press("backspace", "escape", "h")
        assert (model.board.count, model.labels, model.game.hints) == (4, {}, 1)


async def test_cleared_help_comes_back_for_nothing_and_slips_cost_nothing():
    async with playing("dragon", "--deal", 1) as game:
        model = game.page.model
        await game.press("h")
        pair = model.hint
        await game.press("left", "h", "space")
        assert (model.hint, model.selected) == (pair, pair[0])
        await game.press("tab")
        assert model.board.matches(pair[0], model.cursor)
        await game.press(*"znwn")
        assert (model.game.penalty, model.game.rewinds) == (30, 0)


async def test_an_arrow_is_undone_by_the_opposite_arrow():
    async with playing("dragon", "--deal", 1) as game:
        model, chance = game.page.model, random.Random(1)
        for _ in range(500):
            there, back = chance.sample(chance.choice([("left", "right"), ("up", "down")]), 2)
            start = model.cursor
            model.step(there)
            if model.cursor != start:
                model.step(back)
                assert model.cursor == start
                model.step(there)


def test_a_game_can_be_won_by_arrows_even_where_the_only_way_on_is_back(home):
    board, moves = solved_deal(20261229)
    model = DragonModel(Headless(home).on(board))
    direction_of = {key: direction for direction, key in KEY_OF.items()}
    for keys in keys_for(board, moves):
        pair = []
        for key in keys:
            pair.append(model.cursor) if key == " " else model.step(direction_of[key])
        model.session.do(Take(*pair))
        model.mirror()
    assert model.game.finished


def test_undoing_arrows_cuts_off_no_tile_of_an_odd_shape(home):
    board = board_of({(x, y, 0): "b1" for x, y in [(5, 0), (0, 1), (10, 3), (2, 4), (0, 6), (6, 6)]})
    steps, model = CursorMap(board), DragonModel(Headless(home).on(board))
    assert not all(steps.reaches_onward(model.cursor, tile) for tile in steps.tiles)
    chance, visited = random.Random(1), set()
    for _ in range(300):
        model.step(chance.choice(list(DIRECTIONS)))
        visited.add(model.cursor)
    assert visited == set(steps.tiles)


async def test_tab_goes_to_each_free_twin_first_and_then_to_the_rest():
    async with playing(opening(row_of("b1 d1", "d1 b1", "c1 b1 c1", "b1"))) as game:
        await game.click(*game.cell_of(0))
        visited = []
        for _ in range(7):
            await game.press("tab")
            visited.append(game.page.model.cursor)
        assert visited == [3, 7, 1, 2, 4, 6, 0]


def test_every_tile_of_the_largest_layout_can_have_a_label_that_begins_no_other():
    layout = Layout.of("", [(x, y, 0) for x in range(0, 72, 3) for y in range(0, 48, 2)])
    labels = set(relabelled({}, Board(layout, ("b1",) * MAX_TILES)).values())
    assert len(labels) == MAX_TILES
    assert not any(label[0] in labels for label in labels if len(label) > 1)


async def test_labels_run_on_into_two_keys():
    board = board_of({(x, y, 0): "b1" for x in range(0, 24, 3) for y in range(0, 16, 2)})
    async with playing(opening(board)) as game:
        model = game.page.model
        await game.press("j")
        assert "+d" in game.text
        await game.press("a", "+", "backspace", "+", "d")
        assert [tile for tile, face in enumerate(model.board.faces) if face == "--"] == [0, 38]


def test_labels_need_no_shift_are_never_alike_and_take_two_keys_only_while_they_must():
    won = dragon_win().game
    board, labels = won.deal.board, {}
    for pair in won.log[:-1]:
        board = board.without(*pair)
        before, labels = labels, relabelled(labels, board)
        assert not set("".join(labels.values())) & {"l", *ascii_uppercase}
        assert sum(len(label) > 1 for label in labels.values()) == max(len(labels) - 35, 0)
        assert all(labels.get(tile, label) == label for tile, label in before.items() if len(label) == 1)
    crowded = {board.free[0]: "+a"}
    assert len(relabelled(crowded, board)[board.free[0]]) == 1


async def test_a_label_too_many_at_a_dead_end_is_no_command(monkeypatch):
    monkeypatch.setattr("dragonbee.ui.shell.guards.QUIET_SECONDS", math.inf)
    async with playing(opening(row_of("b1 d1 b1 d1", "b1", "b1"))) as game:
        await game.press(*"jcdazw")
        assert ("No moves left" in game.text, game.page.guard is not None) == (True, True)
        await game.press("escape", "backspace")
        assert (game.page.model.game.done, game.page.model.game.penalty) == (0, 0)


async def test_counts_give_free_and_left_and_close_with_their_key():
    async with playing(opening(row_of("b1 d1 b1 d1", "f1 f2")), size=(44, 30)) as game:
        await game.press("c")
        assert re.search(r"1 +1/2 +1/2 +- +north wind +-", game.text)
        assert "flowers 2/2*" in game.text
        await game.press("c")
        assert "flowers" not in game.text


@pytest.mark.slow
@pytest.mark.parametrize("outlet", ["text", "kitty"])
def test_a_whole_game_by_labels_read_off_a_terminal(outlet):
    assert keys_to_win(1, outlet) <= 2.3 * 72
