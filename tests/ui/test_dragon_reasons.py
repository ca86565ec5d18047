from itertools import product

import pytest

from dragonbee.dragon.board import visible_tiles
from dragonbee.dragon.drawing.cutaway import cut_away
from dragonbee.dragon.drawing.pictures.board import PicturePainter
from dragonbee.dragon.layout import DRAGON, Layout
from dragonbee.dragon.screens.strategy import TIPS
from dragonbee.dragon.solver.advice import winning_pairs
from dragonbee.dragon.solver.why_lost import why_lost
from tests.support.app import playing
from tests.support.dragon import board_of, opening, row_of
from tests.support.looks import look_of
from tests.support.reasons import check_reason, losing_move

# Taking the two lone tiles leaves a 1 bamboo on its twin.
BURIED = board_of({(0, 0, 0): "b1", (0, 0, 1): "b1", (4, 0, 0): "b1", (8, 0, 0): "b1"})


def reason_for(board, *pair):
    reason = why_lost(board, board.without(*pair))
    check_reason(board, board.without(*pair), reason)
    return reason


def test_a_buried_twin_is_named_and_called_bad_luck():
    reason = reason_for(BURIED, 1, 2)
    assert reason.words == (
        "Now the last two tiles of 1 bamboo can never pair: one lies under the other. "
        "Bad luck: one of them could not be seen."
    )
    assert reason[1:] == ((0, 3), (0,))


def test_crossed_tiles_in_sight_are_no_bad_luck_even_with_others_between():
    reason = reason_for(row_of("f1 c1 dr c2 f2 c3 dr", "f3", "f4", "c1 c1", "c1", "c2", "c3"), 7, 8)
    assert reason.words.startswith("Now the last two flowers and the last two red dragons block each other")
    assert reason[1:] == ((0, 2, 4, 6), (2, 4))


def test_a_hidden_tile_that_changes_nothing_is_no_excuse():
    stairs = {(x, 0, x): "b1" for x in range(3)}
    rest = {(8, 0, 0): "b1", (8, 0, 1): "c1", (12, 0, 0): "c1", (0, 4, 0): "b1", (4, 4, 0): "b1"}
    board = board_of({**stairs, **rest})
    reason = reason_for(board, 3, 4)
    assert (1 in reason.tiles, 1 in visible_tiles(board)) == (True, False)
    assert reason.held and "Bad luck" not in reason.words


def test_every_reason_in_some_lost_games_agrees_with_the_rules_and_can_all_be_seen():
    layout = Layout.of(
        "", [slot for slot in DRAGON.slots if 10 <= slot.x <= 16 and 4 <= slot.y <= 10 and slot.z < 4]
    )
    short = set()
    for before, after in filter(None, (losing_move(layout, number) for number in range(1, 41))):
        reason = why_lost(before, after)
        check_reason(before, after, reason)
        short.add(bool(reason.held))
        dug, tile_of = cut_away(before, reason.tiles)
        assert set(tile_of.values()) <= set(visible_tiles(dug))
        assert all(dug.faces[tile_of[tile]] == before.faces[tile] for tile in reason.tiles)
    assert short == {True, False}


@pytest.mark.parametrize(("x", "y"), list(product((-1, 0, 1), repeat=2)))
def test_the_lean_of_a_pile_in_pictures_hides_no_tile_that_was_dug_out(x, y):
    board = board_of({(4, 4, 0): "b1", (4 + x, 4 + y, 4): "b1", (0, 0, 0): "c1", (8, 18, 0): "c1"})
    dug, tile_of = cut_away(board, (1, 3))
    painter = PicturePainter(dug.layout, 80, 30, look_of()._replace(cell=(10, 20)))
    left, top, width, height = painter.box(tile_of[1])
    cells = product(range(left, left + width), range(top, top + height))
    assert sum(painter.tile_at(dug, *cell) == tile_of[1] for cell in cells) >= width * height / 3


@pytest.mark.parametrize("size", [(80, 24), (80, 20), (44, 30)])
async def test_looking_inside_shows_the_buried_tile_as_held(size):
    async with playing(opening(BURIED), size=size) as game:
        for tile in (1, 2):
            await game.click(*game.cell_of(tile))
        await game.stop_playing()
        await game.click_on("Show the move that lost")
        assert ("seen." in game.text, "!" in game.text) == (True, False)
        await game.click_on("Look inside")
        assert ("slid apart" in game.text, game.text.count("!") > 1) == (True, True)


@pytest.mark.parametrize("tip", TIPS, ids=lambda tip: tip.heading)
def test_the_strategy_lights_moves_that_win(tip):
    lit = {pair for pair in tip.board.pairs if set(pair) <= set(tip.lit)}
    assert lit and lit <= set(winning_pairs(tip.board).lines)
    assert len(tip.lit) == 4 or set(tip.board.pairs) - set(winning_pairs(tip.board).lines)
