"""The reactive model behind the calendar."""

from calendar import monthrange
from datetime import date

from textual.dom import DOMNode
from textual.reactive import var

from dragonbee.core.deal_numbers import FIRST_DAY
from dragonbee.core.ranking import Entry
from dragonbee.session.daily import daily_kinds, today
from dragonbee.session.player import Player
from dragonbee.storage.days import Day, Diary


class DailyModel(DOMNode):
    day: var[date] = var(date.min, init=False)
    """The one that is chosen."""
    today: var[date] = var(date.min, init=False)
    diary: var[Diary] = var(dict, init=False)
    tables: var[dict[str, list[Entry]]] = var(dict, init=False)
    """The chosen day's, by the kind of game."""

    def __init__(self, player: Player) -> None:
        super().__init__()
        self.scores = player.scores
        self.kinds = {kind.name: kind.title for kind in daily_kinds(player.kinds)}
        """The title of each game that has a daily."""
        self.reload()

    @property
    def last(self) -> date:
        """Today, unless the clock has gone back since a later day was won."""
        return max([self.today, *(when for (_, when), day in self.diary.items() if day.counts)])

    def own(self, kind: str, when: date) -> Day:
        return self.diary.get((kind, when), Day())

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
        self.today, self.diary = today(), self.scores.diary()
        self.choose(self.today if follows else self.day)
