"""The player's daily deals and streaks. Days are UTC's, so the time zone plays no part."""

from collections.abc import Callable
from datetime import UTC, date, datetime, timedelta
from typing import NamedTuple

from dragonbee.catalogue import KINDS
from dragonbee.errors import DragonbeeError
from dragonbee.play.clock import MAX_SECONDS, clock_text
from dragonbee.play.numbers import day_spelt
from dragonbee.play.record import Record
from dragonbee.storage.document import document_text, sparing
from dragonbee.storage.hiscores import MAX_SCORE, Entry
from dragonbee.storage.home import Home
from dragonbee.storage.kinds import Game, keeper_of
from dragonbee.storage.shared_file import SharedFile


class Day(NamedTuple):
    """One game's deal of one day, with its best result."""

    begun: str = ""
    """The origin of the latest game that was begun on the day itself, which counts whenever it is won."""
    won: bool = False
    counts: bool = False
    """Towards a streak."""
    score: int = 0
    seconds: float = 0.0

    @property
    def words(self) -> str:
        if not self.won:
            return "not won yet"
        return f"scored {self.score}" if self.score else f"won in {clock_text(self.seconds)}"

    def with_win(self, entry: Entry, on_time: bool) -> "Day":
        day = self._replace(won=True, counts=self.counts or on_time)
        better = not self.won or (-entry.score, entry.seconds) < (-self.score, self.seconds)
        return day._replace(score=entry.score, seconds=entry.seconds) if better else day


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


class Days:
    """Every change is safe to repeat, and none takes a win away."""

    def __init__(self, home: Home, notices: list[str]) -> None:
        path = home.saves.with_name("days.toml")
        self.file = SharedFile(path, _parse, _text, notices, path.name)

    def begin(self, game: Game, origin: str, now: date) -> None:
        if day_of(game) == now:
            self._change((game.kind, now), lambda old: old._replace(begun=origin), durable=False)

    def win(self, kind: str, day: date, entry: Entry, origin: str) -> None:
        that_day = entry.date.astimezone(UTC).date() == day
        self._change((kind, day), lambda old: old.with_win(entry, that_day or old.begun == origin))

    def _change(self, key: tuple[str, date], edit: Callable[[Day], Day], durable: bool = True) -> None:
        self.file.change(lambda diary: {**diary, key: edit(diary.get(key, Day()))}, durable)


def _parse(record: Record, faults: list[DragonbeeError]) -> Diary:
    diary = {}
    for item in record.tables("day"):
        with sparing(faults):
            if type(day := item.values.get("date")) is not date:
                raise item.error("date", "must be a date")
            diary[item.choice("game", KINDS), day] = Day(
                item.text("begun", ""),
                item.flag("won"),
                item.flag("counts"),
                item.integer("score", -MAX_SCORE, MAX_SCORE, 0),
                item.number("seconds", 0, MAX_SECONDS, 0.0),
            )
    if faults and not diary:
        raise faults[0]
    return diary


def _text(diary: Diary) -> str:
    days = [{"game": kind, "date": when, **day._asdict()} for (kind, when), day in sorted(diary.items())]
    return document_text("Dragonbee's daily deals.", {"day": days} if days else {})
