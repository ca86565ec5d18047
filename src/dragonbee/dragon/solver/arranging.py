"""Arranges faces so that the board can be won.

A plain shuffle is kept if a short search wins it. That makes a much harder game than a board that is built
to be won, so building is the last resort.

Deal numbers rest on every step of this, so it must never change. It is kept apart from the solver so that
the solver can.
"""

from collections.abc import Iterator, Sequence
from itertools import combinations
from typing import NamedTuple

from dragonbee.core.rng import Rng
from dragonbee.dragon.board import Pair
from dragonbee.dragon.solver.structure import Stop, Structure, Tiles, kinds_of, never
from dragonbee.dragon.tiles import Face
from dragonbee.errors import DragonbeeError
from dragonbee.language import later

# A step is one tile in one game of a short search.
_STEPS_FOR_A_SHUFFLE = 150 * 144
_STEPS_IN_ALL = 900 * 144
_GAMES_TO_SHUFFLE = 5
"""What shuffling and setting up a short search are charged, in games."""
_FEWEST_TILES_CHARGED = 36

_BLOCKED, _FREE, _GONE = range(3)
_WALK = 10

_RANDOM_TRIES = 8
_SEARCH_STEPS = 3000


class Arrangement(NamedTuple):
    faces: tuple[Face, ...]
    line: list[Pair]
    steps: int


def arrange(structure: Structure, faces: Sequence[Face], rng: Rng, stop: Stop = never) -> Arrangement:
    """The same faces in the same slots, in a new order. Raises if the shape cannot be cleared."""
    steps_a_game = max(len(structure.tiles), _FEWEST_TILES_CHARGED)
    shuffled, steps = list(faces), 0
    while steps < _STEPS_IN_ALL and not stop():
        for tile, source in zip(structure.tiles, rng.shuffled(structure.tiles), strict=True):
            shuffled[tile] = faces[source]
        search = ShortSearch(structure, kinds_of(shuffled), rng)
        line = search.win(_STEPS_FOR_A_SHUFFLE // steps_a_game)
        steps += (_GAMES_TO_SHUFFLE + search.games) * steps_a_game
        if line is not None:
            return Arrangement(tuple(shuffled), line, steps)
    return Arrangement(*build(structure, faces, rng), steps)


class ShortSearch:
    """The test that a shuffle must pass to be dealt. It can find a win, but prove no loss.

    Every tile is given a mate, and the game is played by that plan. At a dead end one tile changes its
    mate, and the game is played again.
    """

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
            self._make_mates(*self._rng.choice(swaps))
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
            self._make_mates(tile, other)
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

    def _make_mates(self, first: int, second: int) -> None:
        mate = self._mate
        third, fourth = mate[first], mate[second]
        mate[first], mate[second], mate[third], mate[fourth] = second, first, fourth, third


def clearing_order(structure: Structure) -> list[Pair]:
    """Pairs that would clear the shape if all tiles matched. Raises if there are none to be found."""
    height = _heights(structure)
    present = sum(1 << tile for tile in structure.tiles)
    if 2 * max(height) > len(structure.tiles):
        raise DragonbeeError(later("too many tiles lie in one stack"))

    def choices() -> Iterator[Pair]:
        # Tall stacks first: the danger is to be left with one stack and nothing to pair it with.
        return combinations(sorted(structure.free(present), key=lambda tile: -height[tile]), 2)

    line: list[Pair] = []
    untried = [choices()]
    seen = set()
    for _ in range(_SEARCH_STEPS):
        for first, second in untried[-1]:
            if (after := present ^ 1 << first ^ 1 << second) not in seen:
                seen.add(present := after)
                line.append((first, second))
                untried.append(choices())
                break
        else:
            if not line:
                raise DragonbeeError(later("a tile is always left with no other free to pair with"))
            untried.pop()
            first, second = line.pop()
            present |= 1 << first | 1 << second
        if not present:
            return line
    raise DragonbeeError(later("no order was found in which the tiles come free in pairs"))


def build(structure: Structure, faces: Sequence[Face], rng: Rng) -> tuple[tuple[Face, ...], list[Pair]]:
    """Takes free tiles off in pairs, then gives each pair matching faces. Gives the winning line too."""
    tries = (_random_order(structure, rng) for _ in range(_RANDOM_TRIES))
    line = next(filter(None, tries), None) or clearing_order(structure)
    twins: list[tuple[Face, Face]] = []
    for tiles in kinds_of(faces):
        mixed = rng.shuffled(faces[tile] for tile in tiles)
        twins += zip(mixed[::2], mixed[1::2], strict=True)
    built = list(faces)
    for (first, second), twin in zip(line, rng.shuffled(twins), strict=True):
        built[first], built[second] = twin
    return tuple(built), line


def _random_order(structure: Structure, rng: Rng) -> list[Pair] | None:
    present = sum(1 << tile for tile in structure.tiles)
    line = []
    while present:
        free = structure.free(present)
        if len(free) < 2:
            return None
        first, second = sorted(free.pop(rng.below(len(free))) for _ in range(2))
        line.append((first, second))
        present ^= 1 << first | 1 << second
    return line


def _heights(structure: Structure) -> list[int]:
    """For each tile, the length of the longest pile that it tops."""
    height = [1] * len(structure.above)
    for tile in structure.tiles:
        for cover in structure.above[tile]:
            height[cover] = max(height[cover], height[tile] + 1)
    return height
