"""One player's totals for each hiscore table."""

from typing import NamedTuple

from dragonbee.core.clock import clock_text
from dragonbee.core.ranking import Entry, Table
from dragonbee.core.record import Record, in_lines
from dragonbee.errors import DragonbeeError
from dragonbee.storage.document import document_text, sparing
from dragonbee.storage.table_folder import Contents

MAX_RECENT = 200
_MAX_COUNT = 10**9
_MAX_TOTAL = 1e18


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

    @property
    def mean(self) -> float:
        return self.total / self.won if self.won else 0.0

    def figures(self, table: Table) -> dict[str, str]:
        """By label, as the player is shown them."""
        shown = "{:.0f}".format if table.scored else clock_text
        return {
            "Played": str(self.played),
            "Won": f"{self.won} ({self.won / self.played:.0%})" if self.played else "0",
            "Wins in a row": str(self.streak),
            "Most in a row": str(self.best_streak),
            "Best": shown(self.best) if self.won else "-",
            "Mean": shown(self.mean) if self.won else "-",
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


class Statistics(NamedTuple):
    """The recent ids make counting safe to repeat: no game or win is counted twice."""

    tallies: dict[str, Tally]
    """By `Table.key`."""
    begun: tuple[str, ...] = ()
    """The ids of recent games."""
    wins: tuple[str, ...] = ()
    """Recent wins, each as `ORIGIN/SAVE_ID`."""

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

    def with_start(self, key: str, origin: str) -> "Statistics":
        if origin in self.begun:
            return self
        tallies = {**self.tallies, key: self.tally(key).with_start()}
        return self._replace(tallies=tallies, begun=(*self.begun, origin)[-MAX_RECENT:])

    def with_win(self, entry: Entry, origin: str) -> "Statistics":
        key, win = entry.table.key, f"{origin}/{entry.id}"
        if win in self.wins:
            return self
        begun = self.with_start(key, origin)
        tally = begun.tally(key)
        if self.won_elsewhere(origin, entry.id) or tally.won >= tally.played:
            tally = tally._replace(played=tally.played + 1)
        tallies = {**begun.tallies, key: tally.with_win(entry)}
        return begun._replace(tallies=tallies, wins=(*self.wins, win)[-MAX_RECENT:])


def parse_statistics(record: Record, faults: list[DragonbeeError]) -> Statistics:
    tables = record.table("table", required=False)
    tallies = {}
    for key in tables.values:
        with sparing(faults):
            tallies[key] = _parse_tally(tables.table(key))
    if faults and not tallies:
        raise faults[0]
    return Statistics(tallies, _words(record, "begun"), _words(record, "wins"))


def statistics_text(statistics: Statistics) -> str:
    tables = {
        key: {**tally._asdict(), "deals": in_lines(tally.deals, 4)}
        for key, tally in statistics.tallies.items()
    }
    table = {"begun": in_lines(statistics.begun, 4), "wins": in_lines(statistics.wins, 4), "table": tables}
    return document_text("Dragonbee's statistics.", table)


def _by_table(whole: Statistics) -> dict[str, Statistics]:
    return {key: whole._replace(tallies={key: tally}) for key, tally in whole.tallies.items()}


STATISTICS = Contents(
    parse_statistics, statistics_text, _by_table, lambda old, own: own if own.tallies else old
)


def _parse_tally(record: Record) -> Tally:
    played, won, streak, best_streak = (record.integer(key, 0, _MAX_COUNT) for key in Tally._fields[:4])
    best, total = (record.number(key, -_MAX_TOTAL, _MAX_TOTAL) for key in ("best", "total"))
    return Tally(
        played, won, streak, best_streak, best, total, record.flag("under_way"), _words(record, "deals")
    )


def _words(record: Record, key: str) -> tuple[str, ...]:
    return tuple(record.text(key, "").lower().split())
