"""Numbered fair deals. With its layout, a number names one board for good."""

from functools import lru_cache

from dragonbee.core.deal_numbers import MAX_DEAL
from dragonbee.core.rng import Rng
from dragonbee.dragon.board import Board
from dragonbee.dragon.built_in_shapes import BUILT_IN_SHAPES, title_of
from dragonbee.dragon.dealing import check_clearable
from dragonbee.dragon.fair.building import build
from dragonbee.dragon.game import GRADES, Deal
from dragonbee.dragon.layout import Layout
from dragonbee.dragon.solver.structure import Stop, never
from dragonbee.dragon.tiles import GONE, faces_for
from dragonbee.errors import DragonbeeError
from dragonbee.language import listed, tr

_STEPS = (360_000, 40_000, 40_000)
"""For the grade that is wanted, and for each easier one. They are counted, so that every machine agrees."""
_NUMBERS_TO_TRY = 3


def fair_deal(layout: Layout, number: int) -> Deal:
    """The numbers take the grades in turn. Where the shape cannot give that one, it is an easier one."""
    if (dealt := _numbered(layout, number)) is None:
        raise DragonbeeError(
            tr(
                "the {layout} layout has no fair deal {number}; {others}",
                layout=title_of(layout.name),
                number=number,
                others=_on_offer(layout),
            )
        )
    return dealt


def fair_arrangement(board: Board, grade: str, rng: Rng, stop: Stop = never) -> tuple[Board, str] | None:
    """The same faces in the same slots, made fair; and its grade, which is that one or an easier one."""
    faces = [face for face in board.faces if face != GONE]
    for depth, steps in zip(range(GRADES.index(grade) + 1, 0, -1), _STEPS, strict=False):
        if built := build(board.layout, board.present, faces, depth, rng, steps, stop):
            return built, GRADES[depth - 1]
    return None


def fair_deal_of_grade(layout: Layout, grade: str, start_number: int) -> Deal:
    """The first of the grade from that number on. Raises if the layout has none."""
    lowest = GRADES.index(grade) + 1
    first = start_number + (lowest - start_number) % len(GRADES)
    numbers = range(first, min(first + _NUMBERS_TO_TRY * len(GRADES), MAX_DEAL + 1), len(GRADES))
    # The lowest comes last, so that whatever `fair_grades` offers is always dealt.
    for number in (*numbers, lowest):
        if (dealt := _numbered(layout, number)) and dealt.grade == grade:
            return dealt
    raise _has_none(layout, grade)


def check_fair(layout: Layout, grade: str | None = None) -> None:
    """Raises unless the layout has fair deals, and of that grade."""
    grades = fair_grades(layout)
    if not grades or (grade and grade not in grades):
        raise _has_none(layout, grade if grades else None)


def fair_grades(layout: Layout, stop: Stop = never) -> list[str]:
    """Those that the layout's fair deals come in, easiest first. Empty if it has no fair deals."""
    if layout.shape[:16] in BUILT_IN_SHAPES:
        return list(GRADES)
    deals = ((grade, _numbered(layout, number)) for number, grade in enumerate(GRADES, 1) if not stop())
    return [grade for grade, dealt in deals if dealt and dealt.grade == grade]


@lru_cache(maxsize=32)
def _numbered(layout: Layout, number: int) -> Deal | None:
    check_clearable(layout)
    blank = Board(layout, faces_for(len(layout.slots)))
    built = fair_arrangement(blank, GRADES[(number - 1) % len(GRADES)], Rng("dragon fair", number))
    return built and Deal(built[0], number, built[1], fair=True)


def _has_none(layout: Layout, grade: str | None) -> DragonbeeError:
    fields = {"layout": title_of(layout.name), "others": _on_offer(layout)}
    if grade:
        return DragonbeeError(
            tr("the {layout} layout has no {grade} fair deals; {others}", grade=tr(grade), **fields)
        )
    return DragonbeeError(tr("the {layout} layout has no fair deals; {others}", **fields))


def _on_offer(layout: Layout) -> str:
    grades = fair_grades(layout)
    return (
        # Translators: these two are the {others} of "the {layout} layout has no fair deals; {others}".
        tr("it has {grades} ones", grades=listed(map(tr, grades))) if grades else tr("it has shuffled deals")
    )
