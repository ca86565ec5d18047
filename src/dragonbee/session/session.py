"""One game in hand. It takes actions and gives events, and owns the clock, the save and the result."""

import math
from abc import ABC, abstractmethod
from datetime import date
from enum import Enum
from typing import Any, Generic, NamedTuple

from dragonbee.core.clock import Clock
from dragonbee.core.game import G, Game, Summary
from dragonbee.core.racing import Rival, percent
from dragonbee.core.ranking import Entry
from dragonbee.errors import DragonbeeError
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
    SearchFailed,
    Why,
)
from dragonbee.session.marking import Marking
from dragonbee.session.search.questions import Questions, SearchError
from dragonbee.session.services import Services
from dragonbee.session.sharing import Played
from dragonbee.storage.autosave import Autosave
from dragonbee.storage.savefile import NameTakenError, SavedGame

_SECONDS_BETWEEN_SAVES = 10
_LATE_SECONDS = 0.01
"""Time played is kept in hundredths, so waking on the dot could be a hundredth too soon."""


class Outcome(NamedTuple):
    entry: Entry | None
    """None for a game that does not enter the hiscores, or did so long ago."""
    place: int | None = None
    daily: str = ""
    """What it did for the streak, if it was a daily."""
    standing: str = ""
    """`clean`, `repeated`, `helped` or `repeated and helped`. Empty for a game that is not ranked."""


