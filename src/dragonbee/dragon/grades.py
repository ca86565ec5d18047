"""Which grades a layout's deals come in. A flat pile has no hard ones, and a deep one no easy ones."""

from collections.abc import Callable

from dragonbee.dragon.dealing import deal
from dragonbee.dragon.game import GRADES
from dragonbee.dragon.layout import Layout

_TILES_TO_DEAL = 144 * 100


def grades_of(layout: Layout, stop: Callable[[], bool] = lambda: False) -> list[str]:
    """Those among its first deals, easiest first."""
    found = set()
    for number in range(1, _TILES_TO_DEAL // max(len(layout.slots), 144) + 1):
        found.add(deal(layout, number).grade)
        if len(found) == len(GRADES) or stop():
            break
    return [grade for grade in GRADES if grade in found]
