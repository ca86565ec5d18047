"""A position, and the rules that say which tiles may leave it."""

from collections import Counter
from dataclasses import dataclass
from enum import Enum
from functools import cached_property
from itertools import combinations

from dragonbee.dragon.layout import Layout, members
from dragonbee.dragon.tiles import GONE, KIND_OF, NAME_OF_KIND, Face
from dragonbee.errors import DragonbeeError
from dragonbee.text import quoted

Pair = tuple[int, int]


class Refusal(Enum):
    """Why a tile cannot be chosen, or a pair cannot leave."""

    GONE = "is not on the board"
    COVERED = "lies under another"
    HEMMED_IN = "is blocked on both sides"
    MISMATCH = "does not match"


@dataclass(frozen=True)
class Board:
    layout: Layout
    faces: tuple[Face, ...]
    """One for each slot, and `GONE` where the tile has left."""

    @classmethod
    def parse(cls, layout: Layout, position: str) -> "Board":
        """Reads one token a slot, in either case."""
        faces = tuple(position.lower().split())
        for number, face in enumerate(faces, 1):
            if face != GONE and face not in KIND_OF:
                raise DragonbeeError(f"token {number}, {quoted(face)}, is not a tile")
        if len(faces) != len(layout.slots):
            raise DragonbeeError(f"{len(faces)} tokens, but the layout has {len(layout.slots)} slots")
        for kind, count in Counter(KIND_OF[face] for face in faces if face != GONE).items():
            if count % 2:
                raise DragonbeeError(f"an odd count of {NAME_OF_KIND[kind]} tiles ({kind}): {count}")
        return cls(layout, faces)

    def __str__(self) -> str:
        return " ".join(self.faces)

    @cached_property
    def present(self) -> int:
        """The set of slots that still hold a tile."""
        return sum(1 << index for index, face in enumerate(self.faces) if face != GONE)

    @property
    def count(self) -> int:
        return self.present.bit_count()

    @cached_property
    def free(self) -> tuple[int, ...]:
        return tuple(self.layout.blockers.free(self.present, self.present))

    @cached_property
    def pairs(self) -> tuple[Pair, ...]:
        """Every legal move."""
        by_kind: dict[str, list[int]] = {}
        for tile in self.free:
            by_kind.setdefault(KIND_OF[self.faces[tile]], []).append(tile)
        return tuple(pair for tiles in by_kind.values() for pair in combinations(tiles, 2))

    @property
    def can_finish(self) -> bool:
        """Every tile that is left is free, so that the rest is a formality."""
        return 0 < self.count == len(self.free)

    def obstacle(self, tile: int) -> Refusal | None:
        """Why the tile is not free, or None if it is."""
        if not 0 <= tile < len(self.faces) or self.faces[tile] == GONE:
            return Refusal.GONE
        above, left, right = self.layout.blockers
        if self.present & above[tile]:
            return Refusal.COVERED
        if self.present & left[tile] and self.present & right[tile]:
            return Refusal.HEMMED_IN
        return None

    def matches(self, first: int, second: int) -> bool:
        kind = KIND_OF.get(self.faces[first])
        return first != second and kind is not None and kind == KIND_OF.get(self.faces[second])

    def without(self, first: int, second: int) -> "Board | Refusal":
        """The board after a move, or the reason that the move is not allowed."""
        if refusal := self.obstacle(first) or self.obstacle(second):
            return refusal
        if not self.matches(first, second):
            return Refusal.MISMATCH
        faces = list(self.faces)
        faces[first] = faces[second] = GONE
        return Board(self.layout, tuple(faces))

    def is_shuffle_of(self, other: "Board") -> bool:
        return self.present == other.present and sorted(self.faces) == sorted(other.faces)


def visible_tiles(board: Board) -> list[int]:
    """The tiles with at least a quarter showing from above, the highest first."""
    slots = board.layout.slots
    covered: set[tuple[int, int]] = set()
    visible = []
    for tile in reversed(list(members(board.present))):
        x, y, _ = slots[tile]
        quarters = ((x, y), (x + 1, y), (x, y + 1), (x + 1, y + 1))
        if not covered.issuperset(quarters):
            visible.append(tile)
            covered.update(quarters)
    return visible
