"""One person's settings, saves and records, and the one place where their games begin."""

import time
import traceback
from collections.abc import Callable, Collection, Mapping
from datetime import date
from pathlib import Path
from typing import Any, Protocol

from dragonbee.core.game import Game
from dragonbee.core.kind import Kind
from dragonbee.core.racing import Rival
from dragonbee.core.ranking import Entry, Table
from dragonbee.core.settings import Settings
from dragonbee.errors import DragonbeeError
from dragonbee.language import later, tr
from dragonbee.session.daily import daily_kinds, today
from dragonbee.session.records import Recorded, Records, read_records
from dragonbee.session.scores import Scores
from dragonbee.session.search.questions import InlineSearcher, Searcher
from dragonbee.session.services import Notice, Services
from dragonbee.session.session import Session
from dragonbee.session.sharing import Played, Share, share_of
from dragonbee.storage.autosave import Autosave
from dragonbee.storage.days import NOT_PLAYED
from dragonbee.storage.files import write_text
from dragonbee.storage.home import Home
from dragonbee.storage.saved_games import SavedGames
from dragonbee.storage.savefile import SavedGame

_KEPT = later("Your unfinished game is kept in Saved games.")


class Playable(Recorded, Protocol):
    session: type[Session[Any]]


class Player:
    """Has one session at a time: opening another closes it."""

    def __init__(
        self,
        home: Home,
        kinds: Mapping[str, Playable],
        clock: Callable[[], float] = time.monotonic,
        searcher: Searcher | None = None,
    ) -> None:
        self.home, self.kinds = home, kinds
        self._services = Services(home, kinds, clock, searcher or InlineSearcher())
        self.saves: SavedGames = self._services.saves
        self.scores: Scores = self._services.results
        self.session: Session[Any] | None = None

    def __enter__(self) -> "Player":
        self.recover()
        return self

    def __exit__(self, *_: object) -> None:
        self.close()

    @property
    def settings(self) -> Settings:
        return self._services.settings

    @property
    def all_saved(self) -> bool:
        """No game is known only to this process."""
        return self._services.saves.retry() and not (self.session and self.session.unsaved)

    @property
    def not_saved(self) -> str:
        """A sentence on what the disk lacks, and why. Empty if it lacks nothing."""
        services, session = self._services, self.session
        if failure := (session and not session.closed and session.failure) or services.saves.failure:
            return tr("The game is not being saved: {reason}.", reason=failure.reason)
        if failure := services.results.failure:
            return tr("Your win is not in the hiscores yet: {reason}.", reason=failure.reason)
        return ""

    @property
    def wants_name(self) -> bool:
        """A name is asked for once, at the first win."""
        return not self.settings.name and self.scores.wins() <= 1

    def open(self, kind: str, day: date | None = None, **request: Any) -> Session[Any]:
        """Continues the last game if nothing is asked for, or the daily or stage that is. Or else deals."""
        if day:
            return self.daily(kind, day)
        self._close_session()
        if not request and (saved := self.saves.to_continue(kind)):
            return self.resume(saved)
        game = self.kinds[kind].session.deal(self._services, **request)
        if self.kinds[kind].records.day_of(game) == today() and (saved := self._half_played(kind, today())):
            return self.resume(saved)
        stage_of = self.kinds[kind].records.stage_of
        if stage_of(game) and (
            saved := self.saves.half_played(kind, lambda saved: stage_of(saved.game) == stage_of(game))
        ):
            return self.resume(saved)
        return self._asked_for(game, request)

    def deal(self, kind: str, **request: Any) -> Session[Any]:
        """A new game, whatever else is half played."""
        return self._asked_for(self.kinds[kind].session.deal(self._services, **request), request)

    def deal_another(self, **changes: Any) -> Session[Any]:
        """A new game like the one in hand."""
        assert self.session
        return self._asked_for(self.session.deal_another(**changes), self.session.request)

    def daily(self, kind: str, day: date) -> Session[Any]:
        """That day's deal, continued if it is half played."""
        self._close_session()
        if saved := self._half_played(kind, day):
            return self.resume(saved)
        return self.begin(self.kinds[kind].records.daily_game(day, self.settings))

    def other_dailies(self) -> list[Kind]:
        """If the game in hand is a daily: the games whose deal of that day is still to win."""
        if self.session is None or (day := self.session.day) is None or day > today():
            return []
        diary = self.scores.diary()
        others = (kind for kind in daily_kinds(self.kinds) if kind is not self.session.kind)
        return [kind for kind in others if not diary.get((kind.name, day), NOT_PLAYED).won]

    def race(self, played: Played) -> Session[Any]:
        """Goes on with that race if it is under way, or its result has yet to be seen."""
        self._close_session()
        game, rival, kind = played.racing.afresh(played.game), played.rival, played.kind
        start = kind.records.summary(game).facts["position"]

        def is_this_race(saved: SavedGame) -> bool:
            if saved.rival is None or (saved.rival.name, saved.rival.pace) != (rival.name, rival.pace):
                return False
            return bool(kind.records.summary(played.racing.afresh(saved.game)).facts["position"] == start)

        last = self.saves.to_continue(kind.name)
        saved = (
            last if last and is_this_race(last) else self.saves.half_played(kind.name, is_this_race, "race")
        )
        return self.resume(saved) if saved else self.begin(game, rival)

    def begin(self, game: Game, rival: Rival | None = None) -> Session[Any]:
        """Plays a game that is dealt already, in a save of its own."""
        self._close_session()
        saves = self._services.saves
        if saves.keeps_another(game.kind):
            self._services.notices.insert(0, Notice(tr(_KEPT)))
        return self._open_session(saves.begin(game, rival=rival))

    def try_out(self, game: Game) -> Session[Any]:
        """As `begin`, but it sets no other game aside, and enters no table and no statistics."""
        self._close_session()
        return self._open_session(self._services.saves.begin(game, trial=True))

    def resume(self, saved: SavedGame) -> Session[Any]:
        self._close_session()
        saves = self._services.saves
        if not saved.game.finished and saves.keeps_another(saved.game.kind, saved):
            self._services.notices.insert(0, Notice(tr(_KEPT)))
        return self._open_session(saves.resume(saved))

    def watch(self, game: Game) -> None:
        """Call it for a replay. Whoever has seen how a board is won has had help on it."""
        self._services.results.shown(game)

    def share(self, saved: SavedGame, address: str = "") -> Share:
        """With the `address` of a server, the code is part of a link."""
        share = share_of(self.scores.played(saved), address)
        if not share.code and self.session and self.session.saved.path == saved.path:
            self.session.make_file()
        return share

    def change_settings(self, **changes: Any) -> None:
        """They hold even if the file cannot be written."""
        self._services.change_settings(**changes)

    def rename_entry(self, entry: Entry, name: str) -> Entry:
        return self._services.results.rename(entry, name)

    def retitle(self, table: Table) -> None:
        """For a board of the player's own that has a new name."""
        self._services.results.retitle(table)

    def records(self) -> Records:
        return read_records(self.scores, self.kinds)

    def clear_table(self, table: Table) -> None:
        """A visitor clears only their own entries."""
        self._services.results.clear_table(table)

    def clear_statistics(self, games: Collection[str]) -> None:
        """Of those games, and whatever is counted under them."""
        boards = (board for each in self.records().games if each.kind.name in games for board in each.boards)
        self._services.results.clear_statistics(board.key for board in boards if board.games.played)

    def rename_save(self, saved: SavedGame, name: str, replace: bool = False) -> SavedGame:
        return self._services.saves.rename(saved, name, replace)

    def delete_save(self, path: Path) -> None:
        self._services.saves.delete(path)

    def take_notices(self) -> list[Notice]:
        """What the player has yet to be told about their files and their deal."""
        services = self._services
        troubles = (*services.saves.take_notices(), *services.results.take_notices())
        return [*services.take_notices(), *(Notice(text, trouble=True) for text in troubles)]

    def recover(self) -> None:
        """Enters the wins that a crash kept out. Call it once, soon after starting."""
        self._services.results.recover(self._services.saves, self.settings.name)

    def can_leave(self) -> bool:
        """Tries to save everything. False if a game would be lost by ending now."""
        self._services.results.retry()
        return self._services.saves.retry() and (self.session is None or self.session.is_safe())

    def close(self) -> None:
        """Saves whatever can be saved. Safe to repeat."""
        self._close_session()
        self._services.results.retry()
        self._services.saves.retry()
        # Settings that the disk refused earlier are written with any change, even an empty one.
        self._services.change_settings()

    def check_ending(self, failure: Exception | None) -> None:
        """After `close`: raises if there was a fault of ours, or if a game is not on the disk."""
        saved = self.all_saved
        fate = "Your games are saved" if saved else "Your last moves could not be saved"
        if failure is not None:
            raise DragonbeeError(_report(failure, fate, self.home))
        if not saved:
            raise DragonbeeError(fate.lower(), self.home.saves)

    def _half_played(self, kind: str, day: date) -> SavedGame | None:
        number = self.kinds[kind].records.daily(day).number
        return self.saves.half_played(
            kind, lambda saved: saved.kind.records.day_of(saved.game) == day, str(number)
        )

    def _asked_for(self, game: Game, request: dict[str, Any]) -> Session[Any]:
        session = self.begin(game)
        session.request = request
        return session

    def _open_session(self, autosave: Autosave) -> Session[Any]:
        self.session = session = self.kinds[autosave.game.kind].session(self._services, autosave)
        session.attend(True)
        return session

    def _close_session(self) -> None:
        if self.session:
            self.session.close()
            self.session = None


def _report(error: Exception, fate: str, home: Home) -> str:
    words = f"stopped by a fault of its own ({type(error).__name__}: {error}). {fate}"
    log = home.saves.parent / "crash.log"
    try:
        write_text(log, "".join(traceback.format_exception(error)))
    except DragonbeeError:
        return words
    return f"{words}, and the details are in {log}"
