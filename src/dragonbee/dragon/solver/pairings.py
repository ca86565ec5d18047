"""The choices in a position: which tile leaves with which.

Once every tile has its partner the order of play does not matter, because a removal never blocks anything.
A *pairing* is one such choice. A set of pairings is an integer with one bit for each.
"""

from collections.abc import Sequence
from itertools import combinations

from dragonbee.dragon.board import Pair
from dragonbee.dragon.solver.structure import Tiles


class Rivals(dict[int, int]):
    """For each pairing, the set of others that want one of its tiles. Lazy, for the sake of large kinds."""

    def __init__(self, pairs: list[tuple[Pair, ...]], options: list[int]) -> None:
        self._pairs, self._options = pairs, options

    def __missing__(self, pairing: int) -> int:
        first, second = self._pairs[pairing][0]
        rivals = self[pairing] = (self._options[first] | self._options[second]) ^ 1 << pairing
        return rivals


class Pairings:
    def __init__(self, kinds: Sequence[Tiles], covers: Sequence[int]) -> None:
        self.pairs: list[tuple[Pair, ...]] = []
        """For each pairing, its pair; or two, because the first pair of a four settles the second."""
        self.partners: list[list[tuple[int, int]]] = [[] for _ in covers]
        """For each tile, the others of its kind, each with the pairing that joins them."""
        self.options = [0] * len(covers)
        """For each tile, the set of its pairings."""
        for tiles in kinds:
            base = len(self.pairs)
            # A tile can never leave with one that lies on it.
            self.pairs += (way for way in _ways(tiles) if not any(covers[a] >> b & 1 for a, b in way))
            for pairing in range(base, len(self.pairs)):
                for first, second in self.pairs[pairing]:
                    self.partners[first].append((second, pairing))
                    self.partners[second].append((first, pairing))
                    self.options[first] |= 1 << pairing
                    self.options[second] |= 1 << pairing
        self.rivals = Rivals(self.pairs, self.options)


def _ways(tiles: Tiles) -> list[tuple[Pair, ...]]:
    if len(tiles) != 4:
        return [(pair,) for pair in combinations(tiles, 2)]
    a, b, c, d = tiles
    return [((a, b), (c, d)), ((a, c), (b, d)), ((a, d), (b, c))]
