"""Builds a board that can be won: takes free tiles off in pairs, then gives each pair matching faces.

Deal numbers rest on this, so its results must never change.
"""

from collections.abc import Iterator, Sequence
from itertools import combinations

from dragonbee.core.rng import Rng
from dragonbee.dragon.board import Pair
from dragonbee.dragon.solver.structure import Structure, kinds_of
from dragonbee.dragon.tiles import Face
from dragonbee.errors import DragonbeeError

_RANDOM_TRIES = 8
_SEARCH_STEPS = 3000


def clearing_order(structure: Structure) -> list[Pair]:
    """Pairs that would clear the shape if all tiles matched. Raises if there are none to be found."""
    height = _heights(structure)
    present = sum(1 << tile for tile in structure.tiles)
    if 2 * max(height) > len(structure.tiles):
        raise DragonbeeError("too many tiles lie in one stack")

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
                raise DragonbeeError("a tile is always left with no other free to pair with")
            untried.pop()
            first, second = line.pop()
            present |= 1 << first | 1 << second
        if not present:
            return line
    raise DragonbeeError("no order was found in which the tiles come free in pairs")


def build(structure: Structure, faces: Sequence[Face], rng: Rng) -> tuple[tuple[Face, ...], list[Pair]]:
    """The same faces in the same slots, rearranged, and a line that wins."""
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
