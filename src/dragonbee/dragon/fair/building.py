"""Builds a fair position. Fair deals' numbers rest on every step of this, so it must never change.

Tiles are taken off the blank shape, forwards, a sweep at a time, and only then given their faces. A deep
sweep prefers tiles that its own moves have freed, and is kept only if no part of it could go alone.
"""

from bisect import bisect
from collections.abc import Sequence
from itertools import accumulate, combinations

from dragonbee.core.rng import Rng
from dragonbee.dragon.board import Board
from dragonbee.dragon.fair.sweeps import is_seen, sweep_of, sweeps
from dragonbee.dragon.layout import Layout, members
from dragonbee.dragon.solver.random_play import random_share
from dragonbee.dragon.solver.structure import Stop, never, structure_of
from dragonbee.dragon.tiles import GONE, KIND_OF, Face

_STEPS_TO_IMPROVE = 30_000
"""Once there is a board. A step is about the work of weighing one tile for a move."""
_RHYTHM = {1: (1,), 2: (1, 2, 1, 1, 2), 3: (1, 3, 1, 2)}
"""The depths that the sweeps take in turn, so that no two deep ones come together."""
_TRIES = 12
_SHARINGS = 4
_TRAPS_ONE_IN = 5
"""How many sweeps of one kind free their own twins, so that the wrong pair of them can lose."""
_FREED_WEIGHT = 30
_BURIED_WEIGHT = 6
"""Left to even chances, the tiles that are free at the start would match each other more than a shuffle's."""
_CARELESS_WINS = {1: (0.3, 0.9), 2: (0.0, 0.15), 3: (0.0, 0.08)}
"""For each depth, the shares of random games won that suit it."""
_TILES_A_NEIGHBOUR = 36
"""A shuffle seldom has more twins side by side than one pair in so many tiles."""
_CANDIDATES = 3


def build(
    layout: Layout, present: int, faces: Sequence[Face], depth: int, rng: Rng, steps: int, stop: Stop = never
) -> Board | None:
    """The faces in those slots, needing sweeps of just that depth. None if none turns up in those steps."""
    by_kind: dict[str, list[Face]] = {}
    for face in sorted(faces):
        by_kind.setdefault(KIND_OF[face], []).append(face)
    builder = _Builder(layout, present, rng)
    found: list[tuple[float, Board]] = []
    while builder.steps < (_STEPS_TO_IMPROVE if found else steps) and len(found) < _CANDIDATES and not stop():
        kinds = rng.shuffled(by_kind.values())
        placed = builder.place([len(kind) for kind in kinds], depth)
        if placed and not builder.is_cleared_by(placed, depth - 1):
            dealt = [GONE] * len(layout.slots)
            for tiles, kind in zip(placed, kinds, strict=True):
                for tile, face in zip(members(tiles), rng.shuffled(kind), strict=True):
                    dealt[tile] = face
            found.append((builder.flaw(placed, depth), Board(layout, tuple(dealt))))
            if not found[-1][0]:
                break
    return min(found, key=lambda each: each[0])[1] if found else None


