"""The trial that a shuffle must pass to be dealt: a short search that can find a win but prove no loss.

Every tile is given a mate, and the game is played by that plan. At a dead end one tile changes its mate,
and the game is played again. Deal numbers rest on every step of this, so it must never change. It is kept
apart from the solver so that the solver can.
"""

from collections.abc import Sequence

from dragonbee.core.rng import Rng
from dragonbee.dragon.board import Pair
from dragonbee.dragon.solver.structure import Structure, Tiles

_BLOCKED, _FREE, _GONE = range(3)
_WALK = 10


class Trial:
    def __init__(self, structure: Structure, kinds: Sequence[Tiles], rng: Rng) -> None:
        self.games = 0
        self._structure, self._rng = structure, rng
        self._start = sum(1 << tile for tile in structure.tiles)
        self._first_free = structure.free(self._start)
        self._kind = {tile: tiles for tiles in kinds for tile in tiles}
        self._mate = {tile: tiles[at ^ 1] for tiles in kinds for at, tile in enumerate(tiles)}

    def win(self, most_games: int) -> list[Pair] | None:
        """A winning line, if one is found within that many games."""
        if self._is_hopeless():
            return None
        while self.games < most_games:
            self.games += 1
            line, state, waiting = self._play()
            if 2 * len(line) == len(self._mate):
                return line
            if not (swaps := self._swaps_near_deadlock(state, waiting) or self._swaps(state, waiting)):
                break
            self._marry(*self._rng.choice(swaps))
        return None

    def _is_hopeless(self) -> bool:
        """Whether play sticks even if, after the first pair of a kind, the rest may leave singly."""
        blockers, holds = self._structure.blockers, self._structure.holds
        present, freed, seen = self._start, list(self._first_free), set(self._first_free)
        held_back: dict[Tiles, list[int]] = {}
        for tile in freed:
            kind = self._kind[tile]
            if kind not in held_back:
                held_back[kind] = [tile]
                continue
            leaving, held_back[kind] = [*held_back[kind], tile], []
            for gone in leaving:
                present ^= 1 << gone
                for held in holds[gone]:
                    above, left, right = blockers[held]
                    if not (held in seen or present & above or (present & left and present & right)):
                        seen.add(held)
                        freed.append(held)
        return present != 0

    def _play(self) -> tuple[list[Pair], list[int], list[int]]:
        """Plays until no move is left. Gives the moves, each tile's state, and the free tiles."""
        blockers, holds, mate = self._structure.blockers, self._structure.holds, self._mate
        present, freed, state = self._start, list(self._first_free), [_BLOCKED] * len(blockers)
        for tile in freed:
            state[tile] = _FREE
        waiting: dict[int, None] = {}
        line: list[Pair] = []
        while True:
            while freed:
                tile = freed.pop()
                other = mate[tile]
                if other not in waiting:
                    waiting[tile] = None
                    continue
                del waiting[other]
                line.append((tile, other) if tile < other else (other, tile))
                present ^= 1 << tile | 1 << other
                state[tile] = state[other] = _GONE
                for held in holds[tile] + holds[other]:
                    if not state[held]:
                        above, left, right = blockers[held]
                        if not (present & above or (present & left and present & right)):
                            state[held] = _FREE
                            freed.append(held)
            unplanned = [(a, b) for a in waiting for b in self._kind[a] if a < b and b in waiting]
            if not unplanned:
                return line, state, list(waiting)
            tile, other = self._rng.choice(unplanned)
            self._marry(tile, other)
            del waiting[tile]
            freed.append(tile)

    def _swaps_near_deadlock(self, state: list[int], waiting: list[int]) -> list[Pair]:
        """Walks from each tile to one that it waits for, which soon leads into the deadlock itself."""
        structure, choice = self._structure, self._rng.choice
        tile, passed = choice(waiting), []
        for _ in range(_WALK):
            if state[tile] == _FREE:
                passed.append(tile)
                tile = choice([other for other in self._kind[tile] if state[other] == _BLOCKED])
            else:
                sides = structure.left[tile] + structure.right[tile]
                covers = [cover for cover in structure.above[tile] if state[cover] != _GONE]
                tile = choice(covers or [side for side in sides if state[side] != _GONE])
        return self._swaps(state, passed)

    def _swaps(self, state: list[int], tiles: list[int]) -> list[Pair]:
        """The ways to give one of these stranded tiles a mate that has already left."""
        return [(tile, other) for tile in tiles for other in self._kind[tile] if state[other] == _GONE]

    def _marry(self, first: int, second: int) -> None:
        mate = self._mate
        third, fourth = mate[first], mate[second]
        mate[first], mate[second], mate[third], mate[fourth] = second, first, fourth, third
