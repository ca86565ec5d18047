"""Reads the hiscores, and a player's statistics, days and stars."""

from collections.abc import Iterator
from datetime import date

from dragonbee.core.attempt import MARKS, REPEATED, marks_of
from dragonbee.core.clock import MAX_SECONDS
from dragonbee.core.kind import Kinds
from dragonbee.core.ranking import ANONYMOUS, MAX_SCORE, Entry, Table, player_name, ranked
from dragonbee.core.stars import Progress
from dragonbee.errors import DragonbeeError
from dragonbee.language import spoken
from dragonbee.session.counting import is_bare, recent_game, with_old_wins
from dragonbee.session.daily import Days, with_win
from dragonbee.session.medals import Medal, medals
from dragonbee.session.sharing import Played
from dragonbee.session.streaks import streak_up_to
from dragonbee.storage.days import Diary
from dragonbee.storage.document import sparing
from dragonbee.storage.hiscore_tables import HiscoreTables
from dragonbee.storage.hiscores import table_in
from dragonbee.storage.home import Home
from dragonbee.storage.saved_games import SavedGames
from dragonbee.storage.savefile import Automatic, SavedGame
from dragonbee.storage.settings import SettingsStore
from dragonbee.storage.stars import Stars, stars_file, with_best
from dragonbee.storage.statistics import STATISTICS, Statistics, Tally
from dragonbee.storage.table_folder import TableFolder


