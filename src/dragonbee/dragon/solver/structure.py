"""What every search is given: a position as lists of slot numbers, and a way to be stopped."""

from collections.abc import Callable, Sequence
from functools import lru_cache
from typing import NamedTuple

from dragonbee.dragon.board import Pair
from dragonbee.dragon.layout import Layout, members
from dragonbee.dragon.tiles import GONE, KIND_OF, Face

Tiles = tuple[int, ...]

Line = tuple[Pair, ...]

Stop = Callable[[], bool]


class Structure(NamedTuple):
    """Who blocks whom among the tiles that are present. Each field but `tiles` is indexed by slot."""

    tiles: Tiles
    above: tuple[Tiles, ...]
    """Only the nearest covers: a tile that also covers one of these must leave before it anyway."""
    left: tuple[Tiles, ...]
    right: tuple[Tiles, ...]
    """Both sides are empty if either is open."""
    holds: tuple[Tiles, ...]
    """The tiles that may come free when this one leaves."""
    blockers: tuple[tuple[int, int, int], ...]
    """`above`, `left` and `right` again, as sets."""

    def free(self, present: int) -> list[int]:
        return [
            tile
            for tile, (above, left, right) in enumerate(self.blockers)
            if present >> tile & 1 and not (present & above or (present & left and present & right))
        ]


@lru_cache(maxsize=4)
def structure_of(layout: Layout, present: int) -> Structure:
    covers, lefts, rights = layout.blockers
    blockers = [(0, 0, 0)] * len(covers)
    holds: list[list[int]] = [[] for _ in covers]
    tiles = tuple(members(present))
    for tile in tiles:
        above, left, right = covers[tile] & present, lefts[tile] & present, rights[tile] & present
        for cover in members(above):
            above &= ~covers[cover]
        blockers[tile] = (above, left, right) if left and right else (above, 0, 0)
        for blocker in members(sum(blockers[tile])):
            holds[blocker].append(tile)
    on_top, on_left, on_right = (tuple(tuple(members(sets[way])) for sets in blockers) for way in range(3))
    return Structure(tiles, on_top, on_left, on_right, tuple(map(tuple, holds)), tuple(blockers))


def kinds_of(faces: Sequence[Face]) -> list[Tiles]:
    """The tiles that are present, in groups that match."""
    groups: dict[str, list[int]] = {}
    for tile, face in enumerate(faces):
        if face != GONE:
            groups.setdefault(KIND_OF[face], []).append(tile)
    return [tuple(group) for group in groups.values()]


def never() -> bool:
    return False
