"""One player's totals for each hiscore table."""

from collections.abc import Collection, Iterable, Mapping
from typing import NamedTuple

from dragonbee.core.ranking import Entry, Table, result_text
from dragonbee.core.record import Record, in_lines
from dragonbee.errors import DragonbeeError
from dragonbee.language import tr
from dragonbee.storage.document import document_text, sparing
from dragonbee.storage.recent import MAX_GAMES, UNFINISHED, WINS, RecentGame, parse_recent, recent_text
from dragonbee.storage.table_folder import Contents

MAX_RECENT = 200
_MAX_COUNT = 10**9
_MAX_TOTAL = 1e18
_LONGEST_NAME = 60


class Count(NamedTuple):
    """Some games, and how they ended. All but the first two are named as the outcomes are."""

    played: int = 0
    won: int = 0
    clean: int = 0
    helped: int = 0
    repeated: int = 0
    solver: int = 0

    @property
    def unknown(self) -> int:
        return max(self.won - self.clean - self.helped - self.repeated, 0)

    @classmethod
    def sum_of(cls, counts: Iterable["Count"]) -> "Count":
        return cls(*map(sum, zip(*counts, strict=True)))

    def with_game(self, outcome: str) -> "Count":
        """A game that ends has been played, even if 1.0 or 1.1 saw it begin."""
        one = Count(outcome == UNFINISHED, outcome in WINS, *(outcome == name for name in self._fields[2:]))
        count = self.sum_of((self, one))
        return count._replace(played=max(count.played, count.won + count.solver))


class Tally(NamedTuple):
    """`best` and `total` are points if the table is scored, and otherwise seconds."""

    played: int = 0
    won: int = 0
    streak: int = 0
    best_streak: int = 0
    best: float = 0.0
    total: float = 0.0
    under_way: bool = False
    """A game was begun and not yet won. Beginning another ends the wins in a row."""
    deals: tuple[str, ...] = ()
    """Those that were played in 1.0 and 1.1. Later ones are in the history."""
    name: str = ""
    """The board's, since a table that has no wins has no other file to name it."""
    grades: Mapping[str, Count] = {}
    """Deals without a grade are under the empty name. Of the games of 1.0 and 1.1, only some are here."""
    recent: tuple[RecentGame, ...] = ()
    """Oldest first."""

    @property
    def mean(self) -> float:
        return self.total / self.won if self.won else 0.0

    @property
    def games(self) -> Count:
        return Count.sum_of(self.grades.values())._replace(played=self.played, won=self.won)

    def figures(self, table: Table) -> dict[str, str]:
        """By label, as the player is shown them."""
        return {
            # Translators: this and the next six label figures in Records. At most 16 cells each.
            tr("Played"): str(self.played),
            tr("Won"): f"{self.won} ({self.won / self.played:.0%})" if self.played else "0",
            tr("Won clean"): str(self.games.clean),
            tr("Wins in a row"): str(self.streak),
            tr("Most in a row"): str(self.best_streak),
            tr("Best"): result_text(self.best, table.scored) if self.won else "-",
            tr("Mean"): result_text(self.mean, table.scored) if self.won else "-",
        }

    def with_start(self) -> "Tally":
        return self._replace(
            played=self.played + 1,
            streak=0 if self.under_way else self.streak,
            under_way=True,
        )

    def with_win(self, entry: Entry) -> "Tally":
        better = max if entry.table.scored else min
        return self._replace(
            won=self.won + 1,
            streak=self.streak + 1,
            best_streak=max(self.best_streak, self.streak + 1),
            best=float(better(self.best, entry.result) if self.won else entry.result),
            total=round(self.total + entry.result, 2),
            under_way=False,
        )

    def with_game(self, game: RecentGame) -> "Tally":
        """Counts it under its grade and lists it. Its end takes the place of its beginning."""
        others = (old for old in self.recent if (old.origin, old.outcome) != (game.origin, UNFINISHED))
        count = self.grades.get(game.grade, Count()).with_game(game.outcome)
        return self._replace(grades={**self.grades, game.grade: count}, recent=(*others, game)[-MAX_GAMES:])


