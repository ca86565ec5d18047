"""What fire does, and what a field scores."""

from enum import Enum
from typing import NamedTuple

from dragonbee.language import later
from dragonbee.moped.field import ROW_LENGTH, Field, arm_of, is_one_colour

SHAPE_POINTS = 1
ROW_POINTS = 4
FULL_ROW_POINTS = 16
"""The level is added to this."""
WASTE_POINTS = -4
MINUTE_POINTS = -2


class Shot(Enum):
    # Translators: a verb, for what a shot in Moped would do with a shape. At most 12 cells.
    TAKE = later("take")
    # Translators: a verb, for what a shot in Moped would do with a shape. At most 12 cells.
    JOIN = later("join")
    # Translators: a verb, for what a shot in Moped would do with a shape. At most 12 cells.
    SWAP = later("swap")
    # Translators: a verb, for what a shot in Moped would do with a shape. At most 12 cells.
    DESTROY = later("destroy")


class Refusal(Enum):
    """Why fire did nothing, in words for the player."""

    EMPTY = later("Nothing to take there")
    # Translators: by the strict rule. An arm is one of the four sides of the cross-shaped field.
    SAME_ARM = later("Strict: try another arm")
    FINISHED = later("The level is over")


def shot_at(field: Field, row: int, strict: bool = False) -> Shot | Refusal:
    """What fire would do to this row."""
    shapes = field.rows[row]
    if field.carried is None:
        return Shot.TAKE if shapes else Refusal.EMPTY
    if strict and arm_of(row) == field.origin:
        return Refusal.SAME_ARM
    if len(shapes) == ROW_LENGTH:
        return Shot.SWAP
    return Shot.JOIN if not shapes or shapes[-1] == field.carried else Shot.DESTROY


def fire(field: Field, row: int, strict: bool = False) -> Field | Refusal:
    shot = shot_at(field, row, strict)
    if isinstance(shot, Refusal):
        return shot
    shapes, load = field.rows[row], field.carried or ""
    if shot is Shot.JOIN:
        return field.with_row(row, shapes + load)._replace(carried=None, origin=None)
    if shot is Shot.DESTROY:
        return field.with_row(row, shapes[:-1])._replace(carried=None, origin=None, wasted=field.wasted + 2)
    return field.with_row(row, shapes[:-1] + load)._replace(carried=shapes[-1], origin=arm_of(row))


class ScoreLine(NamedTuple):
    label: str
    number: int
    each: int

    @property
    def points(self) -> int:
        return self.number * self.each


def score_lines(field: Field, seconds: float = 0.0) -> tuple[ScoreLine, ...]:
    return (
        # Translators: a line of Moped's score. At most 24 cells.
        ScoreLine(later("Shapes left"), field.shapes, SHAPE_POINTS),
        # Translators: a line of Moped's score. At most 24 cells.
        ScoreLine(later("One-colour rows"), sum(map(is_one_colour, field.rows)), ROW_POINTS),
        # Translators: a line of Moped's score. At most 24 cells.
        ScoreLine(later("Full rows"), field.full_rows, FULL_ROW_POINTS + field.level),
        # Translators: a line of Moped's score. At most 24 cells.
        ScoreLine(later("Wasted shapes"), field.wasted, WASTE_POINTS),
        # Translators: a line of Moped's score. At most 24 cells.
        ScoreLine(later("Whole minutes"), int(seconds // 60), MINUTE_POINTS),
    )


def score(field: Field, seconds: float = 0.0) -> int:
    """The field as it stands, finished or not."""
    return sum(line.points for line in score_lines(field, seconds))
