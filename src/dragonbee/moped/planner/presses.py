"""What one press does to one row and to the search's running sums. The rules fill the table on demand."""

from functools import cache
from typing import NamedTuple

from dragonbee.core.rng import Rng
from dragonbee.moped import rules
from dragonbee.moped.field import COLOURS, ROW_LENGTH, Field
from dragonbee.moped.planner.estimate import CARRYING, row_census, row_work


class Press(NamedTuple):
    row: str
    carried: str | None
    work: int
    census: int
    key: int
    """This and the two before are differences."""
    load_key: int
    wastes: tuple[int, int] | None


@cache
def token(*name: str) -> int:
    return Rng("moped planner", *name).word() >> 8


def row_key(row: str) -> int:
    """A row's part of a position's key, which is a sum and so ignores the order of the rows.

    Swaps move the outermost shapes of full rows about at will, so the key ignores which full row holds
    which of them too. Otherwise their permutations would crowd everything else out of the beam.
    """
    return token("full", row[:-1]) + token("outer", row[-1]) if len(row) == ROW_LENGTH else token("row", row)


class _Presses(dict[str, Press | None]):
    def __init__(self, carried: str | None) -> None:
        self._carried = carried

    def __missing__(self, row: str) -> Press | None:
        press = self[row] = _press(row, self._carried)
        return press


@cache
def presses_when_carrying(carried: str | None) -> dict[str, Press | None]:
    """By row. None where fire is refused."""
    return _Presses(carried)


def _press(row: str, carried: str | None) -> Press | None:
    after = rules.fire(Field(1, (row,), carried), 0)
    if isinstance(after, rules.Refusal):
        return None
    new = after.rows[0]
    return Press(
        new,
        after.carried,
        row_work(new) - row_work(row) + CARRYING * (bool(after.carried) - bool(carried)),
        row_census(new) - row_census(row),
        row_key(new) - row_key(row),
        token("carried", after.carried) if after.carried else 0,
        (COLOURS.index(carried), COLOURS.index(row[-1])) if carried and after.wasted else None,
    )
