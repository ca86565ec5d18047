"""What every game does alike in plain play, and what each must say for itself."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Mapping, Sequence
from functools import partial
from typing import Any, ClassVar, Generic, TypeVar

from dragonbee.core.ranking import name_text
from dragonbee.language import later, listed, sentences, tr
from dragonbee.plain.commands import Command
from dragonbee.plain.words import TYPED, duration, sentence, type_one_of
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
    Act.RESTART: later("Start this deal again, and forget the moves?"),
    Act.LEAVE: later("Leave this game and deal another?"),
}


class PlainGame(ABC, Generic[S]):
    """Turns commands into a session's actions, and its events into sentences."""

    rules: ClassVar[Sequence[str]]
    first_words: ClassVar[str]
    """How to make a move, said once as the program starts."""
    figures: ClassVar[Mapping[str, int]] = {}
    """The fields of the rules, the first words and the questions."""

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
        return listed(("new", "restart", "hiscores", "share", "quit"), "or")

    def opening_lesson(self) -> str:
        return self.worded(self.first_words)

    def worded(self, message: str) -> str:
        return tr(message, **self.figures, **TYPED)

    def do(self, action: object, confirmed: bool = False) -> None:
        for event in self.session.do(action, confirmed):
            self.tell(event)

    def tick(self) -> None:
        self.session.attend(self.confirmed is None)
        for event in self.session.tick():
            self.tell(event)

    def ask(self, question: str, confirmed: Callable[[], object]) -> None:
        self.say(tr("{question} Type {cmd_yes} or {cmd_no}.", question=question, **TYPED))
        self.confirmed = confirmed

    def leave_for(self, **changes: Any) -> None:
        """Deals another game like this one, if the player agrees to leave it."""
        self._next_deal = changes
        self.do(Act.LEAVE)

    def question(self, action: object) -> str:
        if isinstance(action, SaveAs):
            return tr("Replace the save called {name}?", name=quoted(action.name))
        return tr(_QUESTIONS[action])

    def tell(self, event: Event) -> None:
        """A game tells its own events, and passes the rest on to this."""
        match event:
            case Refused(reason):
                self.say(sentence(tr(reason.value)))
            case NeedsConsent(action):
                self.ask(self.question(action), partial(self.do, action, confirmed=True))
            case Restarted():
                self.introduce()
            case FellAsleep():
                self.say(
                    tr("Paused, since the game was not running. Type {cmd_go}, or just play on.", **TYPED)
                )
            case Left():
                self.player.deal_another(**self._next_deal)
            case Finished():
                self._tell_outcome()
            case SaveFailed(error, again=False):
                self.say(tr("The game is not being saved, but you can play on: {error}", error=error))
            case SavingAgain():
                self.say(tr("The game is being saved again."))
            case SavedAs(name):
                self.say(tr("Saved as {name}.", name=name))
            case NotSavedAs(error):
                self.say(sentence(tr("Not saved: {error}", error=error)))

    def introduce(self, *lessons: str) -> None:
        self.say(sentence(self.session.summary.line))
        if day := self.session.day:
            self.say(tr("This is the daily of {day}.", day=day_name(day)))
        if not self.session.game.finished:
            self.say(self.session.rival.challenge if self.session.rival else "", *lessons)
            self.tell_status()
            self.describe()

    def tell_status(self) -> None:
        session, penalty = self.session, self.session.summary.penalty
        hidden = self.player.settings.hide_clock and not session.game.finished
        timed = bool(int(session.seconds) or penalty) and not hidden
        time = later("Time {time}, and {added} added.") if penalty else later("Time {time}.")
        words = [self.standing()]
        words += [tr(time, time=duration(session.seconds), added=duration(penalty))] * timed
        words += [tr("Paused.")] * session.paused
        self.say(sentences(*words), self._race_line())

    def _race_line(self) -> str:
        session, rival = self.session, self.session.rival
        if rival is None or session.game.finished:
            return session.race_verdict
        theirs = rival.percent_at(session.seconds)
        words = later("Race: you have done {yours} percent. By now {name} had done {theirs}.")
        return tr(words, yours=session.percent_done, name=rival.name, theirs=theirs)

    def _tell_outcome(self) -> None:
        assert self.session.result
        entry, place, daily, standing = self.session.result
        self.confirmed, self.wants_name = None, entry is not None
        self.tell_result()
        self.say(tr("This win is {standing}.", standing=tr(standing)) if standing else "")
        self.say(
            self._race_line(),
            daily,
            tr("That is place {place} in the hiscores.", place=place) if place else "",
        )
        for kind in self.player.other_dailies():
            day = "" if self.session.day == today() else f" {self.session.day}"
            command = f"daily {kind.name}{day}"
            self.say(tr("{game}'s daily is still to win: type {command}.", game=kind.title, command=command))
        if entry:
            self.say(tr("Type your name, or just Enter to be {name}.", name=name_text(entry.name)))
        else:
            self.session.result_seen()
            self.say(type_one_of(self.what_next))
