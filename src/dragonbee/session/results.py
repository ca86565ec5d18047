"""Takes each game to the hiscores and the statistics, exactly once.

A win is saved, entered, counted and then retired. Every step is safe to repeat, so after a crash
`recover` simply does them all again for each finished game that was not retired.
"""

from collections.abc import Iterator
from contextlib import nullcontext, suppress
from datetime import date
from typing import NamedTuple

from dragonbee.core.records import Game, keeper_of
from dragonbee.errors import DragonbeeError
from dragonbee.storage.autosave import Autosave
from dragonbee.storage.days import Day, Days, Diary, day_of, today
from dragonbee.storage.document import sparing
from dragonbee.storage.hiscores import (
    HISCORES,
    Entries,
    Entry,
    Table,
    entry_for,
    player_name,
    ranked,
    table_in,
    table_of,
    with_entry,
)
from dragonbee.storage.home import Home
from dragonbee.storage.savefile import Automatic, SavedGame
from dragonbee.storage.saves import SaveStore
from dragonbee.storage.settings import SettingsStore
from dragonbee.storage.statistics import STATISTICS, Tally
from dragonbee.storage.table_folder import TableFolder


class _Waiting(NamedTuple):
    """A win that is not on the disk yet."""

    entry: Entry
    autosave: Autosave
    deal_name: str
    origin: str
    day: date | None


