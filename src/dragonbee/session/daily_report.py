"""How today's dailies stand, for a command or for plain play."""

from datetime import date
from typing import NamedTuple

from dragonbee.core.game import Daily
from dragonbee.core.kind import Kind
from dragonbee.language import later, tr, tr_count, with_commas
from dragonbee.session.medals import Medal, medals
from dragonbee.session.streaks import best_streak, streak
from dragonbee.storage.days import NOT_PLAYED, Day, Diary


class DailyReport(NamedTuple):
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
    def of(cls, kind: Kind, diary: Diary, day: date) -> "DailyReport":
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
        # Translators: as in "GAME, BOARD, easy, deal 20261231: not played."
        words = later("{game}, {board}, deal {number}: {outcome}.")
        lines = [
            tr(
                words,
                game=self.title,
                board=self.daily.phrase,
                number=self.daily.number,
                outcome=self.own.words,
            ),
            tr("Streak {streak}, best {best}.", streak=self.streak, best=self.best_streak),
        ]
        if self.missed:
            days = _spans(self.missed)
            lines.append(tr("Days to make up for the medal of {month}: {days}.", month=self.month, days=days))
        if self.medals:
            lines.append(
                tr_count(
                    "You have {count} medal, the latest for {month}.",
                    "You have {count} medals, the latest for {month}.",
                    len(self.medals),
                    month=self.medals[-1],
                )
            )
        return lines


def _spans(days: list[date]) -> str:
    """As in `1 to 4, 9`."""
    numbers = [day.day for day in days]
    firsts, lasts = ([each for each in numbers if each + step not in numbers] for step in (-1, 1))
    spans = zip(firsts, lasts, strict=True)
    return with_commas(*(tr("{first} to {last}", first=a, last=b) if a < b else str(a) for a, b in spans))
