"""A solo game of Moped in hand. The colours change as its clock runs."""

from collections.abc import Iterator
from dataclasses import replace
from itertools import islice, pairwise
from typing import Protocol, Self, TypeVar

from dragonbee.core.clock import Clock
from dragonbee.core.game import Game
from dragonbee.moped.events import Aim, BackedUp, Happened, Hinted, MopedAct, MopedWhy, Shoot, Steer
from dragonbee.moped.game import Fire, MopedGame
from dragonbee.moped.planner.plan import Plan, plan
from dragonbee.moped.rules import Refusal, Shot, shot_at
from dragonbee.moped.settings import LEVEL, STRICT
from dragonbee.session.chance import random_number
from dragonbee.session.events import Searching
from dragonbee.session.services import Services
from dragonbee.session.session import Session
from dragonbee.storage.autosave import Autosave

_SECONDS_TO_PLAN = 1.0


class SoloGame(Game, Protocol):
    """What a single level and a run have in common, so that the same code plays both."""

    @property
    def seconds(self) -> float: ...

    @property
    def current(self) -> MopedGame:
        """The level that is on the field."""

    @property
    def began_at(self) -> float:
        """The time played before that level."""

    def with_current(self, level: MopedGame) -> Self: ...

    def restarted(self) -> Self: ...


Solo = TypeVar("Solo", bound=SoloGame)


class LevelSession(Session[Solo]):
    """Plays the level that is on the field."""

    def __init__(self, services: Services, autosave: Autosave) -> None:
        super().__init__(services, autosave)
        self._clock = Clock(self.game.seconds)
        # The field may not be studied with the clock stopped, so a game under way comes back paused.
        self.paused = (self.paused or self.game.seconds > 0) and not self.level.finished
        self._plan: Plan | None = None

    @property
    def level(self) -> MopedGame:
        return self.game.current

    @property
    def _in_play(self) -> bool:
        return not self.level.finished

    @property
    def _progress(self) -> object:
        return self.level.level, self.level.log, self.level.helped

    @property
    def _next_moment(self) -> float:
        return self.game.began_at + self.level.next_change.seconds

    def _play(self, action: object, confirmed: bool) -> None:
        match action:
            case _ if self.level.finished:
                self._refuse(Refusal.FINISHED)
            case Steer(direction):
                self._become(self.level.steered(direction))
            case Aim(row):
                self._become(self.level.sent_to(row))
            case Shoot(rows):
                self._shoot(rows)
            case MopedAct.BACKUP:
                self._back_up()
            case MopedAct.HELP:
                self._help()
            case _:
                raise TypeError(f"{action!r} is not an action of Moped")

    def _restart(self) -> None:
        self.game = self.game.restarted()

    def _catch_up(self) -> None:
        self._become(self.level.advanced(self.seconds - self.game.began_at))

    def _become(self, level: MopedGame) -> None:
        earlier, self.game = self.level, self.game.with_current(level)
        self._events += happenings(earlier, level)
        if level.field is not earlier.field:
            self._questions.cancel()
        if level.finished:
            self._clock = Clock(self.game.seconds)

    def _shoot(self, rows: tuple[int, ...]) -> None:
        level = self.level
        for row in rows or (None,):
            aimed = level if row is None else level.sent_to(row)
            if (after := aimed.fired()) is Refusal.FINISHED:
                break
            if isinstance(after, Refusal):
                self._refuse(after, aimed.moper.aim)
                return
            level = after
        self._become(level)

    def _back_up(self) -> None:
        if self.level.can_backup:
            shot = self.level.log[-1]
            assert isinstance(shot, Fire)
            self._become(self.level.backed_up())
            self._events.append(BackedUp(shot.row))
        else:
            self._refuse(MopedWhy.PAST_A_CHANGE if self.level.shots else MopedWhy.NO_SHOT)

    def _help(self) -> None:
        """Keeps to one plan for as long as the player does, so that the hints never go round in a circle."""
        field, strict = self.level.field, self.level.strict
        if (rest := self._plan and self._plan.rest(field)) and rest.fires:
            self._hint(rest.fires[0])
        elif not self._questions.ask(
            plan, (field, strict), self._planned, _SECONDS_TO_PLAN, likely_quick=False
        ):
            self._events.append(Searching(MopedAct.HELP))

    def _planned(self, found: Plan | None) -> None:
        self._plan = found
        if found is None:
            self._refuse(MopedWhy.NO_FINISH)
        else:
            self._hint(found.fires[0])

    def _hint(self, row: int) -> None:
        shot = shot_at(self.level.field, row)
        assert isinstance(shot, Shot)
        self._become(replace(self.level, helped=True))
        self._events.append(Hinted(row, shot))


class MopedSession(LevelSession[MopedGame]):
    @classmethod
    def deal(cls, services: Services, number: int | None = None, level: int | None = None) -> MopedGame:
        settings = services.settings
        return MopedGame.begin(level or settings[LEVEL], number or random_number(), settings[STRICT])

    def deal_another(self, number: int | None = None, level: int | None = None) -> MopedGame:
        """A level that the player moves to becomes their chosen one. A daily's is not of their choosing."""
        if level:
            self._services.change_settings(moped_level=level)
        return self.deal(self._services, number, level or (None if self.day else self.game.level))


def happenings(earlier: MopedGame, later: MopedGame, player: int = 0) -> Iterator[Happened]:
    """Each shot and change that led from one moment of a game to a later one."""
    news, fields = later.log[len(earlier.log) :], [earlier.field, later.field]
    if len(news) > 1:
        fields = [frame.field for frame in islice(later.frames(), len(earlier.log), None)]
    for what, (before, after) in zip(news, pairwise(fields), strict=False):
        yield Happened(what, before, after, player)
