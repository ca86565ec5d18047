"""Numbered deals. A level and a number name one field for good, so nothing here may change."""

from dragonbee.core.rng import Rng
from dragonbee.moped.field import COLOURS, ROW_LENGTH, ROWS, Field

SHAPES_AT_START = {1: 44, 2: 48, 3: 52, 4: 56, 5: 60}


def deal(level: int, number: int) -> Field:
    rng = Rng("moped", level, number)
    while True:
        lengths = [ROW_LENGTH] * ROWS
        for _ in range(ROWS * ROW_LENGTH - SHAPES_AT_START[level]):
            lengths[rng.choice([row for row in range(ROWS) if lengths[row]])] -= 1
        field = Field(level, tuple("".join(rng.choice(COLOURS) for _ in range(length)) for length in lengths))
        if not field.finished:
            return field
