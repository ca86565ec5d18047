"""The reactive model of a match."""

from collections.abc import Callable
from itertools import islice, pairwise
from typing import NamedTuple

from textual.reactive import var

from dragonbee.moped.drawing.scene import Scene
from dragonbee.moped.field import Field
from dragonbee.moped.game import Event
from dragonbee.moped.planner.ceiling import ceiling
from dragonbee.moped.planner.plan import Plan
from dragonbee.moped.rules import Refusal
from dragonbee.moped.screens.timed import TimedModel
from dragonbee.moped.versus.computer import Computer
from dragonbee.moped.versus.match import HUMAN, PLAYERS, STRENGTHS, Match, News, news_between

_MESSAGE_SECONDS = 2.0


class Message(NamedTuple):
    text: str
    good: bool
    until: float


class MatchModel(TimedModel[Match]):
    messages: var[tuple[Message | None, ...]] = var((None, None), init=False)
    """The latest words for each player."""

    def __init__(self, match: Match) -> None:
        super().__init__(match, match.seconds)
        self.par = ceiling(match.games[0].start)
        self.computer = _computer_for(match)
        self.happened: Callable[[int, Event, Field, Field], object] = lambda *_: None
        """Told of each player's shots and changes, with the field before and after."""
        self.warned: Callable[[int], object] = lambda player: None

    @property
    def people(self) -> tuple[int, ...]:
        return PLAYERS[:1] if self.computer else PLAYERS

    @property
    def field_to_plan(self) -> Field | None:
        computer = self.computer
        return self.game.games[computer.player].field if computer and computer.needs_plan(self.game) else None

    @property
    def next_moment(self) -> float:
        match, computer = self.game, self.computer
        if computer and computer.has_key(match):
            return min(match.next_moment, computer.due)
        return match.next_moment

    def scene(self, player: int) -> Scene:
        warned = tuple(threat.change.place for threat in self.game.threats if threat.victim == player)
        return Scene.of(self.game.games[player])._replace(warned=warned, hidden=self.hidden)

    def message(self, player: int) -> Message | None:
        message = self.messages[player]
        return message if message and self.game.seconds < message.until else None

    def catch_up(self) -> None:
        """Brings the match to the clock's time, and lets the computer press a key if one is due."""
        self._become(self.game.advanced(self.seconds))
        if self.computer and self.clock.running:
            self.computer, match = self.computer.played(self.game)
            self._become(match)

    def steer(self, player: int, direction: str) -> None:
        self.game = self.game.steered(player, direction)

    def send_to(self, player: int, row: int) -> None:
        self.game = self.game.sent_to(player, row)

    def fire(self, player: int) -> Refusal | None:
        self.catch_up()
        after = self.game.fired(player)
        if not isinstance(after, Refusal):
            self._become(after)
            return None
        if after is not Refusal.FINISHED:
            self.tell(player, after.value, good=False)
        return after

    def give_plan(self, field: Field, plan: Plan | None, asked_at: float) -> None:
        self.computer = self.computer and self.computer.given(field, plan, asked_at)

    def tell(self, player: int, text: str, good: bool) -> None:
        message = Message(text, good, self.game.seconds + _MESSAGE_SECONDS)
        self.messages = tuple(message if other == player else self.messages[other] for other in PLAYERS)

    def restart(self) -> None:
        self.game, self.messages = self.game.restarted(), (None, None)
        self.computer = _computer_for(self.game)

    def _become(self, match: Match) -> None:
        earlier, self.game = self.game, match
        if match.finished:
            self.set_clock(match.seconds)
        for player, (old, new) in enumerate(zip(earlier.games, match.games, strict=True)):
            events, fields = new.log[len(old.log) :], [old.field, new.field]
            if len(events) > 1:
                fields = [frame.field for frame in islice(new.frames(), len(old.log), None)]
            for event, (before, after) in zip(events, pairwise(fields), strict=False):
                self.happened(player, event, before, after)
        for player, news in news_between(earlier, match):
            self.tell(player, news.value, good=news is not News.CONVERTED)
            if news is News.ATTACKED:
                self.warned(1 - player)


def _computer_for(match: Match) -> Computer | None:
    return None if match.rival == HUMAN else Computer(1, STRENGTHS[match.rival])
