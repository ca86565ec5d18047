"""The daily deals: which game is one, the streaks, and each day's table. Days are UTC's."""

from collections.abc import Callable
from datetime import date, timedelta
from pathlib import Path

from dragonbee.core.deal_numbers import day_spelt
from dragonbee.core.game import Game
from dragonbee.core.kind import Kind, Kinds
from dragonbee.core.ranking import Entries, Entry, ranked, with_entry
from dragonbee.storage.days import Day, Diary, day_won, diary_file
from dragonbee.storage.hiscores import hiscore_contents
from dragonbee.storage.home import Home
from dragonbee.storage.savefile import now
from dragonbee.storage.table_folder import TableFolder
from dragonbee.text import counted


def today() -> date:
    return now().date()


def daily_kinds(kinds: Kinds) -> list[Kind]:
    return [kind for kind in kinds.values() if kind.records.has_daily]


def day_of(kind: Kind, game: Game) -> date | None:
    """The day whose deal this is, if any."""
    return day_spelt(kind.records.daily_number(game) or 0)


def streak(diary: Diary, kind: str, until: date) -> int:
    """The days won in a row. That `until` itself is not won yet ends nothing."""
    days = 0
    while diary.get((kind, until - timedelta(days + 1)), Day()).counts:
        days += 1
    return days + diary.get((kind, until), Day()).counts


def best_streak(diary: Diary, kind: str) -> int:
    lengths: dict[date, int] = {}
    for when in sorted(when for (game, when), day in diary.items() if game == kind and day.counts):
        lengths[when] = lengths.get(when - timedelta(1), 0) + 1
    return max(lengths.values(), default=0)


class Days:
    """Every change is safe to repeat, and none takes a win away."""

    def __init__(self, home: Home, kinds: Kinds, hiscores: Path, notices: list[str]) -> None:
        """The days' tables go inside the folder of `hiscores`, so whoever shares those shares these."""
        self.file = diary_file(home, kinds, notices)
        self._tables = TableFolder(hiscores / "daily.toml", hiscore_contents(kinds), notices)

    def table(self, kind: str, day: date) -> list[Entry]:
        """Best first."""
        return next(iter(ranked(self._tables.read(_key(kind, day))).values()), [])

    def verdict(self, kind: str, day: date) -> str:
        """What a win of that day's deal has just done for the streak."""
        current, diary = today(), self.file.read()
        if day > current or not (own := diary.get((kind, day))):
            return ""
        if not own.counts:
            return f"That was the daily of {day}. An earlier day does not mend a streak."
        which = "the daily deal" if day == current else f"the daily of {day}"
        return f"That was {which}. Your streak is {counted(streak(diary, kind, current), 'day')}."

    def begin(self, kind: str, day: date, origin: str) -> None:
        self._change((kind, day), lambda old: old.with_begun(origin), durable=False)

    def try_late(self, kind: str, day: date) -> None:
        self._change((kind, day), Day.with_try, durable=False)

    def win(self, day: date, entry: Entry, origin: str, opened: date) -> None:
        """`opened` is the day on which this sitting began."""
        kind = entry.table.kind
        self._change((kind, day), lambda old: old.with_win(day, entry, origin, opened))
        if day <= max(opened, day_won(entry)):
            self._tables.change(_key(kind, day), lambda entries: with_entry(entries, entry))

    def amend(self, entry: Entry, edit: Callable[[Entries], Entries]) -> None:
        """Edits the day's table that has the entry, if one does."""
        day, kind = day_spelt(entry.number), entry.table.kind
        if day and any(other.id == entry.id for other in self.table(kind, day)):
            self._tables.change(_key(kind, day), edit)

    def _change(self, key: tuple[str, date], edit: Callable[[Day], Day], durable: bool = True) -> None:
        self.file.change(lambda diary: {**diary, key: edit(diary.get(key, Day()))}, durable)


def _key(kind: str, day: date) -> str:
    return f"{kind}-{day}"
