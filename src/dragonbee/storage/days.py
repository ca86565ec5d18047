"""The file of a player's daily deals."""

from datetime import UTC, date
from functools import partial
from typing import NamedTuple

from dragonbee.core.clock import MAX_SECONDS
from dragonbee.core.kind import Kinds
from dragonbee.core.racing import Result
from dragonbee.core.ranking import MAX_SCORE, Entry
from dragonbee.core.record import Record
from dragonbee.errors import DragonbeeError
from dragonbee.storage.document import document_text, game_of, refuse_if_all_bad, sparing
from dragonbee.storage.home import Home
from dragonbee.storage.shared_file import SharedFile

_MAX_BEGUN = 10


class Day(NamedTuple):
    """One game's deal of one day."""

    best: Result | None = None
    counts: bool = False
    """Towards a streak."""
    begun: tuple[str, ...] = ()
    """The origins of the games that were in hand on the day itself. They count whenever they are won."""
    tried: bool = False
    """A game was begun on a later day."""

    @property
    def won(self) -> bool:
        return self.best is not None

    @property
    def words(self) -> str:
        if self.best is None:
            return "begun" if self.begun or self.tried else "not played"
        result = f"won in {self.best}" if self.best.score is None else str(self.best)
        return result if self.counts else f"{result}, on another day"

    def with_begun(self, origin: str) -> "Day":
        if self.counts or origin in self.begun:
            return self
        return self._replace(begun=(*self.begun, origin)[-_MAX_BEGUN:])

    def with_try(self) -> "Day":
        return self if self.won else self._replace(tried=True)

    def with_win(self, day: date, entry: Entry, origin: str, opened: date | None = None) -> "Day":
        """It counts if the game was in hand on the `day`: when it was begun, `opened` again, or won."""
        on_time = origin in self.begun or day in (opened, day_won(entry))
        new = Result(entry.seconds, entry.score if entry.table.scored else None)
        best = min(self.best or new, new, key=lambda result: (-(result.score or 0), result.seconds))
        return Day(best, True) if self.counts or on_time else self._replace(best=best, tried=False)


Diary = dict[tuple[str, date], Day]
"""By the kind of game and the day."""


def diary_file(home: Home, kinds: Kinds, notices: list[str]) -> SharedFile[Diary]:
    path = home.saves.with_name("days.toml")
    return SharedFile(path, partial(_parse, kinds), _text, notices, path.name)


def day_won(entry: Entry) -> date:
    return entry.date.astimezone(UTC).date()


def _parse(kinds: Kinds, record: Record, faults: list[DragonbeeError]) -> Diary:
    diary = {}
    for item in record.tables("day"):
        with sparing(faults):
            kind = game_of(item, kinds)
            if type(day := item.values.get("date")) is not date or day == date.min:
                raise item.error("date", "must be a date")
            diary[kind, day] = _parse_day(item)
    refuse_if_all_bad(faults, diary)
    return diary


def _parse_day(record: Record) -> Day:
    begun = tuple(record.text("begun", "").lower().split())
    if not record.flag("won"):
        return Day(begun=begun, tried=record.flag("tried"))
    score = record.integer("score", -MAX_SCORE, MAX_SCORE) if "score" in record else None
    best = Result(record.number("seconds", 0, MAX_SECONDS), score)
    return Day(best, record.flag("counts"), begun)


def _text(diary: Diary) -> str:
    days = [{"game": kind, "date": when, **_day_record(day)} for (kind, when), day in sorted(diary.items())]
    return document_text("Dragonbee's daily deals.", {"day": days} if days else {})


def _day_record(day: Day) -> dict[str, object]:
    record: dict[str, object] = {"begun": " ".join(day.begun)} if day.begun else {}
    record |= {"tried": True} if day.tried else {}
    if day.best:
        record |= {"won": True, "counts": day.counts, "seconds": day.best.seconds}
        record |= {} if day.best.score is None else {"score": day.best.score}
    return record
