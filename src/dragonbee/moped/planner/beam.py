"""A beam search, a press at a time, that keeps the positions with the least work left.

What a press does to one row and to the search's running sums is in a table, which the rules fill on demand.

The level ends as soon as every row is of one colour, so the search has to leave a row mixed until the full
rows are gathered.
"""

from collections.abc import Callable
from functools import cache
from operator import itemgetter
from typing import NamedTuple

from dragonbee.core.rng import Rng
from dragonbee.moped import rules
from dragonbee.moped.field import COLOURS, ROW_LENGTH, ROWS, Field, arm_of
from dragonbee.moped.planner.ceiling import colour_counts
from dragonbee.moped.planner.estimate import CARRYING, Goal, row_census, row_work
from dragonbee.moped.rules import score

Trail = tuple["Trail", int] | None
"""The presses that led to a position, as a linked list that a search's branches share."""

_PATIENCE = 30
"""Presses without progress after which a sweep is in a dead end."""
_UNSEEN = 1 << 29

# Plain tuples, because building named ones would take a third of the time.
Node = tuple[tuple[str, ...], str | None, int, int, int, Goal, tuple[int, ...], Trail]
"""Rows, carried shape, work in the rows, census, key, goal, rows that may be fired at, and trail."""


def fires_along(trail: Trail) -> tuple[int, ...]:
    fires = []
    while trail:
        trail, row = trail
        fires.append(row)
    return tuple(reversed(fires))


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


Candidate = tuple[int, int, int, Press, Goal, Node]
"""All its work, its key, the row fired at, the press, its goal, and its parent."""


class Beam:
    """Sweeps from one position. `fires` and `score` hold the best finish of all sweeps so far."""

    def __init__(self, field: Field, strict: bool) -> None:
        self.fires: tuple[int, ...] | None = None
        self.score = -_UNSEEN
        self._level = field.level
        everywhere = tuple(range(ROWS))
        # Under the strict rule it matters which arm a shape came from.
        self._salts = [1 + arm_of(row) * strict for row in everywhere]
        self._open_after = [_outside(arm_of(row)) if strict else everywhere for row in everywhere]
        self._everywhere = everywhere
        self._root: Node = (
            field.rows,
            field.carried,
            sum(map(row_work, field.rows)) + CARRYING * bool(field.carried),
            sum(map(row_census, field.rows)),
            sum(map(row_key, field.rows)),
            Goal(colour_counts(field), field.level, field.wasted, {}),
            _outside(field.origin) if strict else everywhere,
            None,
        )

    def sweep(self, width: int, floor: int, stop: Callable[[], bool]) -> None:
        """Looks for a finish of at least `floor` points. No waste is tried that would rule one out."""
        layer = [self._root]
        seen: dict[int, int] = {}
        least_work, stale = _UNSEEN, 0
        while layer and stale < _PATIENCE and not stop():
            candidates, finished_with = self._expand(layer, floor, seen)
            floor = max(floor, finished_with + 1)
            candidates.sort(key=itemgetter(0))
            if candidates and candidates[0][0] < least_work:
                least_work, stale = candidates[0][0], 0
            stale += 1
            layer = self._select(candidates, width, floor, seen)

    def _expand(self, layer: list[Node], floor: int, seen: dict[int, int]) -> tuple[list[Candidate], int]:
        """Every new position a press away, and the best score among those where the level ends."""
        candidates: list[Candidate] = []
        finished_with = -_UNSEEN
        salts, work_when_seen = self._salts, seen.get
        for node in layer:
            rows, carried, work, census, key, old_goal, open_rows, _ = node
            presses = presses_when_carrying(carried)
            for row in open_rows:
                press = presses[rows[row]]
                if press is None:
                    continue
                _, _, more_work, more_census, more_key, load_key, wastes = press
                goal = old_goal.after_wasting(wastes) if wastes else old_goal
                if wastes and goal.ceiling < floor:
                    continue
                if work + more_work == 0:
                    finished_with = max(finished_with, self._finish(node, row, press, goal))
                    continue
                total = work + more_work + goal[census + more_census]
                new_key = key + more_key + load_key * salts[row]
                if total < work_when_seen(new_key, _UNSEEN):
                    candidates.append((total, new_key, row, press, goal, node))
        return candidates, finished_with

    def _select(
        self, candidates: list[Candidate], width: int, floor: int, seen: dict[int, int]
    ) -> list[Node]:
        layer: list[Node] = []
        for total, new_key, row, press, goal, (rows, _, work, census, key, _, _, trail) in candidates:
            if total >= seen.get(new_key, _UNSEEN) or goal.ceiling < floor:
                continue
            seen[new_key] = total
            layer.append(
                (
                    (*rows[:row], press.row, *rows[row + 1 :]),
                    press.carried,
                    work + press.work,
                    census + press.census,
                    key + press.key,
                    goal,
                    self._open_after[row] if press.carried else self._everywhere,
                    (trail, row),
                )
            )
            if len(layer) == width:
                break
        return layer

    def _finish(self, node: Node, row: int, press: Press, goal: Goal) -> int:
        points = score(Field(self._level, node[0], wasted=goal.wasted).with_row(row, press.row))
        if points >= self.score:
            fires = fires_along((node[-1], row))
            if self.fires is None or points > self.score or len(fires) < len(self.fires):
                self.fires, self.score = fires, points
        return points


def _outside(arm: int | None) -> tuple[int, ...]:
    return tuple(row for row in range(ROWS) if arm_of(row) != arm)
