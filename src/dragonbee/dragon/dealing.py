"""Numbered deals. With its layout, a number names one board for good."""

from collections.abc import Callable

from dragonbee.core.deal_numbers import MAX_DEAL
from dragonbee.core.rng import Rng
from dragonbee.dragon.board import Board
from dragonbee.dragon.game import GRADES, Deal
from dragonbee.dragon.layout import Layout
from dragonbee.dragon.solver.arranging import Arrangement, arrange, clearing_order
from dragonbee.dragon.solver.random_play import random_share
from dragonbee.dragon.solver.structure import Structure, kinds_of, structure_of
from dragonbee.dragon.tiles import faces_for
from dragonbee.errors import DragonbeeError

EASY_FROM = 0.15
HARD_BELOW = 0.01
"""Shares of games that random play wins."""

_STEPS_TO_FIND_A_GRADE = 1_200_000
_GAMES_TO_GRADE = 60
"""What grading is charged, in the games that `arrange` counts."""


def check_clearable(layout: Layout) -> None:
    """Raises unless some deal of the layout can be won."""
    try:
        clearing_order(_structure(layout))
    except DragonbeeError as error:
        raise DragonbeeError(f"no deal can clear the layout: {error.cause}") from None


def deal(layout: Layout, number: int) -> Deal:
    """A board that can be won, with its grade."""
    board = dealt_board(layout, number)
    return Deal(board, number, grade_of(board))


def dealt_board(layout: Layout, number: int) -> Board:
    check_clearable(layout)
    return Board(layout, _arrangement(layout, number).faces)


def unchecked_deal(layout: Layout, number: int) -> Deal:
    """A plain shuffle that may be impossible. It has no grade, which would give that away."""
    check_clearable(layout)
    faces = Rng("dragon unchecked", number).shuffled(faces_for(len(layout.slots)))
    return Deal(Board(layout, tuple(faces)), number, checked=False)


def deal_of_grade(layout: Layout, grade: str, start_number: int) -> Deal:
    """The first deal of the grade from that number on. If none comes soon, the nearest grade that did."""
    check_clearable(layout)
    passed_over, number, steps = [], start_number, 0
    while steps < _STEPS_TO_FIND_A_GRADE:
        arrangement = _arrangement(layout, number)
        board = Board(layout, arrangement.faces)
        dealt = Deal(board, number, grade_of(board))
        if dealt.grade == grade:
            return dealt
        passed_over.append(dealt)
        steps += arrangement.steps + _GAMES_TO_GRADE * max(board.count, 144)
        number = number % MAX_DEAL + 1
    return min(passed_over, key=lambda other: abs(GRADES.index(other.grade) - GRADES.index(grade)))


def grade_of(board: Board) -> str:
    share = random_share(structure_of(board.layout, board.present), kinds_of(board.faces))
    return "easy" if share >= EASY_FROM else "normal" if share >= HARD_BELOW else "hard"


def _arrangement(layout: Layout, number: int) -> Arrangement:
    return arrange(_structure(layout), faces_for(len(layout.slots)), Rng("dragon", number))


def _structure(layout: Layout) -> Structure:
    return structure_of(layout, (1 << len(layout.slots)) - 1)


_TILES_TO_DEAL = 144 * 100


def grades_of(layout: Layout, stop: Callable[[], bool] = lambda: False) -> list[str]:
    """Those among its first deals, easiest first."""
    found = set()
    for number in range(1, _TILES_TO_DEAL // max(len(layout.slots), 144) + 1):
        found.add(deal(layout, number).grade)
        if len(found) == len(GRADES) or stop():
            break
    return [grade for grade in GRADES if grade in found]
