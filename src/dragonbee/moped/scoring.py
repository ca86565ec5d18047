"""The score table."""

from typing import NamedTuple

from dragonbee.moped.field import Field, is_one_colour

SHAPE_POINTS = 1
ROW_POINTS = 4
FULL_ROW_POINTS = 16
"""The level is added to this."""
WASTE_POINTS = -4
MINUTE_POINTS = -2


class ScoreLine(NamedTuple):
    label: str
    number: int
    each: int

    @property
    def points(self) -> int:
        return self.number * self.each


def score_lines(field: Field, seconds: float = 0.0) -> tuple[ScoreLine, ...]:
    return (
        ScoreLine("Shapes left", field.shapes, SHAPE_POINTS),
        ScoreLine("One-colour rows", sum(map(is_one_colour, field.rows)), ROW_POINTS),
        ScoreLine("Full rows", field.full_rows, FULL_ROW_POINTS + field.level),
        ScoreLine("Wasted shapes", field.wasted, WASTE_POINTS),
        ScoreLine("Whole minutes", int(seconds // 60), MINUTE_POINTS),
    )


def score(field: Field, seconds: float = 0.0) -> int:
    """The field as it stands, finished or not."""
    return sum(line.points for line in score_lines(field, seconds))
