"""Between the places of one layer, in half tiles, and the cells of the screen, with fractions."""

from typing import NamedTuple

from dragonbee.dragon.layout import Slot

Point = tuple[float, float]


class Grid(NamedTuple):
    origin: Point
    """The middle of a tile at the place (0, 0)."""
    pitch: Point
    """The cells to a half tile, across and down the screen."""
    turned: bool
    """The table's rows run down the screen."""

    @classmethod
    def through(cls, first: tuple[Slot, Point], last: tuple[Slot, Point], turned: bool) -> "Grid":
        """From two places that share no row or column, each with its cell."""
        (x, y), (far_x, far_y) = (_swapped(slot.x, slot.y, turned) for slot, _ in (first, last))
        (left, top), (right, bottom) = first[1], last[1]
        across, down = (right - left) / (far_x - x), (bottom - top) / (far_y - y)
        return cls((left - x * across, top - y * down), (across, down), turned)

    def cell_of(self, x: float, y: float) -> Point:
        x, y = _swapped(x, y, self.turned)
        return self.origin[0] + x * self.pitch[0], self.origin[1] + y * self.pitch[1]

    def place_at(self, column: float, row: float) -> Point:
        x, y = (column - self.origin[0]) / self.pitch[0], (row - self.origin[1]) / self.pitch[1]
        return _swapped(x, y, self.turned)


def _swapped(x: float, y: float, turned: bool) -> Point:
    return (y, x) if turned else (x, y)
