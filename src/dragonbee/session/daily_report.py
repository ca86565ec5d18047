"""How today's dailies stand, for a command or for plain play."""

from datetime import date
from typing import NamedTuple

from dragonbee.core.game import Daily
from dragonbee.core.kind import Kind
from dragonbee.session.medals import Medal, medals
from dragonbee.session.streaks import best_streak, streak
from dragonbee.storage.days import NOT_PLAYED, Day, Diary
from dragonbee.text import counted


class Report(NamedTuple):
    title: str
    daily: Daily
    own: Day
    streak: int
    best_streak: int
    month: Medal
    missed: list[date]
    """The month's earlier days that are not won."""
    medals: list[Medal]

    @classmethod
    def of(cls, kind: Kind, diary: Diary, day: date) -> "Report":
        name, month = kind.name, Medal.of(kind.name, day)
        return cls(
            kind.title,
            kind.records.daily(day),
            diary.get((name, day), NOT_PLAYED),
            streak(diary, name, day),
            best_streak(diary, name),
            month,
            [when for when in month.days if when < day and not diary.get((name, when), NOT_PLAYED).won],
            [medal for medal in medals(diary) if medal.kind == name],
        )

    @property
    def facts(self) -> dict[str, object]:
        best = self.own.best
        return {
            "deal": self.daily.number,
            **self.daily.facts,
            "won": self.own.won,
            "clean": self.own.clean,
            "streak": self.streak,
            "best_streak": self.best_streak,
            "seconds": best and best.seconds,
            "score": best and best.score,
            "medals": [f"{medal.year}-{medal.month:02}" for medal in self.medals],
        }

    @property
    def lines(self) -> list[str]:
        lines = [
            f"{self.title}, {self.daily.phrase}, deal {self.daily.number}: {self.own.words}.",
            f"Streak {self.streak}, best {self.best_streak}.",
        ]
        if self.missed:
            lines.append(f"Days to make up for the medal of {self.month}: {_spans(self.missed)}.")
        if self.medals:
            lines.append(f"You have {counted(len(self.medals), 'medal')}, the latest for {self.medals[-1]}.")
        return lines


def _spans(days: list[date]) -> str:
    """As in `1 to 4, 9`."""
    numbers = [day.day for day in days]
    firsts, lasts = ([each for each in numbers if each + step not in numbers] for step in (-1, 1))
    return ", ".join(f"{a} to {b}" if a < b else str(a) for a, b in zip(firsts, lasts, strict=True))
