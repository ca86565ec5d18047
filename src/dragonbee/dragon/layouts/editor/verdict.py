"""What the solver makes of a draft."""

from functools import reduce
from operator import or_
from statistics import median
from typing import NamedTuple

from dragonbee.dragon.dealing import check_clearable, deal
from dragonbee.dragon.drawing.characters.geometry import SMALL, place
from dragonbee.dragon.game import GRADES
from dragonbee.dragon.layout import Layout, Slot, in_order, members
from dragonbee.dragon.layouts.editor.draft import Draft
from dragonbee.dragon.solver.structure import Stop, never
from dragonbee.errors import DragonbeeError
from dragonbee.language import tr

_DEALS = 15
_ROOM = 80, 21
"""What an 80x24 window leaves for the board."""


class Verdict(NamedTuple):
    grade: str = ""
    """That of its typical deal. Empty if no deal can clear it."""
    blamed: frozenset[Slot] = frozenset()


def fits_small_window(draft: Draft) -> bool:
    low, high = draft.bounds
    corners = Layout("", (Slot(0, 0, 0), Slot(high.x - low.x, high.y - low.y, 0)))
    needed = place(corners, SMALL._replace(tight=True))
    return needed.width <= _ROOM[0] and needed.height <= _ROOM[1]


def playable(draft: Draft) -> Layout:
    """Raises with a cause that is short enough for the editor's one line."""
    if not draft.tiles or len(draft.tiles) % 2:
        raise DragonbeeError(tr("the number of tiles is odd.") if draft.tiles else tr("it has no tiles."))
    try:
        check_clearable(layout := draft.design().layout)
    except DragonbeeError:
        raise DragonbeeError(tr("no deal can clear it.")) from None
    return layout


def judge(draft: Draft, stop: Stop = never) -> Verdict:
    """For an even number of tiles."""
    layout = draft.design().layout
    try:
        check_clearable(layout)
    except DragonbeeError:
        places = in_order(draft.tiles)
        return Verdict(blamed=frozenset(places[tile] for tile in members(_to_blame(layout))))
    grades = []
    for number in range(1, _DEALS + 1):
        grades.append(GRADES.index(deal(layout, number).grade))
        if stop():
            break
    return Verdict(GRADES[int(median(grades))])


def _to_blame(layout: Layout) -> int:
    """The tiles that remain if the two highest free ones always leave, and those that lay on them."""
    present = (1 << len(layout.slots)) - 1
    while len(free := list(layout.blockers.free(present, present))) > 1:
        present ^= 1 << free[-1] | 1 << free[-2]
    return reduce(or_, (layout.blockers.above[tile] for tile in members(present)), present)
