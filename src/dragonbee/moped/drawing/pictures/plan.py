"""The cross's map of cells, in pixels."""

from functools import lru_cache
from typing import NamedTuple

from dragonbee.drawing.canvas import Box
from dragonbee.drawing.pen import Pen, middle, pixels_of
from dragonbee.drawing.themes.look import Look
from dragonbee.moped.drawing.geometry import ARM_IN_SHAPES, Geometry
from dragonbee.moped.field import ROW_LENGTH, ROWS, ROWS_IN_ARM, Place, arm_of
from dragonbee.moped.moper import DIRECTIONS, STEPS, Moper

Point = tuple[float, float]
_HALF_MOPER = 0.8


class Plan(NamedTuple):
    pen: Pen
    """A shape's place is 100 of its units."""
    wall: int
    floor: Box
    lanes: tuple[Box, ...]
    """Each without the wall at its end."""

    def square(self, x: int, y: int) -> Point:
        floor = self.floor
        return (
            floor.x + (x + 0.5) * floor.width / ROWS_IN_ARM,
            floor.y + (y + 0.5) * floor.height / ROWS_IN_ARM,
        )

    def stand(self, moper: Moper) -> Point:
        """The Moper is longer than its square, so it draws back from a row that it would partly hide."""
        (x, y), floor, half = self.square(moper.x, moper.y), self.floor, _HALF_MOPER * self.pen.size
        if moper.facing in ("left", "right"):
            return min(max(x, floor.x + half), floor.x + floor.width - half), y
        return x, min(max(y, floor.y + half), floor.y + floor.height - half)

    def way_to(self, place: Place) -> Box:
        """The part of a lane from its mouth to the far side of the place."""
        lane, (across, down) = self.lanes[place.row], STEPS[DIRECTIONS[arm_of(place.row)]]
        x, y = (
            side * place.depth // ROW_LENGTH for side in (lane.width * abs(across), lane.height * abs(down))
        )
        return Box(lane.x + x * (across < 0), lane.y + y * (down < 0), lane.width - x, lane.height - y)

    def place(self, place: Place) -> Point:
        lane, (across, down) = self.lanes[place.row], STEPS[DIRECTIONS[arm_of(place.row)]]
        (x, y), out = middle(lane), 0.5 - (place.depth + 0.5) / ROW_LENGTH
        return x + across * out * lane.width, y + down * out * lane.height


@lru_cache(maxsize=4)
def plan_of(geometry: Geometry, look: Look) -> Plan:
    up, right = (pixels_of(geometry.lane(row), look) for row in (0, ROWS_IN_ARM))
    size = min(up.width, right.height, min(up.height, right.width) / ARM_IN_SHAPES)
    wall = max(round(size * (ARM_IN_SHAPES - ROW_LENGTH)), 1)

    def lane(row: int) -> Box:
        x, y, width, height = pixels_of(geometry.lane(row), look)
        across, down = STEPS[DIRECTIONS[arm_of(row)]]
        return Box(
            x + wall * (across < 0),
            y + wall * (down < 0),
            width - wall * abs(across),
            height - wall * abs(down),
        )

    return Plan(
        Pen.of(look.palette, size), wall, pixels_of(geometry.floor, look), tuple(map(lane, range(ROWS)))
    )
