"""What every game does alike in plain play, and what each must say for itself."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Sequence
from functools import partial
from typing import Any, ClassVar, Generic, TypeVar

from dragonbee.plain.commands import Command
from dragonbee.plain.words import duration, sentence
from dragonbee.session.daily import day_name, today
from dragonbee.session.events import (
    Act,
    Event,
    FellAsleep,
    Finished,
    Left,
    NeedsConsent,
    NotSavedAs,
    Refused,
    Restarted,
    SaveAs,
    SavedAs,
    SaveFailed,
    SavingAgain,
)
from dragonbee.session.player import Player
from dragonbee.session.session import Session
from dragonbee.text import quoted

S = TypeVar("S", bound=Session[Any])

_QUESTIONS: dict[object, str] = {
    Act.RESTART: "Start this deal again, and forget the moves?",
    Act.LEAVE: "Leave this game and deal another?",
}


class PlainGame(ABC, Generic[S]):
    """Turns commands into a session's actions, and its events into sentences."""

    rules: ClassVar[Sequence[str]]
    first_words: ClassVar[str]
    """How to make a move, said once as the program starts."""

    def __init__(self, player: Player, session: S, say: Callable[..., None]) -> None:
        self.player, self.session, self.say = player, session, say
        self.confirmed: Callable[[], object] | None = None
        """What a yes would do, while a question waits."""
        self.wants_name = False
        self.last_command = ""
        self._next_deal: dict[str, Any] = {}

    @abstractmethod
    def commands(self) -> Sequence[Command]:
        """The first is the move, which needs no name where `is_move` knows the line."""

    @abstractmethod
    def is_move(self, words: list[str]) -> bool: ...

    @abstractmethod
    def describe(self) -> None:
        """Says all that is needed to play on from here."""

    @abstractmethod
    def standing(self) -> str:
        """A few short sentences on how far the game has come."""

    @abstractmethod
    def tell_result(self) -> None: ...

    @property
    def what_next(self) -> str:
        """The commands to offer when the game is over."""
        return "new, restart, hiscores, share or quit"

    def do(self, action: object, confirmed: bool = False) -> None:
        for event in self.session.do(action, confirmed):
            self.tell(event)

    def tick(self) -> None:
        self.session.attend(self.confirmed is None)
        for event in self.session.tick():
            self.tell(event)

    def ask(self, question: str, confirmed: Callable[[], object]) -> None:
        self.say(f"{question} Type yes or no.")
        self.confirmed = confirmed

    def leave_for(self, **changes: Any) -> None:
        """Deals another game like this one, if the player agrees to leave it."""
        self._next_deal = changes
        self.do(Act.LEAVE)

    def question(self, action: object) -> str:
        if isinstance(action, SaveAs):
            return f"Replace the save called {quoted(action.name)}?"
        return _QUESTIONS[action]

    def tell(self, event: Event) -> None:
        """A game tells its own events, and passes the rest on to this."""
        match event:
            case Refused(reason):
                self.say(sentence(reason.value))
            case NeedsConsent(action):
                self.ask(self.question(action), partial(self.do, action, confirmed=True))
            case Restarted():
                self.introduce()
            case FellAsleep():
                self.say("Paused, since the game was not running. Type go, or just play on.")
            case Left():
                self.player.deal_another(**self._next_deal)
            case Finished():
                self._tell_outcome()
            case SaveFailed(error, again=False):
                self.say(f"The game is not being saved, but you can play on: {error}")
            case SavingAgain():
                self.say("The game is being saved again.")
            case SavedAs(name):
                self.say(f"Saved as {name}.")
            case NotSavedAs(error):
                self.say(sentence(f"Not saved: {error}"))

    def introduce(self, *lessons: str) -> None:
        self.say(sentence(self.session.summary.line))
        if day := self.session.day:
            self.say(f"This is the daily of {day_name(day)}.")
        if not self.session.game.finished:
            self.say(self.session.rival.challenge if self.session.rival else "", *lessons)
            self.tell_status()
            self.describe()

    def tell_status(self) -> None:
        session, penalty = self.session, self.session.summary.penalty
        added = f", and {duration(penalty)} added" if penalty else ""
        hidden = self.player.settings.hide_clock and not session.game.finished
        timed = bool(int(session.seconds) or penalty) and not hidden
        time = f" Time {duration(session.seconds)}{added}."
        self.say(self.standing() + time * timed + " Paused." * session.paused, self._race_line())

    def _race_line(self) -> str:
        session, rival = self.session, self.session.rival
        if rival is None or session.game.finished:
            return session.race_verdict
        theirs = rival.percent_at(session.seconds)
        return f"Race: you have done {session.percent_done} percent. By now {rival.name} had done {theirs}."

    def _tell_outcome(self) -> None:
        assert self.session.result
        entry, place, daily, standing = self.session.result
        self.confirmed, self.wants_name = None, entry is not None
        self.tell_result()
        self.say(f"This win is {standing}." if standing else "")
        self.say(self._race_line(), daily, f"That is place {place} in the hiscores." if place else "")
        for kind in self.player.other_dailies():
            day = "" if self.session.day == today() else f" {self.session.day}"
            self.say(f"{kind.title}'s daily is still to win: type daily {kind.name}{day}.")
        if entry:
            self.say(f"Type your name, or just Enter to be {entry.name}.")
        else:
            self.session.result_seen()
            self.say(f"Type {self.what_next}.")
