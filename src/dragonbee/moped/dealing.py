"""Numbered deals. A level and a number name one field and its colour changes for good.

The nth change falls near n times the level's mean interval, so any stretch of the schedule can be
worked out without the rest. It ranks all 64 places and strikes the first that holds a shape that may
change. Two fields on one deal therefore suffer the same change wherever they still agree.
"""

from collections.abc import Iterator
from functools import lru_cache
from itertools import count
from typing import NamedTuple

from dragonbee.core.rng import Rng
from dragonbee.moped.field import COLOURS, ROW_LENGTH, ROWS, Field, Place, is_complete

SHAPES_AT_START = {1: 44, 2: 48, 3: 52, 4: 56, 5: 60}


@lru_cache(maxsize=16)
def deal(level: int, number: int) -> Field:
    rng = Rng("moped", level, number)
    while True:
        lengths = [ROW_LENGTH] * ROWS
        for _ in range(ROWS * ROW_LENGTH - SHAPES_AT_START[level]):
            lengths[rng.choice([row for row in range(ROWS) if lengths[row]])] -= 1
        field = Field(level, tuple("".join(rng.choice(COLOURS) for _ in range(length)) for length in lengths))
        if not field.finished:
            return field


MEAN_SECONDS = {1: 45, 2: 35, 3: 25, 4: 18, 5: 12}


class Change(NamedTuple):
    seconds: float
    place: Place
    colour: str


class Due(NamedTuple):
    """A change on the schedule, before it meets a field."""

    seconds: float
    seed: int

    def strike(self, field: Field) -> Change | None:
        """None when every shape is safe."""
        rng = Rng(self.seed)
        shift = 1 + rng.below(len(COLOURS) - 1)
        for index in rng.shuffled(range(ROWS * ROW_LENGTH)):
            place = Place(*divmod(index, ROW_LENGTH))
            if can_change(field, place):
                old = COLOURS.index(field.rows[place.row][place.depth])
                return Change(self.seconds, place, COLOURS[(old + shift) % len(COLOURS)])
        return None


def schedule(level: int, number: int, after: float = 0.0) -> Iterator[Due]:
    """The deal's endless changes that fall later than `after` seconds of play."""
    mean = MEAN_SECONDS[level]
    sway = mean * 4  # Tenths of a second either way: too little for two changes to swap.
    for nth in count(max(1, int(after // mean))):
        rng = Rng("moped change", level, number, nth)
        seconds = (nth * mean * 10 + rng.below(2 * sway + 1) - sway) / 10
        if seconds > after:
            yield Due(seconds, rng.word())


def can_change(field: Field, place: Place) -> bool:
    row = field.rows[place.row]
    return place.depth < len(row) and not is_complete(row)


def recoloured(field: Field, place: Place, colour: str) -> Field | None:
    """None unless a shape that may change stands there in another colour."""
    row = field.rows[place.row]
    if not can_change(field, place) or row[place.depth] == colour:
        return None
    return field.with_row(place.row, row[: place.depth] + colour + row[place.depth + 1 :])
