"""The file of a player's daily deals."""

import re
from contextlib import suppress
from datetime import date
from functools import partial
from pathlib import Path
from typing import NamedTuple

from dragonbee.core.attempt import MARKS, standing_of
from dragonbee.core.clock import MAX_SECONDS
from dragonbee.core.kind import Kinds
from dragonbee.core.racing import Result
from dragonbee.core.ranking import MAX_SCORE, Entry
from dragonbee.core.record import Record
from dragonbee.errors import DragonbeeError
from dragonbee.language import tr, with_commas
from dragonbee.storage.document import document_in, game_of, refuse_if_all_bad, sparing
from dragonbee.storage.files import FORMAT, read_text
from dragonbee.storage.home import Home
from dragonbee.storage.shared_file import SharedFile

_MAX_BEGUN = 10
_MAX_ZONE = 9999
_CLEAN = standing_of(())
_STANDINGS = _CLEAN, *MARKS, standing_of(MARKS)

_HEAD, _FOOT = f"# Dragonbee's daily deals.\nformat = {FORMAT}\nday = [\n", "]\n\n[end]\n"
_WON_LINE = re.compile(
    r'(?m)^    \{ game = "(\w+)", date = ([1-9][0-9]{3}-[0-9-]{5}), won = true, counts = (true|false)'
    r", seconds = ((?:0|[1-9][0-9]{0,7})\.[0-9]+)(?:, score = (-?(?:0|[1-9][0-9]{0,8})))?"
    rf'(?:, standing = "({"|".join(_STANDINGS)})")?(, clean = true)?'
    r"(?:, zone = (-?[1-9][0-9]{0,3}))? \},\n"
)


class Day(NamedTuple):
    """One game's deal of one day."""

    best: Result | None = None
    """Its `marks` are its standing, which 1.1 did not record."""
    counts: bool = False
    """Towards a streak."""
    clean: bool = False
    """One of its wins was, though perhaps not the best."""
    zone: int = 0
    """Minutes east of UTC where it was played, if that was on the day. The days of 1.1 were UTC's."""
    begun: tuple[str, ...] = ()
    """The origins of the games that were in hand on the day itself. They count whenever they are won."""
    tried: bool = False
    """A game was begun on a later day."""
    excused: bool = False
    """It was lost to a change of the clocks, so a streak passes over it."""

    @property
    def won(self) -> bool:
        return self.best is not None

    @property
    def words(self) -> str:
        if self.best is None:
            if self.begun or self.tried:
                return tr("begun")
            return (
                tr("lost to a change of clocks, and the streak goes on") if self.excused else tr("not played")
            )
        result = tr("won in {time}", time=self.best) if self.best.score is None else str(self.best)
        once_clean = self.clean and self.best.marks != _CLEAN
        # Translators: notes on a won daily. "once clean": one of its wins, though not the best, had no help.
        return with_commas(result, tr("once clean") * once_clean, tr("on another day") * (not self.counts))

    def with_begun(self, origin: str, zone: int) -> "Day":
        if self.counts or origin in self.begun:
            return self
        return self._replace(begun=(*self.begun, origin)[-_MAX_BEGUN:], zone=zone)

    def with_try(self) -> "Day":
        return self if self.won else self._replace(tried=True)

    def with_win(self, entry: Entry, origin: str, zone: int | None) -> "Day":
        """The `zone` is given if the game has just been in hand on the day itself."""
        new = Result(entry.seconds, entry.score if entry.table.scored else None, entry.standing)
        best = min(self.best or new, new, key=lambda result: (-(result.score or 0), result.seconds))
        clean = self.clean or not entry.marks
        if self.counts or (zone is None and origin in self.begun):
            return Day(best, True, clean, self.zone)
        if zone is None:
            return self._replace(best=best, clean=clean, tried=False)
        return Day(best, True, clean, zone)


NOT_PLAYED = Day()

Diary = dict[tuple[str, date], Day]
"""By the kind of game and the day."""


def diary_file(home: Home, kinds: Kinds, notices: list[str]) -> SharedFile[Diary]:
    return _DiaryFile(home, kinds, notices)


class _DiaryFile(SharedFile[Diary]):
    """Over years of days a TOML parser is too slow, so it gets only the lines that are not plain wins."""

    def __init__(self, home: Home, kinds: Kinds, notices: list[str]) -> None:
        path, self._kinds = home.saves.with_name("days.toml"), kinds
        super().__init__(path, partial(_parse, kinds), _text, notices, path.name)

    def _contents(self, path: Path, faults: list[DragonbeeError]) -> Diary:
        if (text := read_text(path)).startswith(_HEAD):
            parts, step = _WON_LINE.split(text), _WON_LINE.groups + 1
            with suppress(DragonbeeError, ValueError):
                others = self._parse(document_in("".join(parts[::step])), faults)
                if not faults and self._kinds.keys() >= set(parts[1::step]):
                    return _wins(*(parts[group::step] for group in range(1, step))) | others
            # Only the whole file gives a fault its right place.
            faults.clear()
        return super()._contents(path, faults)


def _wins(*columns: list[str]) -> Diary:
    return {
        (kind, date.fromisoformat(when)): Day(
            Result(float(seconds), int(score) if score else None, standing or ""),
            counts == "true",
            bool(clean),
            int(zone) if zone else 0,
        )
        for kind, when, counts, seconds, score, standing, clean, zone in zip(*columns, strict=True)
    }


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
    day = Day(
        zone=record.integer("zone", -_MAX_ZONE, _MAX_ZONE, 0),
        begun=tuple(record.text("begun", "").lower().split()),
        excused=record.flag("excused"),
    )
    if not record.flag("won"):
        return day._replace(tried=record.flag("tried"))
    score = record.integer("score", -MAX_SCORE, MAX_SCORE) if "score" in record else None
    best = Result(record.number("seconds", 0, MAX_SECONDS), score, record.choice("standing", _STANDINGS, ""))
    return day._replace(best=best, counts=record.flag("counts"), clean=record.flag("clean"))


def _text(diary: Diary) -> str:
    return "".join([_HEAD, *(_line(*key, diary[key]) for key in sorted(diary)), _FOOT])


def _line(kind: str, when: date, day: Day) -> str:
    keys = [f'game = "{kind}"', f"date = {when}"]
    if best := day.best:
        keys += ["won = true", f"counts = {str(day.counts).lower()}", f"seconds = {float(best.seconds)}"]
        keys += [f"score = {best.score}"] * (best.score is not None)
        keys += [f'standing = "{best.marks}"'] * bool(best.marks)
    keys += ["clean = true"] * day.clean + ["tried = true"] * day.tried + ["excused = true"] * day.excused
    keys += [f"zone = {day.zone}"] * bool(day.zone)
    if day.begun:
        import tomli_w

        keys.append(tomli_w.dumps({"begun": " ".join(day.begun)}).strip())
    return f"    {{ {', '.join(keys)} }},\n"
