"""Numbered fair deals. With its layout, a number names one board for good."""

from functools import lru_cache

from dragonbee.core.deal_numbers import MAX_DEAL
from dragonbee.core.rng import Rng
from dragonbee.dragon.board import Board
from dragonbee.dragon.fair.building import build
from dragonbee.dragon.game import GRADES, Deal
from dragonbee.dragon.layout import Layout
from dragonbee.dragon.solver.structure import Stop, never
from dragonbee.dragon.tiles import GONE, faces_for
from dragonbee.errors import DragonbeeError

_STEPS = (360_000, 40_000, 40_000)
"""For the grade that is wanted, and for each easier one. They are counted, so that every machine agrees."""
_NUMBERS_TO_TRY = 3


def fair_deal(layout: Layout, number: int) -> Deal:
    """The numbers take the grades in turn. Where the shape cannot give that one, it is an easier one."""
    blank = Board(layout, faces_for(len(layout.slots)))
    board = fair_arrangement(blank, GRADES[(number - 1) % len(GRADES)], Rng("dragon fair", number))
    if board is None:
        raise DragonbeeError(f"the {layout.name} layout has no fair deal {number}; it has shuffled deals")
    return Deal(board[0], number, board[1], fair=True)


def fair_arrangement(board: Board, grade: str, rng: Rng, stop: Stop = never) -> tuple[Board, str] | None:
    """The same faces in the same slots, made fair; and its grade, which is that one or an easier one."""
    faces = [face for face in board.faces if face != GONE]
    for depth, steps in zip(range(GRADES.index(grade) + 1, 0, -1), _STEPS, strict=False):
        if built := build(board.layout, board.present, faces, depth, rng, steps, stop):
            return built, GRADES[depth - 1]
    return None


def fair_deal_of_grade(layout: Layout, grade: str, start_number: int) -> Deal:
    """The first of the grade from that number on. Raises if the layout has none."""
    first = start_number + (GRADES.index(grade) - start_number + 1) % len(GRADES)
    numbers = range(first, min(first + _NUMBERS_TO_TRY * len(GRADES), MAX_DEAL + 1), len(GRADES))
    # The lowest number of the grade comes last, so that whatever `fair_grades` offers is always dealt.
    for number in (*numbers, GRADES.index(grade) + 1):
        if dealt := _of_grade(layout, number, grade):
            return dealt
    others = " and ".join(fair_grades(layout))
    has = f"{others} ones" if others else "shuffled deals"
    raise DragonbeeError(f"the {layout.name} layout has no {grade} fair deals; it has {has}")


@lru_cache(maxsize=32)
def fair_grades(layout: Layout, stop: Stop = never) -> tuple[str, ...]:
    """Those that the layout's fair deals come in, easiest first. Empty if it has no fair deals."""
    return tuple(grade for number, grade in enumerate(GRADES, 1) if _of_grade(layout, number, grade))


def _of_grade(layout: Layout, number: int, grade: str) -> Deal | None:
    try:
        dealt = fair_deal(layout, number)
    except DragonbeeError:
        return None
    return dealt if dealt.grade == grade else None
