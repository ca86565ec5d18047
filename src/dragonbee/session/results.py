"""Takes each game to the hiscores, the statistics and the stars, exactly once.

A win is saved, entered, counted and then retired. Every step is safe to repeat, so after a crash
`recover` simply does them all again for each finished game that was not retired.
"""

from collections.abc import Callable, Iterable
from contextlib import suppress
from typing import Any, NamedTuple

from dragonbee.core.attempt import Attempt
from dragonbee.core.game import Game
from dragonbee.core.kind import Kinds
from dragonbee.core.ranking import Entries, Entry, Table, player_name, with_entry
from dragonbee.errors import DragonbeeError
from dragonbee.language import tr
from dragonbee.session.counting import is_bare, recent_game
from dragonbee.session.marking import Marking
from dragonbee.session.scores import Scores, entry_for, stars_for
from dragonbee.storage.autosave import Autosave
from dragonbee.storage.history import History, Known
from dragonbee.storage.home import Home
from dragonbee.storage.savefile import SavedGame
from dragonbee.storage.saves import SaveStore
from dragonbee.storage.stars import with_best
from dragonbee.storage.statistics import Statistics


class _Waiting(NamedTuple):
    """What it takes to write a win that is not on the disk yet."""

    autosave: Autosave
    won: SavedGame


