"""What a single level and a run each add to the playing of a level."""

from collections.abc import Sequence
from functools import partial

from dragonbee.core.stars import MAX_STARS
from dragonbee.language import later, tr
from dragonbee.moped.events import LevelBegan, LevelSorted, MopedAct, MopedWhy
from dragonbee.moped.field import LEVELS
from dragonbee.moped.plain.level import PlainLevel
from dragonbee.moped.run.session import RunSession
from dragonbee.moped.session import MopedSession
from dragonbee.moped.stars import star_figures
from dragonbee.plain.commands import Command
from dragonbee.plain.words import TYPED, RefusedError, duration, number_in
from dragonbee.session.events import Event, Refused


class PlainMoped(PlainLevel[MopedSession]):
    def commands(self) -> Sequence[Command]:
        return [
            *super().commands(),
            Command("level", self._level, tr("a new deal at that level, from 1 to 5"), "2"),
            Command(
                "next", lambda: self._level(str(self.current.level + 1)), tr("a new deal at the next level")
            ),
        ]

    @property
    def what_next(self) -> str:
        level = self.current.level + 1
        if level not in LEVELS:
            return super().what_next
        # Translators: it follows "Type". {others} is a list of commands.
        return tr("{cmd_next} for level {level}, or {others}", level=level, others=super().what_next, **TYPED)

    def tell_result(self) -> None:
        self.say(tr("You win!"))
        self.tell_level(star_figures(self.current))

    def _level(self, text: str) -> None:
        if text:
            self.leave_for(level=number_in(text, tr("level"), LEVELS[0], LEVELS[-1]))
        else:
            words = later("This is level {level}. For another, type {cmd_level} and its number.")
            self.say(tr(words, level=self.current.level, **TYPED))


class PlainRun(PlainLevel[RunSession]):
    def commands(self) -> Sequence[Command]:
        own = super().commands()
        if self.session.game.between_levels:
            own = [command._replace(run=_refuse) for command in own]
        onward = partial(self.do, MopedAct.NEXT_LEVEL)
        return [*own, Command("next", onward, tr("the next level, once this one is sorted"), plays=True)]

    def standing(self) -> str:
        return tr("Total {score}. {standing}", score=self.session.game.score, standing=super().standing())

    def describe(self) -> None:
        if not self.session.game.between_levels:
            super().describe()

    def tell(self, event: Event) -> None:
        run = self.session.game
        match event:
            case LevelSorted():
                self.tell_level(run.results[-1])
                words = later("Total {score}. Type {cmd_next} for level {level}.")
                self.say(tr(words, score=run.score, level=run.level + 1, **TYPED))
            case LevelBegan():
                self.say(tr("Level {level}. {standing}", level=run.level, standing=super().standing()))
                self.describe()
            case Refused(MopedWhy.NOT_SORTED):
                self.say(tr("Level {level} is not sorted yet.", level=run.level))
            case _:
                super().tell(event)

    def tell_result(self) -> None:
        run = self.session.game
        self.tell_level(run.results[-1])
        words = later("You win the run! Total {score}, in {time}, with {stars} of {most} stars.")
        most = MAX_STARS * len(LEVELS)
        self.say(tr(words, score=run.score, time=duration(run.seconds), stars=run.stars, most=most))


def _refuse(*_: str) -> None:
    raise RefusedError(tr("This level is sorted: type {cmd_next} to go on.", **TYPED))
