"""A game's medal for a month in which every daily is won, on its day or later."""

from calendar import monthrange
from collections import Counter
from datetime import date
from typing import NamedTuple

from dragonbee.language import dated
from dragonbee.storage.days import NOT_PLAYED, Diary


class Medal(NamedTuple):
    kind: str
    year: int
    month: int

    @classmethod
    def of(cls, kind: str, day: date) -> "Medal":
        return cls(kind, day.year, day.month)

    def __str__(self) -> str:
        return dated(date(self.year, self.month, 1), "%B %Y", "yMMMM")

    @property
    def length(self) -> int:
        return monthrange(self.year, self.month)[1]

    @property
    def days(self) -> list[date]:
        return [date(self.year, self.month, number + 1) for number in range(self.length)]

    def days_won(self, diary: Diary) -> int:
        return sum(diary.get((self.kind, day), NOT_PLAYED).won for day in self.days)

    def is_won(self, diary: Diary) -> bool:
        return self.days_won(diary) == self.length


def medals(diary: Diary) -> list[Medal]:
    """Oldest first. No win ever leaves the diary, so a medal stays."""
    wins = Counter((when.year, when.month, kind) for (kind, when), day in diary.items() if day.best)
    months = ((Medal(kind, year, month), won) for (year, month, kind), won in sorted(wins.items()))
    return [medal for medal, won in months if won == medal.length]
