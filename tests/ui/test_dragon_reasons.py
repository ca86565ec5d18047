import random

import pytest

from dragonbee.dragon.board import Board
from dragonbee.dragon.knot import explain, find_knot, of_kinds
from dragonbee.dragon.layout import Layout
from dragonbee.dragon.screens.counts import count_lines
from dragonbee.dragon.tiles import GONE
from tests.support.dragon import board_of, row_of


def test_a_buried_twin_is_named_and_called_bad_luck():
    board = board_of({(0, 0, 0): "b1", (0, 0, 1): "b1", (4, 0, 0): "d1", (8, 0, 0): "d1"})
    words = explain(board, board, find_knot(board))
    assert "1 bamboo (layers 1, 2)" in words
    assert "Bad luck" in words


def test_crossed_tiles_in_sight_are_no_bad_luck():
    board = row_of("b1 d1 b1 d1")
    assert find_knot(board) == (0, 1, 2, 3)
    assert "luck" not in explain(board, board, find_knot(board))
    assert count_lines(board)[1].split()[:4] == ["1", "1/2", "1/2", "---"]


@pytest.mark.parametrize("seed", range(3))
def test_no_order_of_moves_takes_a_tile_of_a_knot_even_with_other_kinds_gone(seed):
    chance, found = random.Random(seed), 0
    layout = Layout.of("", [(x, y, z) for x in range(0, 8, 2) for y in (0, 2) for z in (0, 1)])
    for _ in range(100):
        faces = ["b1"] * 4 + ["b2", "b3", "b4", "b5", "b6", "b7"] * 2
        board = Board(layout, tuple(chance.sample(faces, 16)))
        knot = find_knot(board)
        found += bool(knot)
        kept = of_kinds(board, knot)
        waiting = [Board(layout, tuple(f if t in kept else GONE for t, f in enumerate(board.faces)))]
        while waiting:
            now = waiting.pop()
            assert not any(tile in knot for pair in now.pairs for tile in pair)
            waiting += [now.without(*pair) for pair in now.pairs]
    assert found > 10
