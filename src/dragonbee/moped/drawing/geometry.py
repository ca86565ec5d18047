"""Where everything on the cross lies in a window. Drawing and clicks both use this map."""

from functools import lru_cache
from math import ceil
from typing import NamedTuple

from dragonbee.drawing.canvas import Box
from dragonbee.moped.field import ROW_LENGTH, ROWS, ROWS_IN_ARM, Place, arm_of

UP, RIGHT, DOWN, LEFT = range(4)
ARM_IN_SHAPES = ROW_LENGTH + 0.25
"""In a picture, an arm also holds the wall at its end."""
_WIDEST_LANE = 1.55
_CORNER_ROWS = 8
_TALL = 1.3
_NARROW_FIELD = range(44, 60)
"""The widths of a field that has a phone to itself. Two side by side in a terminal are narrower."""
_LANES_ACROSS = 11
_LEAST_SOLO_ROWS, _ROWS_OVER, _ROWS_UNDER = 26, 3, 7


class Size(NamedTuple):
    width: int
    """Of a shape. It is odd, so that a shape has a middle column."""
    height: int
    margin: int
    """Columns on either side of a shape in an upright row."""
    gap: int
    """Columns between the shapes of a level row."""
    span: int = 0
    """In a picture, the length of a side arm, if it is not that of four lanes."""

    @property
    def lane(self) -> int:
        return self.width + 2 * self.margin

    @property
    def arm(self) -> int:
        """The length of a side arm."""
        return self.span or ROW_LENGTH * (self.width + self.gap) + self.gap

    @property
    def extent(self) -> tuple[int, int]:
        """Columns and rows of the whole cross, without its walls."""
        return 2 * self.arm + ROWS_IN_ARM * self.lane, (2 * ROW_LENGTH + ROWS_IN_ARM) * self.height

    @property
    def least_rows(self) -> int:
        """In a window that is a row or two short, as under tmux, the outermost shapes give way."""
        return self.extent[1] - (2 if self.height in (2, 3) else 0)


COMPACT = Size(3, 1, 0, 0)
NARROW = Size(3, 2, 1, 1)
SMALL = Size(5, 2, 1, 1)
MEDIUM = Size(7, 3, 1, 1)
LARGE = Size(9, 4, 2, 2)
HUGE = Size(11, 5, 2, 2)
SIZES = (COMPACT, NARROW, SMALL, MEDIUM, LARGE, HUGE)


class Geometry(NamedTuple):
    width: int
    height: int
    size: Size
    reach: int
    """The rows of an upright arm."""
    pictured: bool = False
    lift: int = 0
    """The rows by which the cross stands above the middle."""

    @classmethod
    @lru_cache(maxsize=8)
    def fitting(cls, width: int, height: int, cell: tuple[int, int] | None = None) -> "Geometry":
        """The largest cross that the window holds, in its middle. With a `cell`, it is for a picture."""
        if cell:
            return cls._for_picture(width, height, *cell)
        fits = [size for size in SIZES if size.extent[0] <= width and size.least_rows <= height]
        size = fits[-1] if fits else COMPACT
        return cls(width, height, size, ROW_LENGTH * size.height)

    @classmethod
    def _for_picture(cls, width: int, height: int, across: int, down: int) -> "Geometry":
        """Lanes are whole cells wide, as the mouse needs. The last row is left free, as Sixel needs."""
        widest = max((width - 1) // (2 * ROW_LENGTH + ROWS_IN_ARM), 1)
        if width in _NARROW_FIELD or height * down > _TALL * width * across:
            return cls._across(width, height, across, down)

        def reach(rows: int) -> int:
            return max((height - 1 - ROWS_IN_ARM * rows) // 2, 1)

        def shape(rows: int) -> float:
            return min(rows * down, min(widest * across * ROW_LENGTH, reach(rows) * down) / ARM_IN_SHAPES)

        rows = max(range(1, max((height - 2 * _CORNER_ROWS) // ROWS_IN_ARM, 2) + 1), key=shape)
        lane = min(ceil(_WIDEST_LANE * shape(rows) / across), widest)
        needed = ceil(_WIDEST_LANE * shape(rows) * ROW_LENGTH / down)
        return cls(
            width, height, Size(lane, rows, 0, 0), min(reach(rows), needed, ROW_LENGTH * rows + 1), True
        )

    @classmethod
    def _across(cls, width: int, height: int, across: int, down: int) -> "Geometry":
        """From edge to edge, with lanes as wide as leaves the shapes large, for a finger to hit."""
        lane = max(round(width / _LANES_ACROSS), 1)
        span = max((width - ROWS_IN_ARM * lane) // 2, 1)
        # A solo field's status cannot stand in such narrow corners, so it goes over and under.
        stacked = width in _NARROW_FIELD and height >= _LEAST_SOLO_ROWS
        room = height - (_ROWS_OVER + _ROWS_UNDER if stacked else 1)
        rows = max(min(round(lane * across / down), room // (2 * ROWS_IN_ARM)), 1)
        reach = max(min((room - ROWS_IN_ARM * rows) // 2, ceil(span * across / down)), 1)
        spare = height - 2 * reach - ROWS_IN_ARM * rows
        lift = max(_ROWS_UNDER - (spare + 1) // 2, 0) if stacked else 0
        return cls(width, height, Size(lane, rows, 0, 0, span), reach, True, lift)

    @property
    def cross(self) -> Box:
        width, height = self.size.extent[0], 2 * self.reach + ROWS_IN_ARM * self.size.height
        return Box((self.width - width) // 2, int((self.height - height) / 2) - self.lift, width, height)

    @property
    @lru_cache(maxsize=8)  # noqa: B019 (a few small tuples)
    def floor(self) -> Box:
        """The centre, where the Moper moves."""
        size, cross = self.size, self.cross
        x, y = cross.x + size.arm, cross.y + self.reach
        return Box(x, y, ROWS_IN_ARM * size.lane, ROWS_IN_ARM * size.height)

    def square(self, x: int, y: int) -> Box:
        """One of the Moper's sixteen places."""
        size, floor = self.size, self.floor
        return Box(floor.x + x * size.lane, floor.y + y * size.height, size.lane, size.height)

    @lru_cache(maxsize=64)  # noqa: B019
    def lane(self, row: int) -> Box:
        size, floor, cross = self.size, self.floor, self.cross
        arm, index = divmod(row, ROWS_IN_ARM)
        if arm in (UP, DOWN):
            y = cross.y if arm == UP else floor.y + floor.height
            return Box(floor.x + index * size.lane, y, size.lane, self.reach)
        x = cross.x if arm == LEFT else floor.x + floor.width
        return Box(x, floor.y + index * size.height, size.arm, size.height)

    @lru_cache(maxsize=256)  # noqa: B019
    def place(self, place: Place) -> Box:
        """The box that a shape fills."""
        size, lane, arm = self.size, self.lane(place.row), arm_of(place.row)
        index = place.depth if arm in (UP, LEFT) else ROW_LENGTH - 1 - place.depth
        if arm in (UP, DOWN):
            top = lane.y + index * size.height
            y, bottom = max(top, 0), min(top + size.height, self.height)
            return Box(lane.x + size.margin, y, size.width, max(bottom - y, 1))
        return Box(lane.x + size.gap + index * (size.width + size.gap), lane.y, size.width, size.height)

    def row_at(self, x: int, y: int) -> int | None:
        return next((row for row in range(ROWS) if self.lane(row).holds(x, y)), None)
