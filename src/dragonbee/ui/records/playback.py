"""Where a replay stands, and whether and how fast it runs."""

from collections.abc import Sequence

SPEEDS = (0.5, 1.0, 2.0, 4.0, 8.0)


class Playback:
    """`waits` holds the seconds before each move at normal speed. `step` counts the moves shown."""

    def __init__(self, waits: Sequence[float]) -> None:
        self._waits = waits
        self.last = len(waits)
        self.step, self.playing, self.speed = 0, True, 1.0

    @property
    def over(self) -> bool:
        return self.step == self.last

    @property
    def wait(self) -> float | None:
        """Seconds until the next move, or None if none is coming."""
        return self._waits[self.step] / self.speed if self.playing and not self.over else None

    def go(self, step: int) -> None:
        """A move by hand, which also pauses."""
        self.playing = False
        self.step = max(min(step, self.last), 0)

    def change_speed(self, notches: int) -> None:
        self.speed = SPEEDS[max(min(SPEEDS.index(self.speed) + notches, len(SPEEDS) - 1), 0)]
