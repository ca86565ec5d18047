"""Some finish, at any cost in waste. The search is complete, so it also proves when there is none."""

from collections.abc import Hashable
from heapq import heappop, heappush

from dragonbee.moped import rules
from dragonbee.moped.field import ROWS, ROWS_IN_ARM, Field
from dragonbee.moped.planner.estimate import CARRYING, row_work
from dragonbee.moped.planner.trail import Trail, fires_along


def any_finish(field: Field, strict: bool) -> tuple[int, ...] | None:
    """Best first. It ends quickly either way: waste makes room, and a field with no room has few moves."""
    seen = {_identity(field, strict)}
    waiting: list[tuple[int, int, Field, Trail]] = [(0, 0, field, None)]
    while waiting:
        work, _, field, trail = heappop(waiting)
        if field.finished:
            return fires_along(trail)
        for row in range(ROWS):
            after = rules.fire(field, row, strict)
            if isinstance(after, Field) and (identity := _identity(after, strict)) not in seen:
                seen.add(identity)
                more = _work(after, row) - _work(field, row)
                heappush(waiting, (work + more, -len(seen), after, (trail, row)))
    return None


def _work(field: Field, row: int) -> int:
    return row_work(field.rows[row]) + CARRYING * bool(field.carried)


def _identity(field: Field, strict: bool) -> Hashable:
    """Equal for fields that differ only in the order of rows that the rules treat alike."""
    if not strict:
        return field.carried, *sorted(field.rows)
    arms = (tuple(sorted(field.rows[first : first + ROWS_IN_ARM])) for first in range(0, ROWS, ROWS_IN_ARM))
    return field.carried, field.origin, *arms