class Statistics(NamedTuple):
    """The recent ids make counting safe to repeat: no game or win is counted twice."""

    tallies: dict[str, Tally]
    """By `Table.key`."""
    begun: tuple[str, ...] = ()
    """The ids of recent games."""
    wins: tuple[str, ...] = ()
    """Recent wins, and older ones that are still in the hiscores, each as `ORIGIN/SAVE_ID`."""

    def tally(self, key: str) -> Tally:
        return self.tallies.get(key, Tally())

    def has_won(self, save_id: str) -> bool:
        return any(win.endswith(f"/{save_id}") for win in self.wins)

    def first_win(self, origin: str) -> str:
        """The id of the entry that a game won. Empty if it has not, or not lately."""
        return next((win.rpartition("/")[2] for win in self.wins if win.startswith(f"{origin}/")), "")

    def won_elsewhere(self, origin: str, save_id: str) -> bool:
        """Whether another copy of this game was won first."""
        return self.first_win(origin) not in ("", save_id)

    def with_tally(self, key: str, tally: Tally) -> "Statistics":
        return self._replace(tallies={**self.tallies, key: tally})

    def with_start(self, table: Table, game: RecentGame) -> "Statistics":
        if game.origin in self.begun:
            return self
        tally = self.tally(table.key).with_start().with_game(game._replace(outcome=UNFINISHED, result=None))
        begun = self._replace(begun=(*self.begun, game.origin)[-MAX_RECENT:])
        return begun.with_tally(table.key, tally._replace(name=tally.name or table.tab))

    def with_win(self, entry: Entry, game: RecentGame, listed: Collection[str] = ()) -> "Statistics":
        """`listed` has the ids in the hiscores. Those wins are kept, so that they stay the player's."""
        key, win = entry.table.key, f"{game.origin}/{entry.id}"
        if win in self.wins:
            return self
        begun = self._before_end(entry.table, game)
        old, wins = self.wins[: 1 - MAX_RECENT], (*self.wins[1 - MAX_RECENT :], win)
        wins = (*(each for each in old if each.rpartition("/")[2] in listed), *wins)
        return begun._replace(wins=wins).with_tally(key, begun.tally(key).with_win(entry).with_game(game))

    def with_end(self, table: Table, game: RecentGame) -> "Statistics":
        """For a game that is over and was not won."""
        if any(
            old.save_id == game.save_id and old.outcome == game.outcome
            for old in self.tally(table.key).recent
        ):
            return self
        begun = self._before_end(table, game)
        return begun.with_tally(table.key, begun.tally(table.key).with_game(game))

    def cleared(self) -> "Statistics":
        """It still knows which entries are the player's, and which deals would be repeats."""
        tallies = {key: Tally(deals=tally.deals) for key, tally in self.tallies.items()}
        return self._replace(tallies=tallies, begun=tuple(filter(self.first_win, self.begun)))

    def _before_end(self, table: Table, game: RecentGame) -> "Statistics":
        """Copies of a game are played once between them, but each one that is finished is a game."""
        tally = self.tally(table.key)
        ended = any(old.origin == game.origin and old.outcome != UNFINISHED for old in tally.recent)
        if ended or self.first_win(game.origin) or tally.won + tally.games.solver >= tally.played:
            again = self._replace(begun=tuple(each for each in self.begun if each != game.origin))
            return again.with_start(table, game)
        return self.with_start(table, game)


def parse_statistics(record: Record, faults: list[DragonbeeError]) -> Statistics:
    tables = record.table("table", required=False)
    tallies = {}
    for key in tables.values:
        with sparing(faults):
            tallies[key] = _parse_tally(tables.table(key), faults)
    if faults and not tallies:
        raise faults[0]
    return Statistics(tallies, _words(record, "begun"), _words(record, "wins"))


def statistics_text(statistics: Statistics) -> str:
    tables = {key: _tally_record(tally) for key, tally in statistics.tallies.items()}
    table = {"begun": in_lines(statistics.begun, 4), "wins": in_lines(statistics.wins, 4), "table": tables}
    return document_text("Dragonbee's statistics.", table)


def _by_table(whole: Statistics) -> dict[str, Statistics]:
    return {key: whole._replace(tallies={key: tally}) for key, tally in whole.tallies.items()}


STATISTICS = Contents(
    parse_statistics, statistics_text, _by_table, lambda old, own: own if own.tallies else old
)


def _tally_record(tally: Tally) -> dict[str, object]:
    grades = {grade or "none": count._asdict() for grade, count in tally.grades.items()}
    record = {**tally._asdict(), "deals": in_lines(tally.deals, 4)}
    record |= {"grades": grades, "recent": recent_text(tally.recent)}
    return {key: value for key, value in record.items() if value or key not in ("name", "grades", "recent")}


def _parse_tally(record: Record, faults: list[DragonbeeError]) -> Tally:
    played, won, streak, best_streak = (record.integer(key, 0, _MAX_COUNT) for key in Tally._fields[:4])
    best, total = (record.number(key, -_MAX_TOTAL, _MAX_TOTAL) for key in ("best", "total"))
    grades = record.table("grades", required=False)
    return Tally(
        played,
        won,
        streak,
        best_streak,
        best,
        total,
        record.flag("under_way"),
        _words(record, "deals"),
        record.name("name", _LONGEST_NAME, ""),
        {"" if grade == "none" else grade: _parse_count(grades.table(grade)) for grade in grades.values},
        parse_recent(record, faults),
    )


def _parse_count(record: Record) -> Count:
    return Count(*(record.integer(key, 0, _MAX_COUNT, 0) for key in Count._fields))


def _words(record: Record, key: str) -> tuple[str, ...]:
    return tuple(record.text(key, "").lower().split())
