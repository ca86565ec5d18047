from collections import Counter
from itertools import count

import pytest

from dragonbee.core.rng import Rng
from dragonbee.dragon.board import Board
from dragonbee.dragon.dealing import dealt_board, unchecked_deal
from dragonbee.dragon.layout import DRAGON
from dragonbee.dragon.solver.arranging import build
from dragonbee.dragon.solver.solve import UNKNOWN, Search, solve
from dragonbee.dragon.solver.structure import never, structure_of
from tests.support.positions import block, can_be_won, heap, random_game, row, scattered, wins
from tests.support.shared import shared


def search_alone(board):
    """Without the short searches, which would otherwise win most small boards before the search began."""
    rounds = Search(board)
    while (solution := rounds.play_round(never)) == UNKNOWN:
        pass
    return solution


def compare_with_exhaustive_search(seed, boards, sizes, most_tiles):
    rng, verdicts = Rng(seed), Counter()
    for _ in range(boards):
        board = scattered(rng, heap(rng, 4 + 2 * rng.below(most_tiles // 2 - 1)), sizes)
        expected = "solvable" if can_be_won(board) else "unsolvable"
        for verdict, moves in (solve(board), search_alone(board)):
            assert verdict == expected, (board.layout.slots, str(board))
            assert verdict == "unsolvable" or wins(board, moves)
        verdicts[expected] += 1
    assert min(verdicts["solvable"], verdicts["unsolvable"]) > boards // 10


@pytest.mark.parametrize("sizes", [(4,), (2, 4, 4, 6, 8), (6,), (8, 10)], ids=str)
def test_agrees_with_exhaustive_search(sizes):
    compare_with_exhaustive_search("quick", 500, sizes, 18)


@pytest.mark.slow
@pytest.mark.parametrize("sizes", [(4,), (2, 4, 4, 6, 8), (6, 8)], ids=str)
def test_agrees_with_exhaustive_search_on_larger_heaps(sizes, monkeypatch):
    # Short rounds bring restarts and focusing into searches as small as these.
    monkeypatch.setattr("dragonbee.dragon.solver.solve._GAMES_A_ROUND", 1)
    compare_with_exhaustive_search("slow", 700, sizes, 22)


@pytest.mark.parametrize("boards", [12, pytest.param(400, marks=pytest.mark.slow)])
def test_no_lesson_hides_a_planted_win(boards):
    """Boards too large for the referee, where the search meets many dead ends with kinds of every size."""
    rng = Rng("planted")
    for _ in range(boards):
        layout = rng.choice([block(16, 4, 1), block(4, 2, 8), block(8, 2, 4)])
        mixed = scattered(rng, layout, (4, 4, 6, 8))
        board = Board(layout, build(structure_of(layout, mixed.present), mixed.faces, rng)[0])
        assert wins(board, search_alone(board).moves)


@pytest.mark.parametrize(
    ("name", "every"),
    [
        ("deals", 20),
        ("midgames", 3),
        pytest.param("deals", 1, marks=pytest.mark.slow),
        pytest.param("midgames", 1, marks=pytest.mark.slow),
    ],
)
def test_corpus(name, every):
    for line in shared(f"data/dragon-{name}.txt").read_text().splitlines()[::every]:
        expected, position = line.split(maxsplit=1)
        board = Board.parse(DRAGON, position)
        verdict, moves = solve(board)
        assert verdict == expected
        assert verdict == "unsolvable" or wins(board, moves)


def test_agrees_with_exhaustive_search_late_in_real_games():
    rng, verdicts = Rng("late"), Counter()
    for number in range(1, 60):
        board = random_game(rng, unchecked_deal(DRAGON, number).board)[-4:][0]
        if len(board.pairs) > 4:
            continue
        verdict = solve(board).verdict
        assert (verdict == "solvable") == can_be_won(board)
        verdicts[verdict] += 1
    assert len(verdicts) == 2


def test_an_empty_board_is_won():
    assert solve(row("-- --")) == ("solvable", ())


def test_any_flower_matches_any_flower_and_no_season():
    assert solve(row("f1 s1 s4 f3")) == ("solvable", ((0, 3), (1, 2)))
    assert solve(row("f1 s1 f3 s4")).verdict == "unsolvable"


def test_two_stacked_twins_are_lost():
    assert solve(Board.parse(block(1, 1, 2), "b1 b1")).verdict == "unsolvable"


@pytest.mark.parametrize("layout", [DRAGON, block(12, 12, 4)], ids=["144", "576"])
def test_stopping_gives_unknown(layout):
    assert solve(dealt_board(layout, 1), stop=lambda: True) == UNKNOWN


def test_an_early_stop_never_turns_a_win_into_a_loss():
    board, verdicts = dealt_board(DRAGON, 12), set()
    for patience in (0, 1, 2, 5, 20, 21, 50, 10_000):
        calls = count()
        verdicts.add(solve(board, stop=lambda calls=calls, most=patience: next(calls) >= most).verdict)
    assert verdicts == {"unknown", "solvable"}


def test_the_largest_board_is_solved():
    board = dealt_board(block(12, 12, 4), 1)
    assert wins(board, solve(board).moves)


def test_a_large_board_of_one_kind_is_solved():
    board = Board(block(12, 12, 4), ("b1",) * 576)
    assert wins(board, solve(board).moves)
