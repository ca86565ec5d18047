"""The rival that a race is run against, and what a game must do to be shared and raced."""

import re
from abc import ABC, abstractmethod
from collections.abc import Iterable
from typing import Generic, NamedTuple

from dragonbee.core.clock import MAX_SECONDS, clock_text
from dragonbee.core.game import G
from dragonbee.core.packing import Packer, Unpacker
from dragonbee.core.record import Record, in_lines
from dragonbee.core.settings import MAX_PLAYER_NAME
from dragonbee.language import later, tr, tr_count, with_commas
from dragonbee.text import quoted

# Translators: stands for {name} in the sentences about a race. At most 11 cells.
NAMELESS = later("Your friend")

_MAX_SCORE = 10**12
_MAX_MARKS = 200


class Result(NamedTuple):
    seconds: float
    """With any penalties."""
    score: int | None = None
    """None for a game that is ranked by time alone."""
    marks: str = ""
    """`later` constants, with commas between. They are stored, and so are English."""

    def __str__(self) -> str:
        words = clock_text(self.seconds)
        if self.score is not None:
            words = tr_count("{count} point in {time}", "{count} points in {time}", self.score, time=words)
        return f"{words} ({with_commas(*map(tr, self.marks.split(', ')))})" if self.marks else words


class Rival(NamedTuple):
    name: str
    result: Result
    pace: tuple[tuple[float, int], ...]
    """The clock and the percentage done, each time that changed."""

    @property
    def shown_name(self) -> str:
        return tr(NAMELESS) if self.name == NAMELESS else self.name

    @property
    def challenge(self) -> str:
        return tr(
            "You are racing {name}. The result to beat is {result}.", name=self.shown_name, result=self.result
        )

    def percent_at(self, seconds: float) -> int:
        return next((percent for since, percent in reversed(self.pace) if since <= seconds), 0)

    def verdict(self, own: Result) -> str:
        """Ranks the two as the hiscores do, to the second."""
        points = (own.score or 0) - (self.result.score or 0)
        seconds = int(self.result.seconds) - int(own.seconds)
        name, time = self.shown_name, clock_text(abs(seconds))
        if points > 0:
            return tr_count(
                "You beat {name} by {count} point!", "You beat {name} by {count} points!", points, name=name
            )
        if points < 0:
            return tr_count(
                "{name} wins by {count} point.", "{name} wins by {count} points.", -points, name=name
            )
        if seconds > 0:
            return tr("You beat {name} by {time}!", name=name, time=time)
        if seconds < 0:
            return tr("{name} wins by {time}.", name=name, time=time)
        return tr("A dead heat with {name}!", name=name)

    def to_record(self) -> dict[str, object]:
        result = {key: value for key, value in self.result._asdict().items() if value is not None}
        pace = in_lines([f"{seconds:.1f}:{percent}" for seconds, percent in self.pace], 10)
        return {"name": self.name, **result, "pace": pace}

    @classmethod
    def from_record(cls, record: Record) -> "Rival":
        pace = []
        for word in record.text("pace").split():
            if not (found := re.fullmatch(r"([0-9]{1,9}(?:\.[0-9]{1,9})?):(100|[0-9]{1,2})", word)):
                raise record.error("pace", f"holds {quoted(word)}, which is not SECONDS:PERCENT")
            pace.append((float(found[1]), int(found[2])))
        score = record.integer("score", -_MAX_SCORE, _MAX_SCORE) if "score" in record else None
        result = Result(
            record.number("seconds", 0, 2 * MAX_SECONDS), score, record.name("marks", _MAX_MARKS, "")
        )
        return cls(record.name("name", MAX_PLAYER_NAME, "") or NAMELESS, result, tuple(pace))


class Racing(ABC, Generic[G]):
    @abstractmethod
    def afresh(self, game: G) -> G:
        """The same deal under the same rules, with no move made."""

    @abstractmethod
    def pace(self, game: G, seconds: float) -> Iterable[tuple[float, float]]:
        """The clock and `Summary.fraction`, at the start and after each move."""

    @abstractmethod
    def pack(self, game: G, seconds: float, code: Packer) -> None:
        """Raises for a game that no code can hold. What it writes is fixed by the code's version."""

    @abstractmethod
    def unpack(self, code: Unpacker) -> tuple[G, float]:
        """Plays the code through the rules, and gives the finished game and its time played."""


def percent(fraction: float, finished: bool) -> int:
    return 100 if finished else min(int(fraction * 100), 99)
