"""Sweeps, and whether they clear a board.

A tile is seen when at least half of its face is uncovered. A sweep is a run of legal moves, on tiles that
are all seen when it begins, which takes every remaining tile of each kind that it touches. It is safe
whatever is hidden: taking a tile never blocks another, and no other kind is committed to a pairing. For the
same reason any sweep leaves a fair position fair, so nothing here ever has to go back.
"""

from collections.abc import Iterable, Iterator, Sequence
from functools import lru_cache
from itertools import combinations
from typing import NamedTuple

from dragonbee.dragon.board import Board, Pair
from dragonbee.dragon.layout import Blockers, Layout, members
from dragonbee.dragon.solver.structure import Line, Stop, kinds_of, never

MAX_DEPTH = 3
"""The most kinds in one sweep."""


class Sweep(NamedTuple):
    kinds: tuple[int, ...]
    """The set of tiles of each."""
    moves: Line

    @property
    def tiles(self) -> tuple[int, ...]:
        return tuple(members(sum(self.kinds)))


def is_seen(layout: Layout, present: int, tile: int) -> bool:
    return sum(not present & covers for covers in _covers_of_quarters(layout)[tile]) >= 2


@lru_cache(maxsize=4)
def _covers_of_quarters(layout: Layout) -> list[list[int]]:
    at: dict[tuple[int, int], int] = {}
    for tile, (x, y, _) in enumerate(layout.slots):
        for quarter in _quarters(x, y):
            at[quarter] = at.get(quarter, 0) | 1 << tile
    above = layout.blockers.above
    return [
        [at[each] & above[tile] for each in _quarters(x, y)] for tile, (x, y, _) in enumerate(layout.slots)
    ]


def _quarters(x: int, y: int) -> tuple[tuple[int, int], ...]:
    return (x, y), (x + 1, y), (x, y + 1), (x + 1, y + 1)


def sweep_of(blockers: Blockers, present: int, kinds: Sequence[int], stop: Stop = never) -> Line | None:
    """Moves among these kinds alone that take all their tiles, if there are any."""
    tiles = sum(kinds)
    # Most sets of kinds could not leave even if their tiles needed no partners.
    rest = tiles
    while rest and (free := blockers.free_set(present ^ tiles ^ rest, rest)):
        rest ^= free
    return None if rest else _pairs_off(blockers, present, kinds, set(), stop)


def _pairs_off(
    blockers: Blockers, present: int, kinds: Sequence[int], failed: set[int], stop: Stop
) -> Line | None:
    left = sum(kinds) & present
    free = blockers.free_set(present, left)
    if free == left:
        in_kinds = [tile for kind in kinds for tile in members(kind & present)]
        return tuple(zip(in_kinds[::2], in_kinds[1::2], strict=True))
    if stop():
        return None
    in_the_way = 0
    for tile in members(left ^ free):
        in_the_way |= blockers.above[tile] | blockers.left[tile] | blockers.right[tile]
    for kind in kinds:
        # Free tiles that hold nothing in are all alike, so one of them stands for the rest.
        spare = list(members(kind & free & ~in_the_way))[:1]
        for first, second in combinations([*members(kind & free & in_the_way), *spare], 2):
            if (after := present ^ 1 << first ^ 1 << second) not in failed:
                if (rest := _pairs_off(blockers, after, kinds, failed, stop)) is not None:
                    return ((min(first, second), max(first, second)), *rest)
                failed.add(after)
    return None


def sweeps(
    layout: Layout, present: int, kinds: Sequence[int], depth: int = MAX_DEPTH, stop: Stop = never
) -> Iterator[Sweep]:
    """One after another, always a shallowest, for as long as there is one of at most that depth."""
    seen: list[int] = []
    unseen = list(kinds)
    while True:
        now_seen = [kind for kind in unseen if all(is_seen(layout, present, tile) for tile in members(kind))]
        seen, unseen = seen + now_seen, [kind for kind in unseen if kind not in now_seen]
        if (sweep := _shallowest(layout.blockers, present, seen, depth, stop)) is None:
            return
        yield sweep
        present ^= sum(sweep.kinds)
        seen = [kind for kind in seen if kind not in sweep.kinds]


def _shallowest(blockers: Blockers, present: int, seen: list[int], depth: int, stop: Stop) -> Sweep | None:
    for size in range(1, depth + 1):
        for kinds in combinations(seen, size):
            tiles = sum(kinds)
            if _all_within_reach(blockers, present ^ tiles, tiles) and (
                moves := sweep_of(blockers, present, kinds, stop)
            ):
                return Sweep(kinds, moves)
    return None


def _all_within_reach(blockers: Blockers, others: int, tiles: int) -> bool:
    """No tile is held in by the other kinds alone. It is the cheapest test, and the one that most fail."""
    above, left, right = blockers
    return not any(others & above[t] or (others & left[t] and others & right[t]) for t in members(tiles))


def kind_sets(board: Board) -> list[int]:
    return [sum(1 << tile for tile in tiles) for tiles in kinds_of(board.faces)]


def safe_path(board: Board, *, stop: Stop = never) -> tuple[Sweep, ...] | None:
    """Sweeps that clear the board. None if the position is not fair, or if it was stopped."""
    path = tuple(sweeps(board.layout, board.present, kind_sets(board), stop=stop))
    return path if 2 * len(moves_of(path)) == board.count else None


def moves_of(path: Sequence[Sweep]) -> tuple[Pair, ...]:
    return tuple(pair for sweep in path for pair in sweep.moves)


def sweep_along(board: Board, moves: Iterable[Pair]) -> Sweep | None:
    """The sweep that these legal moves begin with, if they do."""
    kinds, taken, line = kind_sets(board), 0, []
    for pair in moves:
        taken |= 1 << pair[0] | 1 << pair[1]
        line.append(pair)
        touched = tuple(kind for kind in kinds if kind & taken)
        if len(touched) > MAX_DEPTH or not all(is_seen(board.layout, board.present, tile) for tile in pair):
            break
        if sum(touched) == taken:
            return Sweep(touched, tuple(line))
    return None
