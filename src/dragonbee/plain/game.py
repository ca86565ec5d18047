"""What every game does alike in plain play, and what each must say for itself."""

import time
from abc import ABC, abstractmethod
from collections.abc import Callable, Sequence
from pkgutil import resolve_name
from typing import Any, ClassVar, Generic

from dragonbee.catalogue import spec_of
from dragonbee.core.clock import Clock, WakingTime
from dragonbee.core.records import G, Game, summary
from dragonbee.errors import DragonbeeError
from dragonbee.plain.commands import Command
from dragonbee.plain.desk import Desk
from dragonbee.plain.words import RefusedError
from dragonbee.storage.autosave import Autosave
from dragonbee.storage.savefile import SavedGame

_SECONDS_BETWEEN_SAVES = 10
_SECONDS_OF_SILENCE = 1.5


class PlainGame(ABC, Generic[G]):
    """One game at the desk, with its clock and its save. A spec's `plain` names a subclass."""

    rules: ClassVar[Sequence[str]]
    first_words: ClassVar[str]
    """How to make a move, said once as the program starts."""

    def __init__(self, desk: Desk, autosave: Autosave) -> None:
        self.desk, self.autosave, self.say = desk, autosave, desk.console.say
        self.game: G = autosave.game  # type: ignore[assignment]
        self.clock = Clock(autosave.seconds)
        self.paused = False
        self.confirmed: Callable[[], object] | None = None
        """What a yes would do, while a question waits."""
        self.successor: G | None = None
        """The game that the player has asked for in place of this one."""
        self.options: dict[str, Any] = {}
        """From the command line."""
        self.last_command = ""
        self._waking = WakingTime(time.monotonic())
        self._saved: object = self.progress() if self.game.finished else None
        self._saved_at = autosave.seconds

    @classmethod
    @abstractmethod
    def opening(cls, desk: Desk, **options: Any) -> Game | SavedGame:
        """The game that the command line asks for."""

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

    @abstractmethod
    def another(self, number: int | None) -> G:
        """A new game like this one."""

    @abstractmethod
    def restart(self) -> None:
        """The caller sees to the clock."""

    def catch_up(self) -> None:
        """Brings the game to the clock's time, and says what happened on the way."""

    def progress(self) -> object:
        """The part of the game whose change is worth a save at once."""
        return self.game

    @property
    def what_next(self) -> str:
        """The commands to offer when the game is over."""
        return "new, restart, hiscores, share or quit"

    @property
    def counts_time(self) -> bool:
        return not (self.paused or self.confirmed or self.game.finished)

    @property
    def seconds(self) -> float:
        return self.clock.seconds(self._waking.at(time.monotonic()))

    def run_clock(self, running: bool) -> None:
        now = self._waking.at(time.monotonic())
        self.clock = self.clock.started(now) if running else self.clock.stopped(now)

    def ask(self, question: str, confirmed: Callable[[], object]) -> None:
        self.say(f"{question} Type yes or no.")
        self.confirmed = confirmed

    def leave_for(self, make: Callable[[], G]) -> None:
        def leave() -> None:
            self.successor = make()
            self.autosave.abandon()

        if self.game.finished:
            leave()
        else:
            self.ask("Leave this game and deal another?", leave)

    def patience(self, seconds: float) -> Callable[[], bool]:
        """The `stop` for a search. With no screen to hold up, a search needs no helper process."""
        console, began = self.desk.console, self._waking.at(time.monotonic())
        silent = True

        def stop() -> bool:
            nonlocal silent
            taken = self._waking.at(time.monotonic()) - began
            if silent and taken > _SECONDS_OF_SILENCE:
                silent = False
                console.say("Thinking.")
                console.flush()
            if console.ended:
                raise RefusedError("Stopped.")
            return taken > seconds

        return stop

    def save_if_due(self) -> None:
        if self.progress() != self._saved or self.seconds > self._saved_at + _SECONDS_BETWEEN_SAVES:
            self.save()

    def save(self) -> None:
        failing = self.autosave.unsaved
        self._saved, self._saved_at = self.progress(), self.seconds
        try:
            self.autosave.write(self.game, self._saved_at, self.autosave.cursor)
        except DragonbeeError as error:
            if not failing:
                self.say(f"The game is not being saved, but you can play on: {error}")
            return
        if failing:
            self.say("The game is being saved again.")
        if summary(self.game).touched:
            self.desk.scores.started(self.autosave)

    def close(self) -> None:
        self.run_clock(False)
        self.catch_up()
        # Hearing the result of an old game makes no new copy of it.
        if not (self.game.finished and self.autosave.retired):
            self.save()
        self.desk.saves.release(self.autosave)


def plain_game_of(kind: str) -> type[PlainGame[Any]]:
    spec = spec_of(kind)
    if not spec.plain:
        raise DragonbeeError(f"a game of {spec.title} needs the full screen, so leave out --plain")
    found: type[PlainGame[Any]] = resolve_name(spec.plain)
    return found
