"""Reduces a stick and a d-pad to one of four directions, or none."""

from typing import NamedTuple

from dragonbee.core.actions import DIRECTIONS

ENGAGE = 0.5
"""How far a stick must tilt to count, as a share of its travel."""
LET_GO = 0.3
"""How far back it must come to stop counting, so that it cannot chatter at the edge."""


class Lever:
    """One stick or hat: the directions in which it is pushed, the strongest first."""

    def __init__(self) -> None:
        self.tilt = [0.0, 0.0]
        self._pushed: list[str] = []

    def pushed(self) -> list[str]:
        x, y = self.tilt
        if not self._pushed and abs(x) < ENGAGE and abs(y) < ENGAGE:
            return self._pushed
        pushes = dict(zip(DIRECTIONS, (-x, x, -y, y), strict=True))
        held = [way for way, push in pushes.items() if push >= (LET_GO if way in self._pushed else ENGAGE)]
        self._pushed = sorted(held, key=lambda way: -pushes[way])
        return self._pushed


class Turn(NamedTuple):
    direction: str | None
    from_diagonal: bool
    """The direction was already pushed, and the other half of its diagonal has been let go."""


class Compass:
    """Keeps to the direction that it has for as long as that is pushed."""

    def __init__(self) -> None:
        self._direction: str | None = None
        self._pushed: list[str] = []

    def turn(self, pushed: list[str]) -> Turn | None:
        """The change of direction, if there is one."""
        before, self._pushed = self._pushed, pushed
        if self._direction in pushed or not (pushed or self._direction):
            return None
        self._direction = pushed[0] if pushed else None
        return Turn(self._direction, self._direction in before)
