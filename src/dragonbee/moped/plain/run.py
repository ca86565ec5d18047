"""A run in plain play. Its clock goes through all the levels, and stops between them."""

from collections.abc import Sequence
from typing import Any

from dragonbee.core.deal_numbers import random_number
from dragonbee.moped.field import LEVELS
from dragonbee.moped.game import MopedGame
from dragonbee.moped.plain.level import PlainLevel
from dragonbee.moped.run.game import Run
from dragonbee.moped.settings import STRICT
from dragonbee.moped.stars import MAX_STARS
from dragonbee.plain.commands import Command
from dragonbee.plain.desk import Desk
from dragonbee.plain.words import RefusedError, duration
from dragonbee.storage.savefile import SavedGame


class PlainRun(PlainLevel[Run]):
    _told: MopedGame | None = None
    """The latest level whose result was said."""

    @classmethod
    def opening(cls, desk: Desk, **options: Any) -> Run | SavedGame:
        if "number" not in options and (saved := desk.saves.to_continue("run")):
            return saved
        return _dealt(desk, options.get("number"))

    def another(self, number: int | None) -> Run:
        return _dealt(self.desk, number)

    @property
    def counts_time(self) -> bool:
        return super().counts_time and not self.current.finished

    def progress(self) -> object:
        return self.game.level, super().progress()

    def commands(self) -> Sequence[Command]:
        own = super().commands()
        if self.game.between_levels:
            own = [command._replace(run=_refuse) for command in own]
        return [*own, Command("next", self._next, "the next level, once this one is sorted", plays=True)]

    def standing(self) -> str:
        return f"Total {self.game.score}. {super().standing()}"

    def describe(self) -> None:
        if not self.game.between_levels:
            super().describe()

    def catch_up(self) -> None:
        super().catch_up()
        if self.game.between_levels and self._told is not self.current:
            self._told = self.current
            self.tell_level(self.game.results[-1])
            self.say(f"Total {self.game.score}. Type next for level {self.game.level + 1}.")

    def tell_result(self) -> None:
        run = self.game
        self.tell_level(run.results[-1])
        stars = f"{run.stars} of {MAX_STARS * len(LEVELS)} stars"
        self.say(f"You win the run! Total {run.score}, in {duration(run.seconds)}, with {stars}.")

    def _next(self) -> None:
        if not self.game.between_levels:
            raise RefusedError(f"Level {self.game.level} is not sorted yet.")
        self.game = self.game.onward()
        self.say(f"Level {self.game.level}. {super().standing()}")
        self.describe()


def _refuse(*_: str) -> None:
    raise RefusedError("This level is sorted: type next to go on.")


def _dealt(desk: Desk, number: int | None) -> Run:
    return Run.begin(number or random_number(), desk.settings[STRICT])
