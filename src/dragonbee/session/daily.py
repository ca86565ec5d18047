"""The daily deals: which game is one, and what it does to the player's days and to its day's table."""

import sys
import time
from collections.abc import Callable
from datetime import date, datetime
from pathlib import Path

from dragonbee.core.kind import Kind, Kinds
from dragonbee.core.ranking import Entries, Entry, ranked, with_entry
from dragonbee.language import dated, sentences, tr, tr_count
from dragonbee.session.medals import Medal
from dragonbee.session.streaks import streak, with_journey, zone_of
from dragonbee.storage.days import NOT_PLAYED, Day, Diary, diary_file
from dragonbee.storage.document import local
from dragonbee.storage.hiscores import hiscore_contents
from dragonbee.storage.home import Home
from dragonbee.storage.savefile import SavedGame, now
from dragonbee.storage.table_folder import TableFolder


def local_now() -> datetime:
    """By the player's own clock. A visitor's process is given the browser's zone."""
    if sys.platform != "win32":
        # The machine may have travelled since the program began.
        time.tzset()
    return local(now())


def today() -> date:
    return local_now().date()


def day_name(day: date) -> str:
    return dated(day, "%A {day} %B %Y", "yMMMMEEEEd")


def daily_kinds(kinds: Kinds) -> list[Kind]:
    return [kind for kind in kinds.values() if kind.records.has_daily]


def with_win(diary: Diary, day: date, entry: Entry, origin: str, opened: datetime) -> Diary:
    """It counts if the game was in hand on the `day`: when it was begun, `opened` again, or won."""
    kind, moment = entry.table.kind, _on(day, opened, entry.date)
    diary = with_journey(diary, kind, moment) if moment else diary
    zone = zone_of(moment) if moment else None
    return _with(diary, kind, day, lambda old: old.with_win(entry, origin, zone))


class Days:
    """Every change is safe to repeat, and none takes a win away."""

    def __init__(self, home: Home, kinds: Kinds, hiscores: Path, notices: list[str]) -> None:
        """The days' tables go inside the folder of `hiscores`, so whoever shares those shares these."""
        self._kinds, self._file = kinds, diary_file(home, kinds, notices)
        self._tables = TableFolder(hiscores / "daily.toml", hiscore_contents(kinds), notices)
        self._former: dict[str, date] = {}
        """Dailies of 1.1 that have just been won, by origin. With the win, a day forgets what was begun."""

    def diary(self, repairs: bool = True) -> Diary:
        diary, moment = self._file.read() if repairs else self._file.peek(), local_now()
        for kind in daily_kinds(self._kinds):
            diary = with_journey(diary, kind.name, moment)
        return diary

    def table(self, kind: str, day: date) -> list[Entry]:
        """Best first. Wins on the board that 1.1 dealt for the day, if that was another, follow the rest."""
        entries = [entry for table in ranked(self._tables.read(_key(kind, day))).values() for entry in table]
        if len({(entry.table, entry.number) for entry in entries}) > 1:
            daily = self._kinds[kind].records.daily(day)
            entries.sort(key=lambda entry: (entry.table, entry.number) != (daily.table, daily.number))
        return entries

    def day_won(self, won: SavedGame) -> date | None:
        """A daily that 1.1 began stays that day's, though the day may now have another board."""
        if day := won.kind.records.day_of(won.game):
            return day
        day = won.kind.records.day_numbered(int(str(won.summary.facts["deal"])))
        if day and won.origin in self._file.read().get((won.kind.name, day), NOT_PLAYED).begun:
            self._former[won.origin] = day
        return self._former.get(won.origin)

    def verdict(self, kind: str, day: date) -> str:
        """What a win of that day's deal has just done for the streak, and for the month's medal."""
        current, diary = today(), self.diary()
        own, medal = diary.get((kind, day), NOT_PLAYED), Medal.of(kind, day)
        if day > current and not own.counts:
            return ""
        when = dated(day, "%Y-%m-%d", "yMd")
        words = [
            tr("That was the daily deal.")
            if own.counts and day == current
            else tr("That was the daily of {day}.", day=when)
        ]
        if own.counts:
            days = streak(diary, kind, current)
            words.append(tr_count("Your streak is {count} day.", "Your streak is {count} days.", days))
        else:
            words.append(tr("It counts for the month's medal, but not for the streak."))
        if medal.is_won(diary):
            words.append(tr("Every day of {month} is won: the medal is yours!", month=medal))
        return sentences(*words)

    def begin(self, kind: str, day: date, origin: str, opened: datetime) -> None:
        """`opened` is when this sitting began."""
        moment = _on(day, opened, local_now())

        def begun(diary: Diary) -> Diary:
            if moment is None:
                return _with(diary, kind, day, Day.with_try)
            diary = with_journey(diary, kind, moment)
            return _with(diary, kind, day, lambda old: old.with_begun(origin, zone_of(moment)))

        if moment or day < today():
            self._file.change(begun, durable=False)

    def win(self, day: date, entry: Entry, origin: str, opened: datetime) -> None:
        kind = entry.table.kind
        diary = self._file.change(lambda old: with_win(old, day, entry, origin, opened))
        if diary[kind, day].counts or day <= local(max(opened, entry.date)).date():
            self._tables.change(_key(kind, day), lambda entries: with_entry(entries, entry))

    def amend(self, entry: Entry, edit: Callable[[Entries], Entries]) -> None:
        """Edits the day's table that has the entry, if one does."""
        kind = entry.table.kind
        day = self._kinds[kind].records.day_numbered(entry.number)
        if day and any(other.id == entry.id for other in self.table(kind, day)):
            self._tables.change(_key(kind, day), edit)


def _on(day: date, *moments: datetime) -> datetime | None:
    """The first of them that falls on that day, by the player's clock."""
    return next((moment for moment in map(local, moments) if moment.date() == day), None)


def _with(diary: Diary, kind: str, day: date, edit: Callable[[Day], Day]) -> Diary:
    return {**diary, (kind, day): edit(diary.get((kind, day), NOT_PLAYED))}


def _key(kind: str, day: date) -> str:
    return f"{kind}-{day}"
