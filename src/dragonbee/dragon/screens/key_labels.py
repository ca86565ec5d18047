"""The keys that select each free tile, for play by labels."""

from collections.abc import Mapping
from string import ascii_lowercase, ascii_uppercase, digits

from dragonbee.dragon.board import Board

PREFIXES = tuple("+=/-*#@%&")
"""Each begins labels of two keys. There are enough of those for the largest layout, all free."""

# I and O would pass for l and 0.
_SINGLES = [key for key in ascii_lowercase + digits + ascii_uppercase if key not in "IO"]
_LABELS = [*_SINGLES, *(prefix + key for prefix in PREFIXES for key in _SINGLES)]


def relabelled(labels: Mapping[int, str], board: Board) -> dict[int, str]:
    """A tile keeps its label while it is free."""
    kept = {tile: labels[tile] for tile in board.free if tile in labels}
    slots, used = board.layout.slots, set(kept.values())
    fresh = sorted(set(board.free) - set(kept), key=lambda tile: (slots[tile].y, slots[tile].x, tile))
    return kept | dict(zip(fresh, (label for label in _LABELS if label not in used), strict=False))
