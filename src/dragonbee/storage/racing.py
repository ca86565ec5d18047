"""What sharing and racing need of a game, and a finished game as it passes between friends."""

from abc import ABC, abstractmethod
from collections.abc import Iterable
from pkgutil import resolve_name
from typing import Any, Generic, NamedTuple

from dragonbee.catalogue import spec_of
from dragonbee.errors import DragonbeeError
from dragonbee.play.digits import Packer, Unpacker, tenths
from dragonbee.storage.kinds import G, Game, keeper_of, summary
from dragonbee.storage.rival import NAMELESS, Result, Rival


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


def can_race(game: Game) -> bool:
    return bool(spec_of(game.kind).racing)


def racing_of(kind: str) -> Racing[Any]:
    racing: Racing[Any] = resolve_name(spec_of(kind).racing)
    return racing


def percent(fraction: float, finished: bool) -> int:
    return 100 if finished else min(int(fraction * 100), 99)


class Played(NamedTuple):
    """A finished solo game, its time played, and who played it."""

    game: Game
    seconds: float
    name: str = ""

    def checked(self) -> "Played":
        if not can_race(self.game):
            raise DragonbeeError("only a solo game of one deal can be shared or raced")
        if not self.game.finished:
            raise DragonbeeError("the game is not finished, so it cannot be shared or raced")
        return self

    @property
    def result(self) -> Result:
        keeper = keeper_of(self.game.kind)
        win, table = keeper.win(self.game, self.seconds), keeper.table_of(self.game)
        if win is None:
            return Result(self.seconds + summary(self.game).penalty, marks="played by the computer")
        marks = ", ".join(words for mark, words in keeper.marks.items() if win.marks.get(mark))
        return Result(win.seconds, win.score if table and table.scored else None, marks)

    @property
    def rival(self) -> Rival:
        *steps, (end, _) = racing_of(self.game.kind).pace(self.game, self.seconds)
        pace: list[tuple[float, int]] = []
        for seconds, fraction in steps:
            if not pace or pace[-1][1] != percent(fraction, False):
                pace.append((tenths(seconds) / 10, percent(fraction, False)))
        return Rival(self.name or NAMELESS, self.result, (*pace, (tenths(end) / 10, 100)))