class Scores:
    """Only the `peek` methods raise. What the player should be told is in `take_notices`."""

    def __init__(self, home: Home, kinds: Kinds) -> None:
        self._home, self._kinds = home, kinds
        self._notices: list[str] = []
        self._hiscores = HiscoreTables(home, kinds, self._notices, self.is_own)
        self._statistics = TableFolder(home.statistics, STATISTICS, self._notices)
        self._days = Days(home, kinds, self._hiscores.folder, self._notices)
        self._stars = stars_file(home, kinds, self._notices)
        self._unwritten_stars: Stars = {}
        self.entered: Entry | None = None
        """The latest win since the start."""
        self._unwritten: dict[str, Entry] = {}
        """Wins that are not on the disk yet, by id."""
        self._listed: dict[str, Table | None] = {}
        self._listed_in = spoken()
        """The language of their titles."""
        self._told: set[str] = set()

    def take_notices(self) -> list[str]:
        fresh = [notice for notice in dict.fromkeys(self._notices) if notice not in self._told]
        self._told.update(fresh)
        self._notices.clear()
        return fresh

    def entries(self, table: Table) -> list[Entry]:
        """Best first. Wins that could not be written yet are there too."""
        entries = {entry.id: entry for entry in self._hiscores.read(table.key)}
        entries |= self._unwritten
        return ranked(entries.values()).get(table, [])

    def listed(self) -> list[Table]:
        """Every table with an entry, found without reading all the entries."""
        if self._listed_in != spoken():
            self._listed, self._listed_in = {}, spoken()
        keys = self._hiscores.names(self._statistics.names)
        for key in keys:
            if not self._listed.get(key):
                glimpsed = table_in(self._hiscores.path(key), self._kinds)
                self._listed[key] = glimpsed or next((each.table for each in self._hiscores.read(key)), None)
        tables = {table for key in keys if (table := self._listed[key])}
        return sorted(
            tables | {entry.table for entry in self._unwritten.values()}, key=lambda table: table.order
        )

    def usual_tables(self) -> list[Table]:
        """Those that are shown even while they are empty."""
        return [table for kind in self._kinds.values() for table in kind.records.usual_tables()]

    def diary(self) -> Diary:
        """As of now, so with any day that a journey has just cost."""
        return self._days.diary()

    def medals(self) -> list[Medal]:
        """Oldest first."""
        return medals(self.diary())

    def day_table(self, kind: str, day: date) -> list[Entry]:
        """Best first."""
        return self._days.table(kind, day)

    def peek_tables(self, faults: list[DragonbeeError]) -> dict[Table, list[Entry]]:
        """As `recover` would leave them, without changing any file. One that cannot be read is left out."""
        entries: dict[str, Entry] = {}
        for key in self._hiscores.names(lambda: self._statistics.names(False), repairs=False):
            with sparing(faults):
                entries |= {entry.id: entry for entry in self._hiscores.read(key, repairs=False)}
        for _, entry in self._unentered():
            entries.setdefault(entry.id, entry)
        return ranked(entries.values())

    def peek_days(self) -> Diary:
        """The dailies as `recover` would leave them, without changing any file."""
        diary = self._days.diary(repairs=False)
        for saved, entry in self._unentered():
            if day := saved.kind.records.day_of(saved.game):
                diary = with_win(diary, day, entry, saved.origin, entry.date)
        return diary

    def progress(self, kind: str) -> Progress:
        """In a kind of game whose records have `stages`."""
        return self._progress(kind, with_best(self._stars.read(), self._unwritten_stars))

    def peek_progress(self, kind: str) -> Progress:
        """As `recover` would leave it, without changing any file."""
        stars = self._stars.peek()
        for saved in SavedGames(self._home, self._kinds).playing(kind):
            stars = with_best(stars, stars_for(saved))
        return self._progress(kind, stars)

    def peek_tally(self, table: Table) -> Tally:
        return self._read_statistics(table.key, repairs=False).tally(table.key)

    def peek_tallies(self, faults: list[DragonbeeError]) -> dict[str, Tally]:
        """As `recover` would leave them, without changing any file. One that cannot be read is left out."""
        statistics = {}
        with sparing(faults):
            for key in self._statistics.names(repairs=False):
                with sparing(faults):
                    statistics[key] = self._read_statistics(key, repairs=False)
        for saved, entry in self._unentered():
            old = statistics.get(entry.table.key, Statistics({}))
            statistics[entry.table.key] = old.with_win(
                entry, recent_game(self._kinds, entry.id, saved, entry)
            )
        return {key: each.tally(key) for key, each in statistics.items()}

    @property
    def are_shared(self) -> bool:
        """Other visitors' wins are in the tables too."""
        return self._hiscores.are_shared

    def is_own(self, entry: Entry) -> bool:
        """Whether it is one of this player's wins, where the tables are shared."""
        return entry.id in self._unwritten or self._statistics.read(entry.table.key).has_won(entry.id)

    def played(self, saved: SavedGame) -> Played:
        """A finished game under the name on its entry. With no entry, nobody is named."""
        played, table = Played.of(saved), saved.kind.records.table_of(saved.game)
        if table is None:
            return played
        automatic = Automatic.of(saved.path)
        entries = {entry.id: entry for entry in self.entries(table)}
        first = self._statistics.read(table.key).first_win(saved.origin)
        entry = entries.get(saved.hiscore or (automatic.id if automatic else first)) or entries.get(first)
        if (day := saved.kind.records.day_of(saved.game)) and (first or automatic):
            played = played._replace(streak=streak_up_to(self.diary(), saved.kind.name, day))
        return played._replace(name=entry.name) if entry and entry.name != ANONYMOUS else played

    def place(self, entry: Entry) -> int | None:
        """From 1."""
        table = self.entries(entry.table)
        return next((place for place, other in enumerate(table, 1) if other.id == entry.id), None)

    def tally(self, table: Table) -> Tally:
        return self._read_statistics(table.key).tally(table.key)

    def tallies(self) -> dict[str, Tally]:
        """By the key of each table that the player has played on."""
        return {key: self._read_statistics(key).tally(key) for key in self._statistics.names()}

    def wins(self) -> int:
        """The player's own, in all tables."""
        return sum(self._statistics.read(key).tally(key).won for key in self._statistics.names())

    def bests(self) -> dict[str, float]:
        """The player's own best time or score, by the key of each table that they have won on."""
        tallies = {key: self._statistics.read(key).tally(key) for key in self._statistics.names()}
        return {key: tally.best for key, tally in tallies.items() if tally.won}

    def _progress(self, kind: str, stars: Stars) -> Progress:
        stages = self._kinds[kind].records.stages
        return Progress(stages, {n: stars[kind, n] for n in range(1, stages + 1) if (kind, n) in stars})

    def _read_statistics(self, key: str, repairs: bool = True) -> Statistics:
        return self._with_old_wins(key, self._statistics.read(key, repairs), repairs)

    def _with_old_wins(self, key: str, statistics: Statistics, repairs: bool = True) -> Statistics:
        if not is_bare(statistics.tally(key)):
            return statistics
        entries, saves = self._hiscores.read(key, repairs), SavedGames(self._home, self._kinds)
        return with_old_wins(statistics, key, entries, saves, self.are_shared)

    def _unentered(self) -> Iterator[tuple[SavedGame, Entry]]:
        for saved in SavedGames(self._home, self._kinds).playing():
            if saved.game.finished and (automatic := Automatic.of(saved.path)):
                name = SettingsStore(self._home, self._kinds).settings.name
                if entry := entry_for(automatic.id, saved, name, won_before=False):
                    yield saved, entry


def stars_for(saved: SavedGame) -> Stars:
    """Empty unless the game is a stage that has been won."""
    game, records = saved.game, saved.kind.records
    return {(game.kind, records.stage_of(game)): stars} if (stars := records.stars_of(game)) else {}


def entry_for(save_id: str, saved: SavedGame, name: str, won_before: bool) -> Entry | None:
    """None unless the game is a win of the player's own."""
    game, records = saved.game, saved.kind.records
    table = records.table_of(game)
    if table is None or saved.trial or not game.finished or (win := records.win(game, saved.seconds)) is None:
        return None
    number, seconds = int(str(saved.summary.facts["deal"])), round(min(win.seconds, MAX_SECONDS), 2)
    own = marks_of(records.attempts(game))
    marks = tuple(mark for mark in MARKS if mark in own or (won_before and mark == REPEATED))
    score = max(-MAX_SCORE, min(win.score, MAX_SCORE))
    name = player_name(saved.winner or name)
    return Entry(
        save_id, table, name, saved.date, number, seconds, score, marks, win.deal, win.figures, win.variants
    )
