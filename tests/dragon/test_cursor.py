from hypothesis import given, settings
from hypothesis import strategies as st

from dragonbee.dragon.board import visible_tiles
from dragonbee.dragon.layout import DRAGON
from dragonbee.dragon.screens.cursor import DIRECTIONS, CursorMap
from tests.support.dragon import board_of, boards, solved_deal


def reached_from(steps, start):
    seen = [(start, None)]
    for tile, came_from in seen:
        onward = {(steps.step(tile, direction, came_from), tile) for direction in DIRECTIONS}
        seen += [stance for stance in onward if stance[0] != tile and stance not in seen]
    return {tile for tile, _ in seen}


def walk(start, direction, count):
    steps, came_from, tile, path = CursorMap(solved_deal(1)[0]), None, DRAGON.slots.index(start), []
    for _ in range(count):
        came_from, tile = tile, steps.step(tile, direction, came_from)
        path.append(DRAGON.slots[tile][:2])
    return path


@settings(max_examples=150)
@given(boards(), st.randoms(use_true_random=False))
def test_every_visible_tile_can_be_reached_in_any_shape(board, random):
    steps = CursorMap(board)
    assert set(board.free) <= set(steps.tiles)
    assert reached_from(steps, random.choice(steps.tiles)) == set(steps.tiles)


def test_every_visible_tile_can_be_reached_all_through_a_game():
    board, moves = solved_deal(1)
    for pair in moves:
        steps = CursorMap(board)
        assert steps.prepare()
        assert reached_from(steps, pair[0]) == set(steps.tiles)
        board = board.without(*pair)


def test_the_cursor_keeps_its_row_over_the_top_tile():
    assert walk((12, 8, 3), "right", 3) == [(13, 7), (14, 8), (16, 8)]
    assert walk((12, 6, 3), "right", 3) == [(13, 7), (14, 6), (16, 6)]
    assert walk((14, 6, 3), "down", 3) == [(13, 7), (14, 8), (14, 10)]


def test_the_cursor_stops_at_the_head_and_the_tail():
    assert walk((24, 8, 0), "right", 3) == [(26, 7), (28, 7), (28, 7)]
    assert walk((2, 6, 0), "left", 2) == [(0, 7), (0, 7)]


def test_a_tile_under_four_others_is_not_visible():
    above = {(x, y, 1): "b1" for x in (0, 2) for y in (0, 2)}
    assert sorted(visible_tiles(board_of({(1, 1, 0): "b2", (8, 1, 0): "b2", **above}))) == [1, 2, 3, 4, 5]


def test_tab_visits_every_free_tile_and_comes_round():
    board = solved_deal(1)[0]
    steps, seen = CursorMap(board), [board.free[0]]
    for _ in board.free:
        seen.append(steps.next_free(seen[-1], 1))
    assert (sorted(seen[1:]), seen[-1]) == (list(board.free), seen[0])
    assert steps.next_free(seen[5], -1) == seen[4]