class Session(ABC, Generic[G]):
    """A `Player` makes it. Each kind of game has a subclass, which deals and plays."""

    def __init__(self, services: Services, autosave: Autosave) -> None:
        self.kind = autosave.saved.kind
        self._marking: Marking[G] = services.results.marking(autosave)
        self.game = self._marking.marked(autosave.game)  # type: ignore[arg-type]
        self.cursor = autosave.cursor
        """Where the front has its cursor. It is only saved."""
        self.waiting = False
        """It is paused only until the next sign of the player, whatever that is."""
        self.closed = False
        self.result: Outcome | None = None
        self.request: dict[str, Any] = {}
        """What was asked for when the game was dealt."""
        self.trial = autosave.saved.trial
        """The game is only being tried, so a mere look at it is not saved."""
        self._services, self._autosave = services, autosave
        self._questions = Questions(services.searcher, self._search_failed)
        self._events: list[Event] = []
        self._clock = Clock(autosave.seconds)
        self._looking = True
        self._naps = services.naps
        self._saved: object = None
        self._saved_at = autosave.seconds
        self.paused = self._is_contest and not (autosave.seconds or self.game.finished)

    @classmethod
    @abstractmethod
    def deal(cls, services: Services, *args: Any, **request: Any) -> Game:
        """A new game. Whatever is not asked for follows the settings."""

    @abstractmethod
    def deal_another(self, *args: Any, **changes: Any) -> Game:
        """A new game like this one."""

    @property
    def seconds(self) -> float:
        return self._clock.seconds(self._services.clock())

    @property
    def running(self) -> bool:
        return self._clock.running

    @property
    def held(self) -> bool:
        """The clock would run, but for a pause or the player's looking elsewhere."""
        return self._in_play and not self.running

    @property
    def next_wakeup(self) -> float | None:
        """The seconds until `tick` has something to do. None while the clock is stopped."""
        if not self.running:
            return None
        seconds = self.seconds
        return max(min(1 - seconds % 1, self._next_moment - seconds), 0) + _LATE_SECONDS

    @property
    def summary(self) -> Summary:
        return self.kind.records.summary(self.game)

    @property
    def suggested_name(self) -> str:
        """For `SaveAs`."""
        return f"{self.summary.title} {self.summary.label}"

    @property
    def saved(self) -> SavedGame:
        """As it was last given to the disk."""
        return self._autosave.saved

    @property
    def unsaved(self) -> bool:
        """The last attempt to save failed."""
        return self._autosave.unsaved

    @property
    def failure(self) -> DragonbeeError | None:
        """Why it did."""
        return self._autosave.failure

    @property
    def day(self) -> date | None:
        """The day whose daily this is, if any."""
        return self.kind.records.day_of(self.game)

    @property
    def rival(self) -> Rival | None:
        return self.saved.rival

    @property
    def awaits_start(self) -> bool:
        """A race or a match begins paused, until its players say that they are ready."""
        return self._is_contest and self.paused and not self.seconds

    @property
    def percent_done(self) -> int:
        return percent(self.summary.fraction, self.game.finished)

    @property
    def race_verdict(self) -> str:
        """Empty until a race is over."""
        if self.rival is None or not self.game.finished:
            return ""
        return self.rival.verdict(Played(self.kind, self.game, self.seconds).result)

    def do(self, action: object, confirmed: bool = False) -> list[Event]:
        """Gives all that has happened since the last call. By then the game is saved."""
        if self.closed:
            return []
        self._run_clock()
        self._catch_up()
        self.wake()
        match action:
            case Act.PAUSE:
                self.paused = not self.game.finished
                self._run_clock()
                self._save()
            case Act.GO_ON:
                self.paused = False
            case Act.RESTART | Act.LEAVE if not (confirmed or self.game.finished):
                self._events.append(NeedsConsent(action))
            case Act.RESTART:
                self._start_again()
            case Act.LEAVE:
                self.result_seen()
                self._autosave.abandon()
                self._events.append(Left())
            case SaveAs():
                self._save_as(action, confirmed)
            case _ if self.game.finished:
                self._refuse(Why.GAME_OVER)
            case _:
                self.paused = False
                self._play(action, confirmed)
        return self.tick()

    def tick(self) -> list[Event]:
        """Brings the game to the clock's time, and gives what has happened, late answers included."""
        if self.closed:
            return []
        self._run_clock()
        self._catch_up()
        self._look_ahead()
        self._run_clock()
        if self.game.finished:
            self._finish()
        elif self._progress != self._saved or self.seconds > self._saved_at + _SECONDS_BETWEEN_SAVES:
            self._save()
        events, self._events = self._events, []
        return events

    def attend(self, looking: bool) -> None:
        """Whether the player can see the game. The clock runs only while they can."""
        self._looking = looking
        self._run_clock()

    def wake(self) -> None:
        """The player has shown that they are there, so a game that was waiting for them goes on."""
        if self.waiting:
            self.paused = self.waiting = False

    def out_of_reach(self, seconds: float) -> None:
        """The player has been silent for so long. The game is paused as of then.

        It is `waiting`, since moves that they made with the board in view may yet arrive.
        """
        if (since := self._clock.since) is not None:
            self._clock = self._clock.stopped(max(since, self._services.clock() - seconds))
            self.paused = self.waiting = True
            self._save()

    def in_reach(self) -> None:
        """No more moves are on their way, so a pause that they have not ended is like any other."""
        self.waiting = False

    def sign(self, name: str) -> None:
        """Takes the name as the player's, and puts it on the entry if there is one."""
        if self.result and self.result.entry and name != self.result.entry.name:
            entry = self._services.results.rename(self.result.entry, name, self._autosave)
            self.result = self.result._replace(entry=entry)
        self._services.change_settings(name=name)

    def result_seen(self) -> None:
        """Until this is called, the result comes back after the program is closed."""
        if self.saved.result_waits:
            self._autosave.keep_result(False)
            self._save()

    def is_safe(self) -> bool:
        """Whether the game, as it stands now, could be put on the disk."""
        self._save_unless_filed()
        return not self.unsaved

    def make_file(self) -> None:
        """For a game that is to be sent as a file: an old win that is only looked at has none yet."""
        self._save()

    def close(self) -> None:
        """Saves and lets go. Safe to repeat."""
        if not self.closed:
            self.attend(False)
            self._save_unless_filed()
            self._questions.cancel()
            self.closed = True
            self._services.saves.release(self._autosave)

    @abstractmethod
    def _play(self, action: object, confirmed: bool) -> None:
        """Does one of the game's own actions."""

    @abstractmethod
    def _restart(self) -> None: ...

    def _catch_up(self) -> None:
        """Does what the passing of time does to the game."""

    def _look_ahead(self) -> None:
        """Starts any search that the position calls for by itself."""

    @property
    def _next_moment(self) -> float:
        """The time played at which `_catch_up` or `_look_ahead` will next have something to do."""
        return math.inf

    @property
    def _in_play(self) -> bool:
        """Whether the game itself lets the clock run."""
        return not self.game.finished

    @property
    def _is_contest(self) -> bool:
        return self.rival is not None

    @property
    def _progress(self) -> object:
        """The part of the game whose change is worth a save at once."""
        return self.game

    def _refuse(self, reason: Enum, where: int | None = None) -> None:
        self._events.append(Refused(reason, where))

    def _search_failed(self, error: SearchError) -> None:
        self._events.append(SearchFailed(error))

    def _run_clock(self) -> None:
        now = self._services.clock()
        if self.running and self._naps != self._services.naps:
            self.paused = True
            self._events.append(FellAsleep())
        self._naps = self._services.naps
        runs = self._looking and self._in_play and not (self.paused or self.closed)
        self._clock = self._clock.started(now) if runs else self._clock.stopped(now)

    def _start_again(self) -> None:
        self.result_seen()
        self._questions.cancel()
        self.paused, self.result, self._clock = self._is_contest, None, Clock()
        self._restart()
        self._events.append(Restarted())
        self._save()

    def _finish(self) -> None:
        if self.result:
            return
        if not self._autosave.game.finished:
            self._save()
        results = self._services.results
        if entry := results.enter(self._autosave, self._services.settings.name):
            self.result = Outcome(
                entry, results.place(entry), results.daily_verdict(self.saved), entry.standing
            )
        else:
            self.result = Outcome(None)
        self._events.append(Finished())

    def _save_unless_filed(self) -> None:
        # Looking at the result of an old game makes no new copy of it.
        if not (self.game.finished and self._autosave.retired):
            self._save()

    def _save(self) -> None:
        self._catch_up()
        self.game = self._marking.marked(self.game)
        self._marking.note(self.game)
        self._write()
        # Only now, or a kill between the two would leave the save behind its own board.
        self._services.results.history.write()

    def _write(self) -> None:
        self._saved, self._saved_at = self._progress, self.seconds
        failing, touched = self.unsaved, self.summary.touched
        if self.closed or (self.trial and not touched):
            return
        if self.game.finished and not self._autosave.game.finished:
            self._autosave.keep_result(True)
        try:
            self._autosave.write(self.game, self._saved_at, self.cursor)
        except DragonbeeError as error:
            self._events.append(SaveFailed(error, again=failing))
            return
        if failing:
            self._events.append(SavingAgain())
        if touched:
            self._services.results.started(self._autosave)

    def _save_as(self, action: SaveAs, replace: bool) -> None:
        self._save()
        self._marking.copied()
        try:
            self._events.append(
                SavedAs(self._services.saves.save_as(self._autosave, action.name, replace).name)
            )
        except NameTakenError:
            self._events.append(NeedsConsent(action))
        except DragonbeeError as error:
            self._events.append(NotSavedAs(error))
