from collections import Counter

import pytest

from dragonbee.core.rng import Rng
from dragonbee.dragon.board import Board
from dragonbee.dragon.dealing import dealt_board
from dragonbee.dragon.layout import DRAGON
from dragonbee.dragon.solver.advice import carry_over, last_winnable, shuffle, winning_pairs
from dragonbee.dragon.solver.solve import solve
from dragonbee.dragon.tiles import KIND_OF
from tests.support.positions import block, can_be_won, heap, played, random_game, row, scattered, wins


def small_boards(seed, count):
    rng = Rng(seed)
    return [scattered(rng, heap(rng, 10 + 2 * rng.below(4))) for _ in range(count)]


def test_winning_pairs_are_exactly_the_moves_that_keep_the_win():
    traps = 0
    for board in small_boards("pairs", 200):
        verdict, lines, undecided = winning_pairs(board)
        assert set(lines) == {pair for pair in board.pairs if can_be_won(board.without(*pair))}
        assert (verdict, undecided) == ("solvable" if lines else "unsolvable", ())
        assert all(line[0] == pair and wins(board, line) for pair, line in lines.items())
        traps += 0 < len(lines) < len(board.pairs)
    assert traps > 10


def test_moves_that_time_ran_out_on_are_called_neither_winning_nor_losing():
    board = dealt_board(DRAGON, 12)
    assert winning_pairs(board, stop=lambda: True) == ("unknown", {}, board.pairs)
    calls = []
    solve(board, stop=lambda: calls.append(None))
    answers = iter([False] * len(calls))
    hurried = winning_pairs(board, stop=lambda: next(answers, True))
    assert hurried.verdict == "solvable"
    assert hurried.undecided
    assert set(hurried.lines) <= set(winning_pairs(board).lines) <= {*hurried.lines, *hurried.undecided}


@pytest.mark.parametrize("deals", [3, pytest.param(50, marks=pytest.mark.slow)])
def test_following_help_from_the_first_move_wins(deals):
    """Each move is the first of a fresh search, so no move rests on an earlier answer."""
    for number in range(1, deals + 1):
        board = dealt_board(DRAGON, number)
        while board.present:
            board = played(board, solve(board).moves[:1] or [(0, 0)])


def test_following_any_of_the_helps_moves_wins():
    rng, board = Rng("any"), dealt_board(DRAGON, 2)
    while board.present:
        board = played(board, [rng.choice(list(winning_pairs(board).lines))])


def test_a_line_carries_over_a_move_that_is_in_it_or_is_safe():
    cases = Counter()
    for board in small_boards("carry", 300):
        line = solve(board).moves
        for pair in board.pairs if line else ():
            kind = KIND_OF[board.faces[pair[0]]]
            safe = all(tile in board.free for tile, face in enumerate(board.faces) if KIND_OF[face] == kind)
            rest = carry_over(line, board, pair[::-1])
            assert wins(board, (pair, *rest)) if rest is not None else not (safe or pair in line)
            cases["in line" if pair in line else "safe" if safe else rest is None] += 1
    assert set(cases) == {"in line", "safe", True, False}


def test_nothing_carries_over_an_illegal_move_or_from_another_boards_line():
    board = row("b1 b2 b3 b3 b2 b1")
    line = solve(board).moves
    assert carry_over(line, board, (0, 5)) == ((1, 4), (2, 3))
    assert carry_over(line, board, (1, 4)) is None
    assert carry_over(line, row("b1 b2 b3 b2 b3 b1"), (0, 5)) is None
    assert carry_over(line[:2], board, (0, 5)) is None


def test_last_winnable_agrees_with_exhaustive_search_across_shuffles():
    rng, seen = Rng("rewind"), Counter()
    for board in small_boards("games", 200):
        boards = random_game(rng, board)
        for _ in range(rng.below(3)):
            faces = iter(rng.shuffled(face for face in boards[-1].faces if face != "--"))
            mixed = tuple(face if face == "--" else next(faces) for face in boards[-1].faces)
            boards += random_game(rng, Board(board.layout, mixed))
        expected = max((at for at, one in enumerate(boards) if can_be_won(one)), default=None)
        verdict, done, line = last_winnable(boards)
        assert (verdict, done) == ("unsolvable" if expected is None else "solvable", expected)
        assert done is None or wins(boards[done], line)
        seen[verdict] += 1
    assert min(seen["solvable"], seen["unsolvable"]) > 20


def test_last_winnable_tells_unknown_from_never():
    assert last_winnable([row("b1 b2 b1 b2")]) == ("unsolvable", None, ())
    assert last_winnable([row("b1 b2 b1 b2")], stop=lambda: True) == ("unknown", None, ())


def test_a_shuffle_at_a_dead_end_keeps_the_faces_and_can_be_won():
    rng, rescued = Rng("dead ends"), 0
    for number in range(1, 21):
        stuck = random_game(rng, dealt_board(DRAGON, number))[-1]
        if stuck.count > 20:
            board, line, reason = shuffle(stuck, number)
            assert board.is_shuffle_of(stuck)
            assert wins(board, line)
            assert not reason
            assert shuffle(stuck, number).board == board != shuffle(stuck, number + 1).board
            assert wins(*shuffle(stuck, number, stop=lambda: True)[:2])
            rescued += 1
    assert rescued > 10


@pytest.mark.parametrize(
    ("position", "why"),
    [
        ("b1 -- b1 -- -- --", "one on the other"),
        ("b1 b2 b2 -- b1 --", "one stack"),
        ("-- -- -- -- -- --", "no tiles"),
    ],
)
def test_a_shuffle_that_cannot_help_says_why(position, why):
    board, line, reason = shuffle(Board.parse(block(2, 1, 3), position), 1)
    assert (board, line) == (None, ())
    assert why in reason
