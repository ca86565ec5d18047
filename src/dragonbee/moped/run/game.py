"""A run: one deal number played at each level in turn, for one total."""

from dataclasses import dataclass, replace
from typing import ClassVar

from dragonbee.errors import DragonbeeError
from dragonbee.moped.field import LEVELS
from dragonbee.moped.game import MopedGame
from dragonbee.moped.stars import few_shots, star_figures


@dataclass(frozen=True)
class Run:
    kind: ClassVar[str] = "run"

    levels: tuple[MopedGame, ...]
    """Those begun so far. All but the last are finished."""
    few_shots: tuple[int, ...] = ()
    """For each finished level, the most shots that earned its star. A new planner leaves them as they are."""

    @classmethod
    def begin(cls, number: int, strict: bool = False) -> "Run":
        return cls((MopedGame.begin(LEVELS[0], number, strict),))

    @classmethod
    def of(cls, first: MopedGame, few: int | None = None) -> "Run":
        """From a stored first level, which `followed_by` adds to."""
        if first.level != LEVELS[0]:
            raise DragonbeeError(f"a run starts at level {LEVELS[0]}, not {first.level}")
        return cls((first,)).with_current(first, few)

    @property
    def current(self) -> MopedGame:
        return self.levels[-1]

    @property
    def number(self) -> int:
        return self.current.number

    @property
    def level(self) -> int:
        return self.current.level

    @property
    def strict(self) -> bool:
        return self.current.strict

    @property
    def finished(self) -> bool:
        return self.current.finished and self.level == LEVELS[-1]

    @property
    def between_levels(self) -> bool:
        """A level is over, and `onward` has yet to deal the next."""
        return self.current.finished and not self.finished

    @property
    def score(self) -> int:
        """With the level in hand as it stands."""
        return sum(level.score for level in self.levels)

    @property
    def shots(self) -> int:
        return sum(level.shots for level in self.levels)

    @property
    def began_at(self) -> float:
        """The time played before the level in hand."""
        return round(sum(level.seconds for level in self.levels[:-1]), 2)

    @property
    def seconds(self) -> float:
        return round(self.began_at + self.current.seconds, 2)

    @property
    def results(self) -> list[dict[str, int]]:
        """The score and `star_figures` of each finished level."""
        return [
            {"score": level.score, **star_figures(level, few)}
            for level, few in zip(self.levels, self.few_shots, strict=False)
        ]

    @property
    def stars(self) -> int:
        return sum(result["stars"] for result in self.results)

    def with_current(self, level: MopedGame, few: int | None = None) -> "Run":
        """After any move in the level in hand. `few` is for a finished level that was stored with it."""
        run = replace(self, levels=(*self.levels[:-1], level))
        if not level.finished or len(self.few_shots) == len(self.levels):
            return run
        return replace(run, few_shots=(*self.few_shots, few_shots(level) if few is None else few))

    def onward(self) -> "Run":
        """At the start of the next level, if it is `between_levels`."""
        if not self.between_levels:
            return self
        return self.followed_by(MopedGame.begin(self.level + 1, self.number, self.strict))

    def followed_by(self, level: MopedGame, few: int | None = None) -> "Run":
        if not self.between_levels:
            state = "the last" if self.finished else "not finished"
            raise DragonbeeError(f"level {self.level} is {state}, so no level can follow it")
        if level.level != self.level + 1:
            raise DragonbeeError(f"level {level.level} cannot follow level {self.level}")
        if (level.number, level.strict) != (self.number, self.strict):
            raise DragonbeeError(f"level {level.level} has another deal or rule than the rest of the run")
        return replace(self, levels=(*self.levels, level)).with_current(level, few)

    def restarted(self) -> "Run":
        return Run((self.levels[0].restarted(),))