class Results(Scores):
    def __init__(self, home: Home, kinds: Kinds) -> None:
        super().__init__(home, kinds)
        self.history = History(home, self._notices)
        self._counted = ""
        self._waiting: dict[str, _Waiting] = {}
        self._entered: dict[str, Autosave] = {}
        """Finished games that no table waits for, by id. They are retired once no star waits either."""
        self.failure: DragonbeeError | None = None
        """Why a win is not on the disk yet, if one is not."""

    def marking(self, autosave: Autosave) -> Marking[Any]:
        return Marking(self.history, autosave, self._played_formerly)

    def shown(self, game: Game) -> None:
        """The player is shown how the game went, which is help on its boards."""
        for attempt in self._kinds[game.kind].records.attempts(game):
            self.history.note(attempt.board, Known(helped=True))
        self.history.write()

    def started(self, autosave: Autosave) -> None:
        """Counts the game as played. Call it after any move: only the first call for a game costs."""
        kind, game, origin = autosave.saved.kind, autosave.game, autosave.saved.origin
        if origin == self._counted or autosave.saved.trial or (table := kind.records.table_of(game)) is None:
            return
        self._counted = origin
        begun = recent_game(self._kinds, autosave.id, autosave.saved)
        with suppress(DragonbeeError):
            self._count(table.key, lambda old: old.with_start(table, begun), durable=False)
        if day := kind.records.day_of(game):
            with suppress(DragonbeeError):
                self._days.begin(kind.name, day, origin, autosave.opened)
        self.retry()

    def enter(self, autosave: Autosave, name: str) -> Entry | None:
        """Call it after writing any finished game. None if the game does not enter, or already has."""
        won = autosave.saved
        if autosave.retired or not won.game.finished:
            return None
        table = won.kind.records.table_of(won.game)
        won_before = table and self._statistics.read(table.key).won_elsewhere(won.origin, autosave.id)
        entry = entry_for(autosave.id, won, name, bool(won_before))
        self._unwritten_stars = with_best(self._unwritten_stars, stars_for(won))
        if entry is None:
            if table and not won.trial:
                ended = recent_game(self._kinds, autosave.id, won)
                with suppress(DragonbeeError):
                    self._count(table.key, lambda old: old.with_end(table, ended))
            self._entered[autosave.id] = autosave
            self.retry()
            return None
        # A kill may have kept the last move out of the history.
        for attempt in won.kind.records.attempts(won.game)[-1:]:
            self.history.note(attempt.board, Known(won.origin, won.stint))
        # A result that comes back has been entered already, perhaps under another name.
        self.entered = entry = {each.id: each for each in self.entries(entry.table)}.get(entry.id, entry)
        if won.winner:
            self.entered = entry = entry._replace(name=won.winner)
        self._unwritten[entry.id], self._waiting[entry.id] = entry, _Waiting(autosave, won)
        self.retry()
        return entry

    def daily_verdict(self, won: SavedGame) -> str:
        """What a game that has just been entered did for the streak. Empty unless it was a daily."""
        day = self._days.day_won(won)
        return self._days.verdict(won.kind.name, day) if day else ""

    def rename(self, entry: Entry, name: str, autosave: Autosave | None = None) -> Entry:
        """Puts the name that the player typed on an entry. If the disk refuses, the win's save keeps it."""
        entry = entry._replace(name=player_name(name))
        if entry.id not in self._unwritten:
            try:
                self._write_name(entry)
            except DragonbeeError as error:
                if autosave is None or autosave.id != entry.id:
                    self._notices.append(tr("The name is not stored. {error}.", error=error))
                    return entry
                self._waiting[entry.id] = _Waiting(autosave, autosave.saved)
            else:
                return entry
        self._unwritten[entry.id] = entry
        if (waiting := self._waiting[entry.id].autosave).id == entry.id:
            waiting.keep_winner(entry.name)
        self.retry()
        return entry

    def retitle(self, table: Table) -> None:
        """Gives a table that has entries the title and the source of this one."""

        def retitled(entries: Entries) -> Entries:
            return tuple(old._replace(table=table) if old.table == table else old for old in entries)

        def renamed(old: Statistics) -> Statistics:
            return old.with_tally(table.key, old.tally(table.key)._replace(name=table.tab))

        if self._statistics.read(table.key).tally(table.key).name not in ("", table.tab):
            with suppress(DragonbeeError):
                self._count(table.key, renamed)
        if any(entry.table.title != table.title for entry in self._hiscores.read(table.key)):
            self._listed.pop(table.key, None)
            try:
                self._hiscores.change(table.key, retitled, always=True)
            except DragonbeeError as error:
                self._notices.append(tr("The hiscores keep the old name. {error}.", error=error))

    def clear_table(self, table: Table) -> None:
        """The statistics and the days' tables stay, and so do other visitors' entries."""
        self._count(table.key, lambda old: old)
        self._hiscores.clear(table.key)
        self._listed.pop(table.key, None)

    def clear_statistics(self, keys: Iterable[str]) -> None:
        self._counted = ""
        for key in keys:
            self._statistics.change(key, Statistics.cleared)

    def recover(self, saves: SaveStore, name: str) -> list[Entry]:
        """Enters the wins that a crash kept out. Call it once, soon after starting."""
        return [entry for autosave in saves.unentered() if (entry := self.enter(autosave, name))]

    def retry(self) -> None:
        """Writes the wins that a full disk kept out. Call it on the way out, too."""
        self.failure = None
        self.history.write()
        for entry in list(self._unwritten.values()):
            try:
                self._write(entry, *self._waiting[entry.id])
            except DragonbeeError as error:
                self.failure = error
                self._notices.append(
                    tr("The win will be entered as soon as it can be. {error}.", error=error)
                )
        try:
            self._write_stars_and_retire()
        except DragonbeeError as error:
            self.failure = error
            self._notices.append(tr("The stars will be stored as soon as they can be. {error}.", error=error))

    def _count(self, key: str, edit: Callable[[Statistics], Statistics], durable: bool = True) -> None:
        self._statistics.change(key, lambda old: edit(self._with_old_wins(key, old)), durable)

    def _read_statistics(self, key: str, repairs: bool = True) -> Statistics:
        """What the hiscores tell of old wins is worked out once, and kept."""
        if repairs and is_bare(self._statistics.read(key).tally(key)):
            with suppress(DragonbeeError):
                self._count(key, lambda old: old)
        return super()._read_statistics(key, repairs)

    def _played_formerly(self, attempt: Attempt) -> bool:
        return any(name in self._statistics.read(key).tally(key).deals for key, name in attempt.former_names)

    def _write_stars_and_retire(self) -> None:
        if self._unwritten_stars:
            self._stars.change(lambda old: with_best(old, self._unwritten_stars))
            self._unwritten_stars = {}
        while self._entered:
            save_id, autosave = self._entered.popitem()
            if autosave.id == save_id:
                autosave.retire()

    def _write_name(self, entry: Entry) -> None:
        def renamed(entries: Entries) -> Entries:
            return tuple(old._replace(name=entry.name) if old.id == entry.id else old for old in entries)

        self._hiscores.change(entry.table.key, renamed)
        self._days.amend(entry, renamed)

    def _write(self, entry: Entry, autosave: Autosave, won: SavedGame) -> None:
        if autosave.unsaved and autosave.id == entry.id:
            with suppress(DragonbeeError):
                autosave.write(autosave.game, autosave.seconds, autosave.cursor)
        key, game = entry.table.key, recent_game(self._kinds, entry.id, won, entry)
        # A win that is counted has been entered, and must not come back to a table that was cleared since.
        if not self._read_statistics(key).has_won(entry.id):
            self._hiscores.change(key, lambda entries: with_entry(entries, entry))
            listed = {each.id for each in self._hiscores.read(key)}
            self._count(key, lambda old: old.with_win(entry, game, listed))
        if day := self._days.day_won(won):
            self._days.win(day, entry, won.origin, autosave.opened)
        if autosave.saved.winner or autosave.id != entry.id:
            # The entry may be on the disk already, under the name that it had before.
            self._write_name(entry)
        del self._unwritten[entry.id], self._waiting[entry.id]
        self._entered[entry.id] = autosave
