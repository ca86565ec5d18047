"""Decides a position."""

from itertools import combinations

from dragonbee.dragon.board import Board, Pair
from dragonbee.dragon.solver.solution import UNKNOWN, UNSOLVABLE, Solution, Stop, never
from dragonbee.dragon.structure import kinds_of, structure_of
from dragonbee.play.rng import Rng


def solve(board: Board, *, stop: Stop = never) -> Solution:
    """A winning line or a proof that there is none, unless `stop` says first that time is up."""
    structure, kinds, rng = structure_of(board.layout, board.present), kinds_of(board.faces), Rng()
    lost: set[int] = set()

    def search(present: int) -> list[Pair] | None:
        nonlocal steps
        steps -= 1
        if not present:
            return []
        if present in lost or steps < 0:
            return None
        free = set(structure.free(present))
        pairs: list[Pair] = []
        for tiles in kinds:
            ready = [tile for tile in tiles if tile in free]
            if ready and len(ready) == sum(present >> tile & 1 for tile in tiles):
                pairs = [(ready[0], ready[1])]
                break
            pairs += combinations(ready, 2)
        for first, second in rng.shuffled(pairs):
            if (rest := search(present ^ 1 << first ^ 1 << second)) is not None:
                return [(first, second), *rest]
        if steps >= 0:
            lost.add(present)
        return None

    while not stop():
        steps = 400
        if (line := search(board.present)) is not None:
            return Solution("solvable", tuple(line))
        if steps >= 0:
            return UNSOLVABLE
    return UNKNOWN
