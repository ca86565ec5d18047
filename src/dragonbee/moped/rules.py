"""What fire does."""

from enum import Enum

from dragonbee.moped.field import ROW_LENGTH, Field, arm_of


class Shot(Enum):
    TAKE = "take"
    JOIN = "join"
    SWAP = "swap"
    DESTROY = "destroy"


class Refusal(Enum):
    """Why fire did nothing, in words for the player."""

    EMPTY = "Nothing to take there"
    SAME_ARM = "Strict: try another arm"
    FINISHED = "The level is over"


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
