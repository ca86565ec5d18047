"""Numbered deals. With its layout, a number names one board for good."""

from dragonbee.dragon.board import Board
from dragonbee.dragon.building import build, clearing_order
from dragonbee.dragon.faces import faces_for
from dragonbee.dragon.game import GRADES, Deal
from dragonbee.dragon.layout import Layout
from dragonbee.dragon.structure import Structure, kinds_of, structure_of
from dragonbee.dragon.swarm import GAMES, random_wins
from dragonbee.errors import DragonbeeError
from dragonbee.play.numbers import MAX_DEAL
from dragonbee.play.rng import Rng


def check_clearable(layout: Layout) -> None:
    """Raises unless some deal of the layout can be won."""
    try:
        clearing_order(_structure(layout))
    except DragonbeeError as error:
        raise DragonbeeError(f"no deal can clear the layout: {error.cause}") from None


def deal(layout: Layout, number: int) -> Deal:
    """A board that can be won."""
    check_clearable(layout)
    rng = Rng("dragon", number)
    for _ in range(8):
        faces = tuple(rng.shuffled(faces_for(len(layout.slots))))
        if random_wins(_structure(layout), kinds_of(faces)):
            break
    else:
        faces, _line = build(_structure(layout), faces, rng)
    board = Board(layout, faces)
    return Deal(board, number, grade_of(board))


def unchecked_deal(layout: Layout, number: int) -> Deal:
    """A plain shuffle that may be impossible. It has no grade, which would give that away."""
    check_clearable(layout)
    faces = Rng("dragon unchecked", number).shuffled(faces_for(len(layout.slots)))
    return Deal(Board(layout, tuple(faces)), number, checked=False)


def deal_of_grade(layout: Layout, grade: str, start_number: int) -> Deal:
    """The first deal of the grade from that number on, or the nearest to it within a bounded search."""
    deals = []
    for step in range(30):
        deals.append(deal(layout, (start_number + step - 1) % MAX_DEAL + 1))
        if deals[-1].grade == grade:
            break
    return min(deals, key=lambda dealt: abs(GRADES.index(dealt.grade) - GRADES.index(grade)))


def grade_of(board: Board) -> str:
    share = random_wins(structure_of(board.layout, board.present), kinds_of(board.faces)) / GAMES
    return "easy" if share >= 0.15 else "normal" if share >= 0.01 else "hard"


def _structure(layout: Layout) -> Structure:
    return structure_of(layout, (1 << len(layout.slots)) - 1)
