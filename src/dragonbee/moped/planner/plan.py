"""Plans: the presses that finish a field, from any position."""

from collections.abc import Callable, Hashable, Iterator
from heapq import heappop, heappush
from typing import NamedTuple

from dragonbee.moped import rules
from dragonbee.moped.field import ROWS, ROWS_IN_ARM, Field
from dragonbee.moped.planner.beam import Beam, Trail, fires_along
from dragonbee.moped.planner.ceiling import ceiling
from dragonbee.moped.planner.estimate import CARRYING, row_work

QUICK, GOOD, THOROUGH = 4, 64, 256
"""Beam widths. A wider beam takes longer in proportion, and finds a finish with fewer presses."""

_GROWTH = 4
_STRETCH, _WIDEST = 16, 1024
"""While the ceiling escapes it, the beam grows to so many times the width asked for, up to a limit."""
_CONCESSIONS = (0, 12, 24, 36, 60, 120)
"""Points below the ceiling to settle for, in turn. Each lets the beam waste more to make room."""


class Plan(NamedTuple):
    start: Field
    strict: bool
    fires: tuple[int, ...]
    """The row to aim at for each press."""
    score: int
    """At the end, with no time and no colour changes."""
    wasted: int
    """At the end, counting what the start had wasted already."""
    ceiling: int

    def rest(self, field: Field) -> "Plan | None":
        """What is left to do if play has followed the plan to `field`, or None if it has not.

        Ask this before planning afresh. Two fresh plans may each undo the other's first press, whereas
        the rest of one plan gets shorter with every shot.
        """
        passed = list(_fields(self.start, self.fires, self.strict))
        if field not in passed:
            return None
        done = len(passed) - 1 - passed[::-1].index(field)
        return self._replace(start=field, fires=self.fires[done:], ceiling=ceiling(field))


def _never() -> bool:
    return False


def plan(
    field: Field, strict: bool = False, width: int = GOOD, *, stop: Callable[[], bool] = _never
) -> Plan | None:
    """The best finish found: the highest score, then the fewest presses. Without `stop` it is repeatable.

    The first finish takes milliseconds and `stop` is not asked until then. None means that no finish
    exists, which takes a nearly full field with one colour in front of every row.
    """
    if field.finished:
        return _checked(field, strict, ())
    beam, top = Beam(field, strict), ceiling(field)
    _concede(beam, QUICK, top, _never)
    fires = beam.fires or any_finish(field, strict)
    if fires is None:
        return None
    first = _checked(field, strict, fires)
    tried, widest = QUICK, max(width, min(width * _STRETCH, _WIDEST))
    while tried < (width if beam.score == top else widest) and not stop():
        tried *= _GROWTH
        if tried <= GOOD:
            _concede(beam, tried, top, stop)
        else:
            # A sweep this wide is slow, and only worth it for the ceiling itself.
            beam.sweep(tried, top, stop)
    return _checked(field, strict, beam.fires) if beam.fires and beam.score >= first.score else first


def _concede(beam: Beam, width: int, top: int, stop: Callable[[], bool]) -> None:
    for concession in _CONCESSIONS:
        beam.sweep(width, max(top - concession, beam.score), stop)
        if beam.score >= top - concession:
            return


def _checked(field: Field, strict: bool, fires: tuple[int, ...]) -> Plan:
    """The figures come from the rules themselves, not from the search's shortcuts."""
    *_, end = _fields(field, fires, strict)
    assert end.finished
    return Plan(field, strict, fires, rules.score(end), end.wasted, ceiling(field))


def _fields(field: Field, fires: tuple[int, ...], strict: bool) -> Iterator[Field]:
    yield field
    for row in fires:
        after = rules.fire(field, row, strict)
        assert isinstance(after, Field), after
        yield (field := after)


def any_finish(field: Field, strict: bool) -> tuple[int, ...] | None:
    """Some finish, at any cost in waste. The search is complete, so it also proves when there is none.

    Best first. It ends quickly either way: waste makes room, and a field with no room has few moves.
    """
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
