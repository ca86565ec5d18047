"""The Moper: where it stands in the centre, and which row it aims at."""

from collections import deque
from typing import NamedTuple

from dragonbee.moped.field import ROWS_IN_ARM, arm_of

DIRECTIONS = ("up", "right", "down", "left")
"""In the order of the arms that they face. They are also the names of the actions that steer."""

STEPS = {"up": (0, -1), "right": (1, 0), "down": (0, 1), "left": (-1, 0)}


class Moper(NamedTuple):
    x: int = 0
    y: int = 0
    facing: str = "up"

    @property
    def aim(self) -> int:
        """The row in line with it."""
        lane = self.x if self.facing in ("up", "down") else self.y
        return DIRECTIONS.index(self.facing) * ROWS_IN_ARM + lane

    def steered(self, direction: str) -> "Moper":
        """Turned that way, and a step further if there is room."""
        across, down = STEPS[direction]
        x, y = self.x + across, self.y + down
        if 0 <= x < ROWS_IN_ARM and 0 <= y < ROWS_IN_ARM:
            return Moper(x, y, direction)
        return self._replace(facing=direction)

    def route(self, row: int) -> tuple[str, ...]:
        """The fewest directions after which it aims at the row."""
        routes: dict[Moper, tuple[str, ...]] = {self: ()}
        waiting = deque([self])
        while (moper := waiting.popleft()).aim != row:
            for direction in DIRECTIONS:
                if (after := moper.steered(direction)) not in routes:
                    routes[after] = (*routes[moper], direction)
                    waiting.append(after)
        return routes[moper]

    def sent_to(self, row: int) -> "Moper":
        """Slid sideways into line with the row and facing it, as after a click."""
        facing, lane = DIRECTIONS[arm_of(row)], row % ROWS_IN_ARM
        return Moper(lane, self.y, facing) if facing in ("up", "down") else Moper(self.x, lane, facing)
