"""What a single level and a run each add to the playing of a level."""

from collections.abc import Sequence
from functools import partial

from dragonbee.core.stars import MAX_STARS
from dragonbee.moped.events import LevelBegan, LevelSorted, MopedAct, MopedWhy
from dragonbee.moped.field import LEVELS
from dragonbee.moped.plain.level import PlainLevel
from dragonbee.moped.run.session import RunSession
from dragonbee.moped.session import MopedSession
from dragonbee.moped.stars import star_figures
from dragonbee.plain.commands import Command
from dragonbee.plain.words import RefusedError, duration, number_in
from dragonbee.session.events import Event, Refused


class PlainMoped(PlainLevel[MopedSession]):
    def commands(self) -> Sequence[Command]:
        return [
            *super().commands(),
            Command("level", self._level, "a new deal at that level, from 1 to 5", "2"),
            Command("next", lambda: self._level(str(self.current.level + 1)), "a new deal at the next level"),
        ]

    @property
    def what_next(self) -> str:
        level = self.current.level + 1
        return (f"next for level {level}, or " if level in LEVELS else "") + super().what_next

    def tell_result(self) -> None:
        self.say("You win!")
        self.tell_level(star_figures(self.current))

    def _level(self, text: str) -> None:
        if text:
            self.leave_for(level=number_in(text, "level", LEVELS[0], LEVELS[-1]))
        else:
            self.say(f"This is level {self.current.level}. For another, type level and its number.")


class PlainRun(PlainLevel[RunSession]):
    def commands(self) -> Sequence[Command]:
        own = super().commands()
        if self.session.game.between_levels:
            own = [command._replace(run=_refuse) for command in own]
        onward = partial(self.do, MopedAct.NEXT_LEVEL)
        return [*own, Command("next", onward, "the next level, once this one is sorted", plays=True)]

    def standing(self) -> str:
        return f"Total {self.session.game.score}. {super().standing()}"

    def describe(self) -> None:
        if not self.session.game.between_levels:
            super().describe()

    def tell(self, event: Event) -> None:
        run = self.session.game
        match event:
            case LevelSorted():
                self.tell_level(run.results[-1])
                self.say(f"Total {run.score}. Type next for level {run.level + 1}.")
            case LevelBegan():
                self.say(f"Level {run.level}. {super().standing()}")
                self.describe()
            case Refused(MopedWhy.NOT_SORTED):
                self.say(f"Level {run.level} is not sorted yet.")
            case _:
                super().tell(event)

    def tell_result(self) -> None:
        run = self.session.game
        self.tell_level(run.results[-1])
        stars = f"{run.stars} of {MAX_STARS * len(LEVELS)} stars"
        self.say(f"You win the run! Total {run.score}, in {duration(run.seconds)}, with {stars}.")


def _refuse(*_: str) -> None:
    raise RefusedError("This level is sorted: type next to go on.")
