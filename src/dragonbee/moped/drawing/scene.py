"""What a painter needs to know of one player's field."""

from typing import NamedTuple

from dragonbee.moped.field import ROW_LENGTH, Field, Place
from dragonbee.moped.game import MopedGame
from dragonbee.moped.moper import Moper


class Scene(NamedTuple):
    field: Field
    moper: Moper
    strict: bool = False
    hint: int | None = None
    """A row to point out."""
    warned: tuple[Place, ...] = ()
    """Shapes that are about to change."""
    hidden: bool = False
    """Paused: the rows are drawn empty."""
    pointed: int | None = None
    """The row under the mouse."""

    @classmethod
    def of(cls, game: MopedGame) -> "Scene":
        return cls(game.field, game.moper, game.strict)


def nearest_place(field: Field, row: int) -> Place:
    """The place of the row's nearest shape, or the one against the wall if it has none."""
    return Place(row, max(len(field.rows[row]) - 1, 0))


def target_place(field: Field, row: int) -> Place:
    """The place that a shot at the row would empty or fill."""
    shapes = field.rows[row]
    joins = shapes[-1:] == field.carried and len(shapes) < ROW_LENGTH
    return Place(row, len(shapes)) if joins else nearest_place(field, row)
