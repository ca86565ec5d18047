"""Numbered deals. With its layout, a number names one board for good."""

import math
from functools import lru_cache
from itertools import chain, count, islice

from dragonbee.core.deal_numbers import MAX_DEAL
from dragonbee.core.rng import Rng
from dragonbee.dragon.board import Board
from dragonbee.dragon.built_in_shapes import title_of
from dragonbee.dragon.game import GRADES, Deal
from dragonbee.dragon.layout import Layout
from dragonbee.dragon.solver.arranging import arrange, clearing_order
from dragonbee.dragon.solver.random_play import random_share
from dragonbee.dragon.solver.structure import Stop, Structure, kinds_of, never, structure_of
from dragonbee.dragon.tiles import Face, faces_for
from dragonbee.errors import DragonbeeError
from dragonbee.language import listed, tr

EASY_FROM = 0.15
HARD_BELOW = 0.01
"""Shares of games that random play wins."""

_SAMPLE, _COMMON = 60, 4
"""A layout gives the grades that at least 4 of its first 60 deals have. A large one has a smaller sample."""

_BUILT_IN_GRADES = {
    "e5d8188f": "easy normal hard",  # dragon
    "00c8e488": "easy normal hard",  # anchor
    "861f1056": "easy normal hard",  # bee
    "f375c861": "normal hard",  # cassette
    "c8824a0c": "normal hard",  # crown
    "7249dd14": "easy",  # duck
    "4bc5f1a3": "easy normal hard",  # floppy
    "7d8a4303": "easy normal hard",  # joystick
    "10a527d1": "easy normal hard",  # kangaroo
    "87ea40eb": "normal hard",  # locomotive
    "a01336de": "easy normal",  # moped
    "95117ed4": "easy normal",  # quavers
    "ebb8ea48": "easy normal",  # sailboat
    "67b3025f": "easy normal hard",  # skull
    "24804aef": "easy normal hard",  # teapot
    "bd8ea609": "easy normal",  # umbrella
    "55f9b1a3": "normal hard",  # whale
}
"""What the sample gives, by shape, since it takes a second or two. A test holds the two together."""


def check_clearable(layout: Layout) -> None:
    """Raises unless some deal of the layout can be won."""
    try:
        clearing_order(_structure(layout))
    except DragonbeeError as error:
        raise DragonbeeError(tr("no deal can clear the layout: {cause}", cause=tr(error.cause))) from None


def deal(layout: Layout, number: int) -> Deal:
    """A board that can be won, with its grade."""
    board = dealt_board(layout, number)
    return Deal(board, number, grade_of(board))


def dealt_board(layout: Layout, number: int) -> Board:
    return Board(layout, _dealt_faces(layout, number))


def unchecked_deal(layout: Layout, number: int) -> Deal:
    """A plain shuffle that may be impossible. It has no grade, which would give that away."""
    check_clearable(layout)
    faces = Rng("dragon unchecked", number).shuffled(faces_for(len(layout.slots)))
    return Deal(Board(layout, tuple(faces)), number, checked=False)


def grades_of(layout: Layout, stop: Stop = never) -> list[str]:
    """Those that can be asked for, easiest first. They are common enough to be dealt at once."""
    return [grade for grade in GRADES if not stop() and gives(layout, grade)]


def gives(layout: Layout, grade: str) -> bool:
    if known := _BUILT_IN_GRADES.get(layout.shape[:8]):
        return grade in known.split()
    return grade in GRADES and _is_common(layout, grade)


def deal_of_grade(layout: Layout, grade: str, start_number: int) -> Deal:
    """The first deal of the grade from that number on, or if that is slow to come, from the sample."""
    check_clearable(layout)
    check_grade(layout, grade)
    onward = ((start_number + step - 1) % MAX_DEAL + 1 for step in range(2 * _sample(layout)))
    deals = (deal(layout, number) for number in chain(onward, count(1)))
    return next(dealt for dealt in deals if dealt.grade == grade)


def check_grade(layout: Layout, grade: str) -> None:
    if not gives(layout, grade):
        others = listed(map(tr, grades_of(layout)))
        raise DragonbeeError(
            tr(
                "the {layout} layout gives no {grade} deals, only {others} ones",
                layout=title_of(layout.name),
                grade=tr(grade),
                others=others,
            )
        )


def grade_of(board: Board) -> str:
    share = random_share(structure_of(board.layout, board.present), kinds_of(board.faces))
    return "easy" if share >= EASY_FROM else "normal" if share >= HARD_BELOW else "hard"


@lru_cache(maxsize=32)
def _dealt_faces(layout: Layout, number: int) -> tuple[Face, ...]:
    """Kept, because a daily is known by dealing it again."""
    check_clearable(layout)
    return arrange(_structure(layout), faces_for(len(layout.slots)), Rng("dragon", number)).faces


def _structure(layout: Layout) -> Structure:
    return structure_of(layout, (1 << len(layout.slots)) - 1)


def _sample(layout: Layout) -> int:
    return _SAMPLE * 144 // max(len(layout.slots), 144)


def _is_common(layout: Layout, grade: str) -> bool:
    sample = _sample(layout)
    needed = math.ceil(_COMMON * sample / _SAMPLE)
    found = (number for number in range(1, sample + 1) if _sampled_grade(layout, number) == grade)
    return len(list(islice(found, needed))) == needed


@lru_cache(maxsize=8 * _SAMPLE)
def _sampled_grade(layout: Layout, number: int) -> str:
    return deal(layout, number).grade
