"""How big tiles are in pixels, and where they lie.

The pile leans up and to the left, so that the lean never hides the index in a neighbour's corner.
"""

from collections.abc import Sequence
from typing import NamedTuple

from dragonbee.dragon.layout import Slot

Size = tuple[int, int]

_NARROWEST, _WIDEST = 0.76, 0.9
"""A tile's width, as a share of its height."""
_THICKNESS = 0.115
_MOST_LEAN = 0.45
"""Of the top layer over the lowest, as a share of a tile."""
_MARGIN = 0.16
_LEAST_READABLE = 26
_FEWEST_DOTS, _DOTS_TO_A_TILE = 34, 42
"""Across a tile whose dots are larger than pixels."""
_ROWS = {"auto": (1.6, 8.0), "small": (1.6, 2.5), "medium": (3.0, 4.5), "large": (5.0, 8.0)}


class Shape(NamedTuple):
    """A tile's face, its thickness to the right and downwards, and the side of a dot, in pixels."""

    width: int
    height: int
    across: int
    down: int
    grain: int = 1

    @property
    def dots(self) -> Size:
        return self.width // self.grain, self.height // self.grain


class Arrangement(NamedTuple):
    shape: Shape
    width: int
    height: int
    """With the margin."""
    corners: tuple[Size, ...]
    """The top left of each slot's face."""


def heights_for(cell: Size, wanted: str) -> range:
    """The heights that a tile in play may have, given the player's choice of size."""
    least, most = (round(rows * max(cell[1], 1.6 * cell[0])) for rows in _ROWS[wanted])
    return range(max(least, _LEAST_READABLE), max(most, _LEAST_READABLE) + 1)


def arrange(
    slots: Sequence[Slot], room: Size, heights: range, coarse: bool, cell: Size = (0, 0)
) -> Arrangement:
    """The biggest tiles that fit the room, or else the least. A free one shows at least a `cell`'s worth."""
    columns, rows = (max(slot[axis] for slot in slots) / 2 + 1 for axis in (0, 1))
    tallest = int(min(room[1] / rows, room[0] / columns / _NARROWEST, heights[-1]))
    for height in range(tallest, heights[0] - 1, -1):
        width = min(height * _WIDEST, room[0] / (columns + _THICKNESS + 4 * _MARGIN))
        found = _laid(slots, max(width, height * _NARROWEST), height, coarse, cell)
        if found.width <= room[0] and found.height <= room[1]:
            return found
    return _laid(slots, heights[0] * _WIDEST, heights[0], coarse, cell)


def _laid(slots: Sequence[Slot], width: float, height: int, coarse: bool, cell: Size) -> Arrangement:
    grain = _grain(width) if coarse else 1
    halves, rows, layers = zip(*slots, strict=True)
    pitch_x, across, xs = _along(halves, layers, width, grain, cell[0])
    pitch_y, down, ys = _along(rows, layers, height, grain, cell[1])
    margin = round(height * _MARGIN)
    return Arrangement(
        Shape(pitch_x, pitch_y, across, down, grain),
        max(xs) + pitch_x + across + 2 * margin,
        max(ys) + pitch_y + down + 2 * margin,
        tuple((x + margin, y + margin) for x, y in zip(xs, ys, strict=True)),
    )


def _grain(width: float) -> int:
    """Dots are as large as leaves a tile enough of them for the finer bitmaps."""
    return max(int(width // _DOTS_TO_A_TILE), 1 + (width >= 2 * _FEWEST_DOTS))


def _along(
    halves: Sequence[int], layers: Sequence[int], length: float, grain: int, cell: int
) -> tuple[int, int, list[int]]:
    """Along one axis: a tile's length, its thickness, and where each face starts."""
    dots = max(int(length / grain), 2)
    most = max(min(dots * _MOST_LEAN, dots - cell / grain - 2), 0) / max(*layers, 1)
    rise = min(max(round(dots * _THICKNESS), 1), int(most) or most)
    starts = [half * dots // 2 - int(layer * rise) for half, layer in zip(halves, layers, strict=True)]
    first = min(starts)
    return dots * grain, max(int(rise), 1) * grain, [(start - first) * grain for start in starts]


def quarters_covering(slots: Sequence[Slot]) -> list[tuple[int, ...]]:
    """For each slot, the sets of slots that lie over its four quarters, in reading order. Layers ascend."""
    over: dict[Size, int] = {}
    covers = []
    for tile, (x, y, _) in reversed(list(enumerate(slots))):
        quarters = ((x, y), (x + 1, y), (x, y + 1), (x + 1, y + 1))
        covers.append(tuple(over.get(quarter, 0) for quarter in quarters))
        for quarter in quarters:
            over[quarter] = over.get(quarter, 0) | 1 << tile
    return covers[::-1]
