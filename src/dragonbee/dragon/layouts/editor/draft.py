"""A layout being drawn, which need not be a legal one yet, and its file.

Places are counted from the middle of the table, so a mirror image does not depend on the table's size.
"""

from collections.abc import Iterable
from dataclasses import dataclass, replace
from functools import cached_property
from pathlib import Path

import tomli_w

from dragonbee.core.record import Record
from dragonbee.dragon.layout import MAX_EXTENT, MAX_LAYERS, MAX_NAME, MAX_TILES, Layout, Slot
from dragonbee.dragon.layouts.formats.design import MAX_NOTE, Design
from dragonbee.errors import DragonbeeError, blaming
from dragonbee.language import tr
from dragonbee.storage.files import FORMAT, check_format, read_toml, write_text

Extent = tuple[int, int]

TABLES = ((15, 10), (20, 14), (32, 20), (MAX_EXTENT // 2, MAX_EXTENT // 2))
"""In whole tiles, which is also how many half tiles each reaches from its middle. The first fits 80x24."""
MIRRORS = {
    "off": ((1, 1),),
    "left-right": ((1, 1), (-1, 1)),
    "top-bottom": ((1, 1), (1, -1)),
    "both": ((1, 1), (-1, 1), (1, -1), (-1, -1)),
}
MIDDLE = Slot(-1, -1, 0)


def images(slot: Slot, mirror: str) -> list[Slot]:
    """The place, and then its mirror images."""
    x, y, z = slot
    return list(dict.fromkeys(Slot((x + 1) * i - 1, (y + 1) * j - 1, z) for i, j in MIRRORS[mirror]))


def overlapping(slot: Slot) -> list[Slot]:
    """The places on its layer that it overlaps, its own first."""
    return [Slot(slot.x + i, slot.y + j, slot.z) for i in (0, -1, 1) for j in (0, -1, 1)]


def is_on(table: Extent, slot: Slot) -> bool:
    return abs(slot.x + 1) < table[0] and abs(slot.y + 1) < table[1]


@dataclass(frozen=True)
class Draft:
    tiles: frozenset[Slot] = frozenset()
    name: str = ""
    author: str = ""
    about: str = ""
    origin: str = ""
    """The `Layout.shape` that it was opened or last saved with."""

    @classmethod
    def of(cls, design: Design) -> "Draft":
        layout = design.layout
        left, top = layout.width // 2, layout.height // 2
        tiles = frozenset(Slot(x - left, y - top, z) for x, y, z in layout.slots)
        return cls(tiles, layout.name, design.author, design.about, layout.shape)

    def design(self) -> Design:
        """Raises unless there is an even number of tiles."""
        return Design(Layout.of(self.name or tr("Untitled"), self.tiles), self.author, self.about)

    @property
    def unsaved(self) -> bool:
        return bool(self.tiles) and (len(self.tiles) % 2 == 1 or self.design().layout.shape != self.origin)

    @cached_property
    def bounds(self) -> tuple[Slot, Slot]:
        """The least and the greatest of each coordinate."""
        axes = list(zip(*self.tiles or [MIDDLE], strict=True))
        return Slot(*map(min, axes)), Slot(*map(max, axes))

    @property
    def layers(self) -> int:
        return self.bounds[1].z + 1 if self.tiles else 0

    def tile_at(self, slot: Slot) -> Slot | None:
        """A tile that one in this place would overlap."""
        return next((near for near in overlapping(slot) if near in self.tiles), None)

    def adding(self, slots: Iterable[Slot]) -> "Draft":
        tiles = set(self.tiles)
        for slot in slots:
            if slot not in tiles and not tiles.isdisjoint(overlapping(slot)):
                raise DragonbeeError(tr("Tiles on one layer cannot overlap."))
            tiles.add(slot)
            if len(tiles) > MAX_TILES:
                raise DragonbeeError(tr("The limit is {limit} tiles.", limit=MAX_TILES))
        return replace(self, tiles=frozenset(tiles))

    def removing(self, slots: Iterable[Slot]) -> "Draft":
        return replace(self, tiles=self.tiles.difference(slots))

    def moved(self, across: int, down: int) -> "Draft":
        return replace(self, tiles=frozenset(Slot(x + across, y + down, z) for x, y, z in self.tiles))


def write_draft(path: Path, draft: Draft) -> None:
    notes = {"name": draft.name, "author": draft.author, "about": draft.about, "origin": draft.origin}
    tiles = "".join(f"[{x},{y},{z}],\n" for x, y, z in draft.tiles)
    write_text(path, f"{tomli_w.dumps({'format': FORMAT, **notes})}tiles = [\n{tiles}]\n")


def read_draft(path: Path) -> Draft:
    with blaming(path):
        record = Record(read_toml(path))
        check_format(record)
        tiles = record.list_of("tiles", list)
        for tile in tiles:
            numbers = list(map(type, tile)) == [int] * 3
            if not (numbers and is_on(TABLES[-1], Slot(*tile)) and 0 <= tile[2] < MAX_LAYERS):
                raise record.error("tiles", "must each be an x, y and z on the table")
        notes = (record.name(key, MAX_NOTE, "") for key in ("author", "about", "origin"))
        return Draft(frozenset(), record.name("name", MAX_NAME, ""), *notes).adding(Slot(*t) for t in tiles)