class Scores:
    """Only the `peek` methods raise. What the player should be told is in `take_notices`."""

    def __init__(self, home: Home) -> None:
        self._home = home
        self._notices: list[str] = []
        self._hiscores = TableFolder(home.hiscores, HISCORES, self._notices)
        self._statistics = TableFolder(home.statistics, STATISTICS, self._notices)
        self.days = Days(home, self._hiscores.folder, self._notices)
        self.entered: Entry | None = None
        """The latest win since the start."""
        self._counted = ""
        self._waiting: dict[str, _Waiting] = {}
        self._listed: dict[str, Table | None] = {}
        self._told: set[str] = set()

    def take_notices(self) -> list[str]:
        fresh = [notice for notice in dict.fromkeys(self._notices) if notice not in self._told]
        self._told.update(fresh)
        self._notices.clear()
        return fresh

    def entries(self, table: Table) -> list[Entry]:
        """Best first. Wins that could not be written yet are there too."""
        entries = {entry.id: entry for entry in self._hiscores.read(table.key)}
        entries |= {entry.id: entry for entry, *_ in self._waiting.values()}
        return ranked(entries.values()).get(table, [])

    def listed(self) -> list[Table]:
        """Every table with an entry, found without reading all the entries."""
        keys = self._hiscores.names()
        for key in keys:
            if not self._listed.get(key):
                glimpsed = table_in(self._hiscores.path(key))
                self._listed[key] = glimpsed or next((each.table for each in self._hiscores.read(key)), None)
        tables = {table for key in keys if (table := self._listed[key])}
        return sorted(
            tables | {entry.table for entry, *_ in self._waiting.values()}, key=lambda table: table.order
        )

    def tables(self) -> dict[Table, list[Entry]]:
        return {table: entries for table in self.listed() if (entries := self.entries(table))}

    def peek_tables(self, faults: list[DragonbeeError] | None = None) -> dict[Table, list[Entry]]:
        """The tables as `recover` would leave them, without changing any file.

        Given `faults`, a table that cannot be read is noted there and left out.
        """
        entries: dict[str, Entry] = {}
        for key in self._hiscores.names(repairs=False):
            with nullcontext() if faults is None else sparing(faults):
                entries |= {entry.id: entry for entry in self._hiscores.read(key, repairs=False)}
        for _, entry in self._unentered():
            entries.setdefault(entry.id, entry)
        return ranked(entries.values())

    def peek_days(self) -> Diary:
        """The dailies as `recover` would leave them, without changing any file."""
        diary = dict(self.days.file.peek())
        for saved, entry in self._unentered():
            if day := day_of(saved.game):
                key = saved.game.kind, day
                diary[key] = diary.get(key, Day()).with_win(day, entry, saved.origin)
        return diary

    def peek_tally(self, table: Table) -> Tally:
        return self._statistics.read(table.key, repairs=False).tally(table.key)

    def is_own(self, entry: Entry) -> bool:
        """Whether it is one of this player's recent wins, where the tables are shared."""
        return entry.id in self._waiting or self._statistics.read(entry.table.key).has_won(entry.id)

    def place(self, entry: Entry) -> int | None:
        """From 1."""
        table = self.entries(entry.table)
        return next((place for place, other in enumerate(table, 1) if other.id == entry.id), None)

    def tally(self, table: Table) -> Tally:
        return self._statistics.read(table.key).tally(table.key)

    def bests(self) -> dict[str, float]:
        """The player's own best time or score, by the key of each table that they have won on."""
        tallies = {key: self._statistics.read(key).tally(key) for key in self._statistics.names()}
        return {key: tally.best for key, tally in tallies.items() if tally.won}

    def played_before(self, game: Game) -> bool:
        table = table_of(game)
        return table is not None and _deal_name(game) in self.tally(table).deals

    def as_dealt(self, game: Game) -> Game:
        """A new game, marked as repeated if its deal has been played before."""
        return keeper_of(game.kind).as_repeat(game) if self.played_before(game) else game

    def started(self, autosave: Autosave) -> None:
        """Counts the game as played. Call it after any move: only the first call for a game costs."""
        table, origin = table_of(autosave.game), autosave.saved.origin
        if table is not None and origin != self._counted:
            self._counted = origin
            deal = _deal_name(autosave.game)
            with suppress(DragonbeeError):
                self._statistics.change(
                    table.key, lambda old: old.with_start(table.key, deal, origin), durable=False
                )
            with suppress(DragonbeeError):
                self.days.begin(autosave.game, origin, (autosave.opened.date(), today()))
            self.retry()

    def enter(self, autosave: Autosave, name: str) -> Entry | None:
        """Call it after writing any finished game. None if the game does not enter, or already has."""
        if autosave.retired or not autosave.game.finished:
            return None
        origin = autosave.saved.origin
        table = table_of(autosave.game)
        won_before = table and self._statistics.read(table.key).won_elsewhere(origin, autosave.id)
        entry = entry_for(autosave.id, autosave.saved, name, bool(won_before))
        if entry is None:
            autosave.retire()
            return None
        # A result that comes back has been entered already, perhaps under another name.
        entry = {each.id: each for each in self.entries(entry.table)}.get(entry.id, entry)
        self.entered = entry
        self._waiting[entry.id] = _Waiting(
            entry, autosave, _deal_name(autosave.game), origin, day_of(autosave.game)
        )
        self.retry()
        return entry

    def rename(self, entry: Entry, name: str) -> Entry:
        """Puts the name that the player typed on an entry."""
        name = player_name(name)

        def renamed(entries: Entries) -> Entries:
            return tuple(old._replace(name=name) if old.id == entry.id else old for old in entries)

        if waiting := self._waiting.get(entry.id):
            self._waiting[entry.id] = waiting._replace(entry=entry._replace(name=name))
            self.retry()
        try:
            self._hiscores.change(entry.table.key, renamed)
            self.days.amend(entry, renamed)
        except DragonbeeError as error:
            if entry.id not in self._waiting:
                self._notices.append(f"The name is not stored. {error}.")
        return entry._replace(name=name)

    def recover(self, saves: SaveStore, name: str) -> list[Entry]:
        """Enters the wins that a crash kept out. Call it once, soon after starting."""
        return [entry for autosave in saves.unentered() if (entry := self.enter(autosave, name))]

    def retry(self) -> None:
        """Writes the wins that a full disk kept out. Call it on the way out, too."""
        for waiting in list(self._waiting.values()):
            try:
                self._write(*waiting)
            except DragonbeeError as error:
                self._notices.append(f"The win will be entered as soon as it can be. {error}.")

    def _unentered(self) -> Iterator[tuple[SavedGame, Entry]]:
        for saved in SaveStore(self._home, repairs=False).playing():
            if saved.game.finished and (automatic := Automatic.of(saved.path)):
                name = SettingsStore(self._home).settings.name
                if entry := entry_for(automatic.id, saved, name, won_before=False):
                    yield saved, entry

    def _write(self, entry: Entry, autosave: Autosave, deal: str, origin: str, day: date | None) -> None:
        if autosave.unsaved and autosave.id == entry.id:
            with suppress(DragonbeeError):
                autosave.write(autosave.game, autosave.seconds, autosave.cursor)
        self._hiscores.change(entry.table.key, lambda entries: with_entry(entries, entry))
        self._statistics.change(entry.table.key, lambda old: old.with_win(entry, deal, origin))
        if day:
            self.days.win(day, entry, origin, autosave.opened.date())
        del self._waiting[entry.id]
        if autosave.id == entry.id:
            autosave.retire()


def _deal_name(game: Game) -> str:
    return keeper_of(game.kind).deal_name(game)
