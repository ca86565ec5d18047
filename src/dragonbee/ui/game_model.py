"""What the reactive model of every game has: the frozen game, and its clock."""

import time
from typing import Generic, TypeVar

from textual.dom import DOMNode
from textual.reactive import var

from dragonbee.core.clock import Clock, WakingTime
from dragonbee.core.records import Game

G = TypeVar("G", bound=Game)


class GameModel(DOMNode, Generic[G]):
    """Views bind to its attributes with `View.follow`. It draws nothing and touches no file."""

    game: var[G] = var(None, init=False)  # type: ignore[arg-type]
    paused = var(False, init=False)
    covered = var(False, init=False)
    """A dialog or another page has stopped the clock."""
    whole_seconds = var(0, init=False)
    """The clock as it is shown."""

    def __init__(self, game: G, seconds: float = 0.0) -> None:
        super().__init__()
        self.game = game
        self.waiting = False
        """The game was resumed, and the player has not touched it yet."""
        self._waking = WakingTime(time.monotonic())
        self.set_clock(seconds)

    @property
    def seconds(self) -> float:
        return self.clock.seconds(self._now())

    @property
    def counts_time(self) -> bool:
        """Whether the clock should run, given that the player is looking."""
        return not self.paused and not self.waiting and not self.game.finished

    @property
    def saved_cursor(self) -> int | None:
        return None

    def set_clock(self, seconds: float) -> None:
        self.clock = Clock(seconds)
        self.whole_seconds = int(seconds)

    def run_clock(self, running: bool) -> None:
        now = self._now()
        self.clock = self.clock.started(now) if running else self.clock.stopped(now)
        self.whole_seconds = int(self.clock.seconds(now))

    def wait_since(self, seconds_ago: float) -> None:
        """The player has been out of reach for a while. The clock stops as of then, until they play on."""
        if self.clock.since is not None:
            self.set_clock(self.clock.seconds(max(self.clock.since, self._now() - seconds_ago)))
            self.waiting = True

    def _now(self) -> float:
        return self._waking.at(time.monotonic())
