"""Many random games at once. Each tile is an integer with one bit for each game.

Play sweeps over the kinds, and each game takes each legal pair on the toss of a coin, which comes close to
choosing among the legal moves evenly. A deal's grade rests on this, so keep its results as they are.
"""

from collections.abc import Sequence
from functools import cache
from itertools import combinations, count, cycle

from dragonbee.core.rng import Rng
from dragonbee.dragon.solver.structure import Structure, Tiles

_GAMES = 1024
_EVERY_GAME = (1 << _GAMES) - 1


def random_share(structure: Structure, kinds: Sequence[Tiles]) -> float:
    """The share of games that random play wins."""
    toss = cycle(_coins()).__next__
    # By then few choices are left, and tossing on would double the time for the sake of the slowest games.
    sweeps_with_coins = 8 + len(structure.tiles) // 12
    slots = len(structure.above)
    gone, free, stale = [0] * slots, [0] * slots, [True] * slots
    for sweep in count():
        playing = False
        for tiles in kinds:
            ready = []
            for tile in tiles:
                if stale[tile]:
                    free[tile], stale[tile] = _free_in(structure, gone, tile), False
                if free[tile]:
                    ready.append(tile)
            for first, second in combinations(ready, 2):
                if games := free[first] & free[second]:
                    playing = True
                    if sweep < sweeps_with_coins:
                        games &= toss()
                    for tile in (first, second):
                        free[tile] ^= games
                        gone[tile] |= games
                        for held in structure.holds[tile]:
                            stale[held] = True
        if not playing:
            break
    won = _EVERY_GAME
    for tile in structure.tiles:
        won &= gone[tile]
    return won.bit_count() / _GAMES


def _free_in(structure: Structure, gone: list[int], tile: int) -> int:
    games = gone[tile] ^ _EVERY_GAME
    for cover in structure.above[tile]:
        games &= gone[cover]
    if not (games and structure.left[tile]):
        return games
    leftwards = rightwards = games
    for neighbour in structure.left[tile]:
        leftwards &= gone[neighbour]
    for neighbour in structure.right[tile]:
        rightwards &= gone[neighbour]
    return leftwards | rightwards


@cache
def _coins() -> list[int]:
    """Tosses that fall three times in eight: windows on one long string of bits, which is cheap to make."""
    rng = Rng("coins")
    first, second, third = (sum(rng.word() << 64 * word for word in range(64)) for _ in range(3))
    bits = first & (second | third)
    return [bits >> 13 * window & _EVERY_GAME for window in range(211)]
