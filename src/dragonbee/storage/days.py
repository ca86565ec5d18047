"""The player's daily deals and streaks, and each day's table. Days are UTC's, in any time zone."""

from collections.abc import Callable, Collection
from datetime import UTC, date, datetime, timedelta
from pathlib import Path
from typing import NamedTuple

from dragonbee.catalogue import KINDS
from dragonbee.core.clock import MAX_SECONDS
from dragonbee.core.deal_numbers import day_spelt
from dragonbee.core.racing import Result
from dragonbee.core.record import Record
from dragonbee.core.records import Game, keeper_of
from dragonbee.errors import DragonbeeError
from dragonbee.storage.document import document_text, sparing
from dragonbee.storage.hiscores import HISCORES, MAX_SCORE, Entries, Entry, ranked, with_entry
from dragonbee.storage.home import Home
from dragonbee.storage.shared_file import SharedFile
from dragonbee.storage.table_folder import TableFolder
from dragonbee.text import counted

_MAX_BEGUN = 10


class Day(NamedTuple):
    """One game's deal of one day."""

    best: Result | None = None
    counts: bool = False
    """Towards a streak."""
    begun: tuple[str, ...] = ()
    """The origins of the games that were in hand on the day itself. They count whenever they are won."""

    @property
    def won(self) -> bool:
        return self.best is not None

    @property
    def words(self) -> str:
        if self.best is None:
            return "begun" if self.begun else "not played"
        result = f"won in {self.best}" if self.best.score is None else str(self.best)
        return result if self.counts else f"{result}, on another day"

    def with_begun(self, origin: str) -> "Day":
        if self.counts or origin in self.begun:
            return self
        return self._replace(begun=(*self.begun, origin)[-_MAX_BEGUN:])

    def with_win(self, day: date, entry: Entry, origin: str, opened: date | None = None) -> "Day":
        """It counts if the game was in hand on the `day`: when it was begun, `opened` again, or won."""
        on_time = origin in self.begun or day in (opened, _day_won(entry))
        new = Result(entry.seconds, entry.score if entry.table.scored else None)
        best = min(self.best or new, new, key=lambda result: (-(result.score or 0), result.seconds))
        return Day(best, True) if self.counts or on_time else self._replace(best=best)


Diary = dict[tuple[str, date], Day]
"""By the kind of game and the day."""


def today() -> date:
    return datetime.now(UTC).date()


def daily_kinds() -> list[str]:
    return [kind for kind in KINDS if keeper_of(kind).has_daily]


def day_of(game: Game) -> date | None:
    """The day whose deal this is, if any."""
    return day_spelt(keeper_of(game.kind).daily_number(game) or 0)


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

    def __init__(self, home: Home, hiscores: Path, notices: list[str]) -> None:
        """The days' tables go inside the folder of `hiscores`, so whoever shares those shares these."""
        path = home.saves.with_name("days.toml")
        self.file = SharedFile(path, _parse, _text, notices, path.name)
        self._tables = TableFolder(hiscores / "daily.toml", HISCORES, notices)

    def table(self, kind: str, day: date) -> list[Entry]:
        """Best first."""
        return next(iter(ranked(self._tables.read(_key(kind, day))).values()), [])

    def verdict(self, game: Game) -> str:
        """What a game that has just been entered did for the streak. Empty unless it was a daily."""
        now, day = today(), day_of(game)
        if day is None or day > now or not (own := (diary := self.file.read()).get((game.kind, day))):
            return ""
        if not own.counts:
            return f"That was the daily of {day}. An earlier day does not mend a streak."
        which = "the daily deal" if day == now else f"the daily of {day}"
        return f"That was {which}. Your streak is {counted(streak(diary, game.kind, now), 'day')}."

    def begin(self, game: Game, origin: str, in_hand: Collection[date]) -> None:
        """`in_hand` are days on which the game is known to have been open."""
        if (day := day_of(game)) and day in in_hand:
            self._change((game.kind, day), lambda old: old.with_begun(origin), durable=False)

    def win(self, day: date, entry: Entry, origin: str, opened: date) -> None:
        """`opened` is the day on which this sitting began."""
        kind = entry.table.kind
        self._change((kind, day), lambda old: old.with_win(day, entry, origin, opened))
        if day <= max(opened, _day_won(entry)):
            self._tables.change(_key(kind, day), lambda entries: with_entry(entries, entry))

    def amend(self, entry: Entry, edit: Callable[[Entries], Entries]) -> None:
        """Edits the day's table that has the entry, if one does."""
        day, kind = day_spelt(entry.number), entry.table.kind
        if day and any(other.id == entry.id for other in self.table(kind, day)):
            self._tables.change(_key(kind, day), edit)

    def _change(self, key: tuple[str, date], edit: Callable[[Day], Day], durable: bool = True) -> None:
        self.file.change(lambda diary: {**diary, key: edit(diary.get(key, Day()))}, durable)


def _day_won(entry: Entry) -> date:
    return entry.date.astimezone(UTC).date()


def _key(kind: str, day: date) -> str:
    return f"{kind}-{day}"


def _parse(record: Record, faults: list[DragonbeeError]) -> Diary:
    diary = {}
    for item in record.tables("day"):
        with sparing(faults):
            if type(day := item.values.get("date")) is not date or day == date.min:
                raise item.error("date", "must be a date")
            diary[item.choice("game", KINDS), day] = _parse_day(item)
    if faults and not diary:
        raise faults[0]
    return diary


def _parse_day(record: Record) -> Day:
    begun = tuple(record.text("begun", "").lower().split())
    if not record.flag("won"):
        return Day(begun=begun)
    score = record.integer("score", -MAX_SCORE, MAX_SCORE) if "score" in record else None
    best = Result(record.number("seconds", 0, MAX_SECONDS), score)
    return Day(best, record.flag("counts"), begun)


def _text(diary: Diary) -> str:
    days = [{"game": kind, "date": when, **_day_record(day)} for (kind, when), day in sorted(diary.items())]
    return document_text("Dragonbee's daily deals.", {"day": days} if days else {})


def _day_record(day: Day) -> dict[str, object]:
    record: dict[str, object] = {"begun": " ".join(day.begun)} if day.begun else {}
    if day.best:
        record |= {"won": True, "counts": day.counts, "seconds": day.best.seconds}
        record |= {} if day.best.score is None else {"score": day.best.score}
    return record
