"""A layout: the slots that tiles lie in, and which of them block which.

A set of slots is an integer with one bit for each, in the order of `Layout.slots`.
"""

import hashlib
from collections.abc import Iterable, Iterator
from dataclasses import dataclass, field
from functools import cached_property
from typing import NamedTuple

from dragonbee.errors import DragonbeeError
from dragonbee.language import tr
from dragonbee.text import plain

MAX_TILES = 576
MAX_LAYERS = 16
MAX_EXTENT = 128
"""In half tiles, each way."""
MAX_NAME = 40


class Slot(NamedTuple):
    """x and y are in half tiles, so a tile fills 2 by 2. Layer 0 is the table."""

    x: int
    y: int
    z: int


class Blockers(NamedTuple):
    """For each slot, the set of slots that lie on it, and that close its left and right sides."""

    above: tuple[int, ...]
    left: tuple[int, ...]
    right: tuple[int, ...]

    def free(self, present: int, among: int) -> Iterator[int]:
        """Those of a set of tiles that nothing present holds in."""
        above, left, right = self
        return (
            tile
            for tile in members(among)
            if not (present & above[tile] or (present & left[tile] and present & right[tile]))
        )

    def free_set(self, present: int, among: int) -> int:
        return sum(1 << tile for tile in self.free(present, among))


def in_order(slots: Iterable[Slot]) -> list[Slot]:
    """As a layout numbers them: from the table up, and each layer row by row."""
    return sorted(slots, key=lambda slot: slot[::-1])


def members(slots: int) -> Iterator[int]:
    """The slot numbers in a set, lowest first."""
    while slots:
        lowest = slots & -slots
        yield lowest.bit_length() - 1
        slots ^= lowest


@dataclass(frozen=True)
class Layout:
    """Layouts are equal when their shapes are. Build one with `Layout.of`, which checks it."""

    name: str = field(compare=False)
    slots: tuple[Slot, ...]

    @classmethod
    def of(cls, name: str, slots: Iterable[tuple[int, int, int]]) -> "Layout":
        """Shifts the slots to the origin and sorts them by (z, y, x)."""
        given = list(slots)
        _check_count(len(given))
        axes = list(zip(*given, strict=True))
        _check_extent(*(max(axis) - min(axis) for axis in axes))
        left, top, table = map(min, axes)
        shifted = (Slot(x - left, y - top, z - table) for x, y, z in given)
        layout = cls(plain(name, MAX_NAME), tuple(in_order(shifted)))
        _check_overlap(layout)
        return layout

    @cached_property
    def width(self) -> int:
        return max(slot.x for slot in self.slots) + 2

    @cached_property
    def height(self) -> int:
        return max(slot.y for slot in self.slots) + 2

    @property
    def layers(self) -> int:
        return self.slots[-1].z + 1

    @cached_property
    def shape(self) -> str:
        """A name for the shape alone, which hiscores follow."""
        return hashlib.sha256(";".join(f"{x},{y},{z}" for x, y, z in self.slots).encode()).hexdigest()

    @cached_property
    def blockers(self) -> Blockers:
        at: dict[tuple[int, int], int] = {}
        on_layer = [0] * self.layers
        for index, (x, y, z) in enumerate(self.slots):
            on_layer[z] |= 1 << index
            for row in (y - 1, y, y + 1):
                at[x, row] = at.get((x, row), 0) | 1 << index
        higher = [sum(on_layer[z + 1 :]) for z in range(self.layers)]
        return Blockers(
            tuple(
                (at.get((x - 1, y), 0) | at[x, y] | at.get((x + 1, y), 0)) & higher[z]
                for x, y, z in self.slots
            ),
            tuple(at.get((x - 2, y), 0) & on_layer[z] for x, y, z in self.slots),
            tuple(at.get((x + 2, y), 0) & on_layer[z] for x, y, z in self.slots),
        )


def _check_count(count: int) -> None:
    if count == 0:
        raise DragonbeeError(tr("the layout has no tiles"))
    if count > MAX_TILES:
        raise DragonbeeError(tr("the layout has more than the limit of {limit} tiles", limit=MAX_TILES))
    if count % 2:
        raise DragonbeeError(
            tr("the layout has an odd number of tiles ({count}), so one would be left over", count=count)
        )


def _check_extent(across: int, down: int, up: int) -> None:
    """Takes how far the outermost corners lie apart."""
    if up + 1 > MAX_LAYERS:
        raise DragonbeeError(tr("the layout is deeper than the limit of {limit} layers", limit=MAX_LAYERS))
    if max(across, down) + 2 > MAX_EXTENT:
        raise DragonbeeError(
            tr("the layout is larger than the limit of {limit} tiles each way", limit=MAX_EXTENT // 2)
        )


def _check_overlap(layout: Layout) -> None:
    filled: set[tuple[int, int, int]] = set()
    for x, y, z in layout.slots:
        quarters = ((x, y, z), (x + 1, y, z), (x, y + 1, z), (x + 1, y + 1, z))
        if not filled.isdisjoint(quarters):
            raise DragonbeeError(
                tr("two tiles overlap on layer {layer}, at half tile ({x}, {y})", layer=z + 1, x=x, y=y)
            )
        filled.update(quarters)


def _dragon_slots() -> Iterator[tuple[int, int, int]]:
    for row, length in enumerate((12, 8, 10, 12, 12, 10, 8, 12)):
        yield from ((x, 2 * row, 0) for x in range(14 - length, 14 + length, 2))
    yield from ((0, 7, 0), (26, 7, 0), (28, 7, 0), (13, 7, 4))
    for z, side in ((1, 6), (2, 4), (3, 2)):
        yield from ((x, y, z) for x in range(14 - side, 14 + side, 2) for y in range(8 - side, 8 + side, 2))


DRAGON = Layout.of("dragon", _dragon_slots())
