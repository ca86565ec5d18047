"""A match in hand, between two people or against the computer."""

from dataclasses import dataclass

from dragonbee.core.clock import Clock
from dragonbee.moped.events import Aim, MopedAct, MopedWhy, Shoot, Steer
from dragonbee.moped.planner.plan import Plan, plan
from dragonbee.moped.rules import Refusal
from dragonbee.moped.session import happenings
from dragonbee.moped.settings import LEVEL, STRENGTH, STRICT
from dragonbee.moped.versus.computer import Computer
from dragonbee.moped.versus.match import HUMAN, PLAYERS, STRENGTHS, Match, News, news_between
from dragonbee.session.chance import random_number
from dragonbee.session.events import Event
from dragonbee.session.search.questions import SearchError
from dragonbee.session.services import Services
from dragonbee.session.session import Session
from dragonbee.storage.autosave import Autosave

_SECONDS_TO_PLAN = 0.5


@dataclass
class Announced(Event):
    player: int
    news: News


class MatchSession(Session[Match]):
    def __init__(self, services: Services, autosave: Autosave) -> None:
        super().__init__(services, autosave)
        match = self.game
        self._clock = Clock(match.seconds)
        # A match under way comes back paused, so that nobody loses seconds finding their keys.
        self.paused = not match.finished
        self._computer = _computer_for(match)

    @classmethod
    def deal(
        cls, services: Services, number: int | None = None, level: int | None = None, rival: str = HUMAN
    ) -> Match:
        """The rival is `human` or `computer`."""
        settings = services.settings
        second = HUMAN if rival == HUMAN else settings[STRENGTH]
        return Match.begin(level or settings[LEVEL], number or random_number(), second, settings[STRICT])

    def deal_another(self, number: int | None = None) -> Match:
        return self.game.rematch(number or random_number())

    @property
    def people(self) -> tuple[int, ...]:
        return PLAYERS[:1] if self._computer else PLAYERS

    @property
    def _is_contest(self) -> bool:
        return True

    @property
    def _progress(self) -> object:
        return [len(game.log) for game in self.game.games]

    @property
    def _next_moment(self) -> float:
        match, computer = self.game, self._computer
        if computer and computer.needs_plan(match) and not self._questions:
            return match.seconds
        return (
            min(match.next_moment, computer.due)
            if computer and computer.has_key(match)
            else match.next_moment
        )

    def _play(self, action: object, confirmed: bool) -> None:
        match action:
            case Steer(direction, player) if player in self.people:
                self.game = self.game.steered(player, direction)
            case Aim(row, player) if player in self.people:
                self.game = self.game.sent_to(player, row)
            case Shoot(rows, player) if player in self.people:
                self._shoot(rows, player)
            case MopedAct.HELP:
                self._refuse(MopedWhy.NO_HINTS)
            case _:
                raise TypeError(f"{action!r} is not an action of this match")

    def _restart(self) -> None:
        self.game = self.game.restarted()
        self._computer = _computer_for(self.game)

    def _catch_up(self) -> None:
        """Lets the computer press a key too, if one is due."""
        self._become(self.game.advanced(self.seconds))
        if self._computer and self.running:
            self._computer, match = self._computer.played(self.game)
            self._become(match)

    def _look_ahead(self) -> None:
        computer, match = self._computer, self.game
        if computer and self.running and computer.needs_plan(match) and not self._questions:
            field = match.games[computer.player].field

            def planned(found: Plan | None) -> None:
                self._computer = computer.given(field, found, match.seconds)

            args = field, match.strict, computer.strength.width
            self._questions.ask(plan, args, planned, _SECONDS_TO_PLAN, likely_quick=False)

    def _search_failed(self, error: SearchError) -> None:
        # Stopped at once, the planner takes only milliseconds, so the match can do without the helper.
        assert self._computer
        field = self.game.games[self._computer.player].field
        found = plan(field, self.game.strict, stop=lambda: True)
        self._computer = self._computer.given(field, found, self.game.seconds)

    def _shoot(self, rows: tuple[int, ...], player: int) -> None:
        match = self.game
        for row in rows or (None,):
            aimed = match if row is None else match.sent_to(player, row)
            if (after := aimed.fired(player)) is Refusal.FINISHED:
                break
            if isinstance(after, Refusal):
                self._refuse(after, aimed.games[player].moper.aim)
                return
            match = after
        self._become(match)

    def _become(self, match: Match) -> None:
        earlier, self.game = self.game, match
        if match.finished:
            self._clock = Clock(match.seconds)
        for player in PLAYERS:
            self._events += happenings(earlier.games[player], match.games[player], player)
        self._events += (Announced(*each) for each in news_between(earlier, match))


def _computer_for(match: Match) -> Computer | None:
    return None if match.rival == HUMAN else Computer(1, STRENGTHS[match.rival])
