"""The reactive model behind the calendar."""

from calendar import monthrange
from collections import Counter
from datetime import date

from textual.dom import DOMNode
from textual.reactive import var

from dragonbee.core.deal_numbers import FIRST_DAY
from dragonbee.core.game import Daily
from dragonbee.core.ranking import Entry
from dragonbee.language import labelled, with_commas, with_full_stop
from dragonbee.session.daily import daily_kinds, today
from dragonbee.session.medals import medals
from dragonbee.session.player import Player
from dragonbee.session.streaks import best_streak, streak
from dragonbee.storage.days import NOT_PLAYED, Day, Diary


class DailyModel(DOMNode):
    day: var[date] = var(date.min, init=False)
    """The one that is chosen."""
    today: var[date] = var(date.min, init=False)
    diary: var[Diary] = var(dict, init=False)
    tables: var[dict[str, list[Entry]]] = var(dict, init=False)
    """The chosen day's, by the kind of game."""

    def __init__(self, player: Player) -> None:
        super().__init__()
        self.scores, self._games = player.scores, player.kinds
        self.kinds = {kind.name: kind.title for kind in daily_kinds(player.kinds)}
        """The title of each game that has a daily."""
        self.last = date.min
        """Today, unless the clock has gone back since a later day was won."""
        self.records: dict[str, tuple[int, int, int]] = {}
        """Each game's streak, its best streak and its number of medals."""
        self.reload()

    def own(self, kind: str, when: date) -> Day:
        return self.diary.get((kind, when), NOT_PLAYED)

    def daily(self, kind: str, when: date) -> Daily:
        return self._games[kind].records.daily(when)

    def spoken(self, kind: str) -> str:
        daily = with_commas(self.kinds[kind], self.daily(kind, self.day).phrase)
        return with_full_stop(labelled(daily, self.own(kind, self.day).words))

    def choose(self, day: date) -> None:
        self.day = max(min(day, self.last), FIRST_DAY)
        self.tables = {kind: self.scores.day_table(kind, self.day) for kind in self.kinds}

    def step(self, days: int) -> bool:
        """False if there is no such day."""
        possible = (FIRST_DAY - self.day).days <= days <= (self.last - self.day).days
        if possible:
            self.choose(date.fromordinal(self.day.toordinal() + days))
        return possible

    def turn(self, months: int) -> None:
        year, month = divmod(12 * self.day.year + self.day.month - 1 + months, 12)
        if year <= self.last.year:
            self.choose(date(year, month + 1, min(self.day.day, monthrange(year, month + 1)[1])))

    def reload(self) -> None:
        """Midnight may have passed, or another visitor to the server may have won."""
        follows = self.day == self.today
        if (read := (today(), self.scores.diary())) != (self.today, self.diary):
            day, diary = read
            self.last = max([day, *(when for (_, when), own in diary.items() if own.counts)])
            won = Counter(medal.kind for medal in medals(diary))
            self.records = {
                kind: (streak(diary, kind, day), best_streak(diary, kind), won[kind]) for kind in self.kinds
            }
            self.today, self.diary = read
        self.choose(self.today if follows else self.day)
