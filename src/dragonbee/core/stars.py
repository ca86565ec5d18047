"""Stars, and how far a player has come in a game that has stages."""

from collections.abc import Mapping
from typing import NamedTuple

from dragonbee.language import tr

MAX_STARS = 3


def stars_text(stars: int) -> str:
    return ("★" * max(0, min(stars, MAX_STARS))).ljust(MAX_STARS, "☆")


class Progress(NamedTuple):
    stages: int
    best: Mapping[int, int]
    """The most stars of any one win, for each stage that has been won. Stages count from 1."""

    @property
    def won(self) -> int:
        return len(self.best)

    @property
    def stars(self) -> int:
        return sum(self.best.values())

    @property
    def most_stars(self) -> int:
        return self.stages * MAX_STARS

    def stars_of(self, stage: int) -> int:
        return self.best.get(stage, 0)

    @property
    def next_stage(self) -> int:
        """The first that is not won; and once all are, the first that lacks a star."""
        numbers = range(1, self.stages + 1)
        return min(numbers, key=lambda stage: (stage in self.best, self.stars_of(stage) == MAX_STARS))

    @property
    def words(self) -> str:
        return tr(
            "{won} of {stages} stages won, {stars} of {most} stars",
            won=self.won,
            stages=self.stages,
            stars=self.stars,
            most=self.most_stars,
        )