class _Builder:
    def __init__(self, layout: Layout, present: int, rng: Rng) -> None:
        self.steps = 0
        self._layout, self._blockers, self._start, self._rng = layout, layout.blockers, present, rng
        self._most_neighbours = present.bit_count() // _TILES_A_NEIGHBOUR + 1
        self._structure = structure_of(layout, present)
        self._holds = [sum(1 << held for held in tiles) for tiles in self._structure.holds]
        # High tiles go first, or the end would be a stack that no two moves can clear.
        first_free = set(self._blockers.free(present, present))
        self._weights = [
            (slot.z + 1) ** 2 * (1 if tile in first_free else _BURIED_WEIGHT)
            for tile, slot in enumerate(layout.slots)
        ]

    def place(self, sizes: list[int], depth: int) -> list[int] | None:
        """For each kind in turn, the set of its tiles. None at a dead end."""
        rhythm, present = _RHYTHM[depth], self._start
        placed: list[int] = []
        neighbours = 0
        beat = self._rng.below(len(rhythm))
        while present:
            self.steps += present.bit_count() + 50
            free = list(self._blockers.free(present, present))
            for deep in range(rhythm[beat % len(rhythm)], 0, -1):
                spare = self._most_neighbours // 2 + 1 - neighbours if depth == 1 else 0
                if kinds := self._sweep(present, free, sizes[len(placed) : len(placed) + deep], spare):
                    break
            else:
                return None
            placed += kinds
            neighbours += sum(map(self._neighbours, kinds))
            present ^= sum(kinds)
            beat += 1
        return placed

    def is_cleared_by(self, kinds: list[int], depth: int) -> bool:
        self.steps += depth * len(kinds) * self._start.bit_count() // 2
        return sum(len(sweep.kinds) for sweep in sweeps(self._layout, self._start, kinds, depth)) == len(
            kinds
        )

    def flaw(self, kinds: list[int], depth: int) -> float:
        """Nothing, if it looks like a shuffle and punishes careless play as its depth should."""
        self.steps += sum(kind.bit_count() ** 2 for kind in kinds) * 20
        wins = random_share(self._structure, [tuple(members(kind)) for kind in kinds])
        least, most = _CARELESS_WINS[depth]
        telltales = sum(map(self._neighbours, kinds)) - self._most_neighbours
        return max(least - wins, wins - most, 0) + max(telltales, 0) / 16

    def _sweep(self, present: int, free: list[int], sizes: list[int], neighbours: int) -> list[int] | None:
        """Kinds of these sizes that can be swept now, but only together.

        Twins side by side would give the deal away, so more than `neighbours` of them are a last resort.
        """
        trap = len(sizes) > 1 or (neighbours > 0 and self._rng.below(_TRAPS_ONE_IN) == 0)
        allowed = int(trap and len(sizes) == 1)
        for attempt in range(_TRIES):
            pairs = self._pairs(present, free, sum(sizes) // 2, _FREED_WEIGHT if trap else 1)
            for _ in range(min(_SHARINGS, len(sizes) ** 2) if pairs else 0):
                shared = iter(self._rng.shuffled(pairs))
                kinds = [sum(next(shared) for _ in range(size // 2)) for size in sizes]
                discreet = sum(map(self._neighbours, kinds)) <= allowed or attempt >= _TRIES - 2
                if discreet and not self._can_be_split(present, kinds):
                    return kinds
        return None

    def _pairs(self, start: int, free: list[int], count: int, freed_weight: int) -> list[int]:
        """That many moves, on tiles that are seen at the start. Empty if they run out."""
        present, pairs = start, []
        weights = {tile: self._weights[tile] for tile in free}
        for _ in range(count):
            self.steps += len(weights) + 10
            if len(weights) < 2:
                return []
            first, second = self._draw(weights), self._draw(weights)
            pairs.append(1 << first | 1 << second)
            present ^= pairs[-1]
            for tile in self._blockers.free(present, (self._holds[first] | self._holds[second]) & present):
                if tile not in weights and is_seen(self._layout, start, tile):
                    weights[tile] = self._weights[tile] * freed_weight
        return pairs

    def _draw(self, weights: dict[int, int]) -> int:
        totals = list(accumulate(weights.values()))
        tile = list(weights)[bisect(totals, self._rng.below(totals[-1]))]
        del weights[tile]
        return tile

    def _neighbours(self, kind: int) -> int:
        return sum(bool(self._blockers.left[tile] & kind) for tile in members(kind))

    def _can_be_split(self, present: int, kinds: list[int]) -> bool:
        parts = (part for size in range(1, len(kinds)) for part in combinations(kinds, size))
        self.steps += 20 * len(kinds)
        return any(sweep_of(self._blockers, present, part) for part in parts)
