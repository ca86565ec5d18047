"""The real clock that a session is given, which notices when the machine has slept."""

import time
from collections.abc import Callable

LONGEST_GAP = 3.0
"""A running clock is read every second. After a longer gap than this, the machine was asleep."""


class WakingTime:
    """The time, less the stretches in which the machine slept or the program was suspended."""

    def __init__(self, read: Callable[[], float], wall: Callable[[], float] = time.time) -> None:
        """On some systems `read` stands still during sleep, and only the `wall` clock shows it."""
        self._read, self._wall = read, wall
        self._read_at, self._wall_at, self._asleep = read(), wall(), 0.0
        self.naps = 0
        """How many such stretches there have been."""

    def __call__(self) -> float:
        now, wall = self._read(), self._wall()
        if max(now - self._read_at, wall - self._wall_at) > LONGEST_GAP:
            self._asleep += now - self._read_at
            self.naps += 1
        self._read_at, self._wall_at = now, wall
        return now - self._asleep
