"""Many random games at once. Each tile is an integer with one bit for each game.

Grades rest on this, so its results must never change.
"""

from collections.abc import Sequence
from functools import cache
from itertools import combinations, cycle

from dragonbee.dragon.structure import Structure, Tiles
from dragonbee.play.rng import Rng

GAMES = 512
_EVERY_GAME = (1 << GAMES) - 1


@cache
def _coins() -> list[int]:
    rng = Rng("coins")
    return [sum(rng.word() << shift for shift in range(0, GAMES, 64)) for _ in range(101)]


def random_wins(structure: Structure, kinds: Sequence[Tiles]) -> int:
    """How many of `GAMES` games random play wins."""
    above, left, right = structure.above, structure.left, structure.right
    toss = cycle(_coins()).__next__
    gone = [0] * len(above)
    playing = True
    while playing:
        playing = False
        for tiles in kinds:
            free = {}
            for tile in tiles:
                games = gone[tile] ^ _EVERY_GAME
                for cover in above[tile]:
                    games &= gone[cover]
                if games and left[tile]:
                    leftwards = rightwards = games
                    for neighbour in left[tile]:
                        leftwards &= gone[neighbour]
                    for neighbour in right[tile]:
                        rightwards &= gone[neighbour]
                    games = leftwards | rightwards
                if games:
                    free[tile] = games
            for first, second in combinations(free, 2):
                if games := free[first] & free[second]:
                    playing = True
                    games &= toss()
                    free[first] ^= games
                    free[second] ^= games
                    gone[first] |= games
                    gone[second] |= games
    won = _EVERY_GAME
    for tile in structure.tiles:
        won &= gone[tile]
    return won.bit_count()
