"""The stages are data, and this is their check. It uses rules of its own wherever they are short."""

from functools import cache
from itertools import combinations

import pytest

from dragonbee.dragon.fair.sweeps import moves_of, safe_path
from dragonbee.dragon.game import GRADES
from dragonbee.dragon.layouts.library import built_in_entries
from dragonbee.dragon.screens.turning import _FITS_A_PHONE
from dragonbee.dragon.solver.why_lost import why_lost
from dragonbee.dragon.tiles import KIND_OF
from dragonbee.dragon.tour.game import STAGES
from dragonbee.dragon.tour.stages import stage, stages
from dragonbee.dragon.tour.wording import LESSONS
from tests.support.dragon import legal_pairs
from tests.support.positions import wins

PUZZLES = [number for number in range(1, STAGES + 1) if number % 3]
WHOLE = range(3, STAGES + 1, 3)


def start(number):
    return stage(number).begin().board


@cache
def can_be_won(board):
    return not board.present or any(can_be_won(board.without(*pair)) for pair in legal_pairs(board))


def fewest_moves(board):
    return min((1 + fewest_moves(board.without(*pair)) for pair in legal_pairs(board)), default=0)


def after_wrong_moves(board):
    return [after for pair in legal_pairs(board) if not can_be_won(after := board.without(*pair))]


def test_every_built_in_layout_has_two_puzzles_and_then_a_whole_board():
    names = [each.layout_name for each in stages()]
    assert (len(names), names[::3], names[::3]) == (STAGES, names[1::3], names[2::3])
    assert sorted(names[::3]) == sorted(entry.name for entry in built_in_entries())
    assert [(bool(each.layers), bool(each.deal)) for each in stages()] == [
        (number in PUZZLES, number in WHOLE) for number in range(1, STAGES + 1)
    ]


def test_the_first_stages_teach_every_lesson_in_turn():
    assert [each.lesson for each in stages()] == [*LESSONS, *[""] * (STAGES - len(LESSONS))]


def test_no_two_puzzles_are_alike_and_they_grow():
    assert len({start(number).layout for number in PUZZLES[2:]}) > len(PUZZLES) - 6
    assert len(set(map(start, PUZZLES))) == len(PUZZLES)
    sizes = [start(number).count for number in PUZZLES if number > len(LESSONS)]
    assert sizes == sorted(sizes)


@pytest.mark.parametrize("number", PUZZLES)
def test_a_puzzle_is_small_and_shows_at_least_half_of_every_tile(number):
    layout = start(number).layout
    assert len(layout.slots) <= 24
    assert layout.width <= _FITS_A_PHONE
    assert layout.height <= 8
    for x, y, z in layout.slots:
        over = [(left, top) for left, top, layer in layout.slots if layer > z]
        quarters = [(x + across, y + down) for across in (0, 1) for down in (0, 1)]
        hidden = [(a, b) for a, b in quarters if any(0 <= a - p < 2 and 0 <= b - q < 2 for p, q in over)]
        assert len(hidden) <= 2


@pytest.mark.parametrize("number", PUZZLES[2:])
def test_one_first_move_wins_and_the_others_fail_late_for_a_short_reason(number):
    board = start(number)
    wrong = after_wrong_moves(board)
    assert len(wrong) == len(legal_pairs(board)) - 1 >= 2
    assert min(map(fewest_moves, wrong)) >= 2
    assert all(why_lost(board, after).held for after in wrong)
    assert safe_path(board), "Help could not say why its move is safe"


@pytest.mark.parametrize("number", [number for number in PUZZLES if number > len(LESSONS)])
def test_half_a_face_is_enough_since_no_two_kinds_share_a_suit(number):
    kinds = {KIND_OF[face] for face in start(number).faces if face[1].isdigit()}
    assert [pair for pair in combinations(kinds, 2) if pair[0][0] == pair[1][0]] == []


def test_the_first_puzzle_cannot_be_lost_and_has_both_reasons_for_not_being_free():
    board = start(1)
    assert {board.obstacle(tile).name for tile in range(board.count) if tile not in board.free} == {
        "COVERED",
        "HEMMED_IN",
    }
    assert fewest_moves(board) == board.count // 2


def test_the_lessons_go_wrong_in_the_ways_that_they_warn_of():
    def reasons(number):
        return [why_lost(start(number), after).words for after in after_wrong_moves(start(number))]

    assert (len(reasons(2)), can_be_won(start(2))) == (1, True)
    assert any("one lies under the other" in words for words in reasons(4))
    assert ["block each other" in words for words in reasons(5)] == [True, True]
    assert [len(safe_path(start(number))[0].kinds) for number in (7, 10)] == [1, 2]
    assert {"f", "s"} <= {KIND_OF[face] for face in start(8).faces}


def test_the_whole_boards_are_fair_and_go_from_easy_to_hard():
    deals = [stage(number).begin().deal for number in WHOLE]
    assert all(deal.fair and wins(deal.board, moves_of(safe_path(deal.board))) for deal in deals)
    steps = [(GRADES.index(deal.grade), deal.board.count) for deal in deals]
    assert (steps, steps[0][0], steps[-1][0]) == (sorted(steps), 0, 2)
