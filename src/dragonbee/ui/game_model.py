"""What the reactive model of every game has: the frozen game, and its clock."""

import time
from typing import Generic, TypeVar

from textual.dom import DOMNode
from textual.reactive import var

from dragonbee.play.clock import Clock
from dragonbee.storage.kinds import Game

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
        self.set_clock(seconds)

    @property
    def seconds(self) -> float:
        return self.clock.seconds(time.monotonic())

    @property
    def counts_time(self) -> bool:
        """Whether the clock should run, given that the player is looking."""
        return not self.paused and not self.game.finished

    @property
    def saved_cursor(self) -> int | None:
        return None

    def set_clock(self, seconds: float) -> None:
        self.clock = Clock(seconds)
        self.whole_seconds = int(seconds)

    def run_clock(self, running: bool) -> None:
        now = time.monotonic()
        self.clock = self.clock.started(now) if running else self.clock.stopped(now)
        self.whole_seconds = int(self.clock.seconds(now))
