"""A single level of Moped in plain play, and the way in from the command line."""

from collections.abc import Sequence
from typing import Any

from dragonbee.core.deal_numbers import random_number
from dragonbee.core.records import Game
from dragonbee.errors import DragonbeeError
from dragonbee.moped.field import LEVELS
from dragonbee.moped.game import MopedGame
from dragonbee.moped.plain.level import PlainLevel
from dragonbee.moped.plain.run import PlainRun
from dragonbee.moped.settings import LEVEL, STRICT
from dragonbee.moped.stars import star_figures
from dragonbee.plain.commands import Command
from dragonbee.plain.desk import Desk
from dragonbee.plain.words import number_in
from dragonbee.storage.days import day_of, today
from dragonbee.storage.savefile import SavedGame


class PlainMoped(PlainLevel[MopedGame]):
    @classmethod
    def opening(cls, desk: Desk, **options: Any) -> Game | SavedGame:
        if "versus" in options:
            raise DragonbeeError("a two-player match needs the full screen, so leave out --plain or --versus")
        if "run" in options:
            return PlainRun.opening(desk, **options)
        if not options and (saved := desk.saves.to_continue("moped")):
            return saved
        game = _dealt(desk, options.get("level") or desk.settings[LEVEL], options.get("number"))
        if (day := day_of(game)) == today():
            return desk.saves.half_played("moped", lambda other: day_of(other) == day) or game
        return game

    def another(self, number: int | None) -> MopedGame:
        return _dealt(self.desk, self.game.level, number)

    def commands(self) -> Sequence[Command]:
        return [
            *super().commands(),
            Command("level", self._level, "a new deal at that level, from 1 to 5", "2"),
            Command("next", self._next, "a new deal at the next level"),
        ]

    @property
    def what_next(self) -> str:
        onward = f"next for level {self.game.level + 1}, or " if self.game.level + 1 in LEVELS else ""
        return onward + super().what_next

    def tell_result(self) -> None:
        self.say("You win!")
        self.tell_level(star_figures(self.game))

    def _level(self, text: str) -> None:
        if not text:
            self.say(f"This is level {self.game.level}. For another, type level and its number.")
            return
        level = number_in(text, "level", LEVELS[0], LEVELS[-1])

        def deal() -> MopedGame:
            self.desk.change_settings(moped_level=level)
            return _dealt(self.desk, level, None)

        self.leave_for(deal)

    def _next(self) -> None:
        self._level(str(self.game.level + 1))


def _dealt(desk: Desk, level: int, number: int | None) -> MopedGame:
    return MopedGame.begin(level, number or random_number(), desk.settings[STRICT])
