"""The keys that select each free tile, for play by labels."""

from collections.abc import Mapping
from string import ascii_lowercase, ascii_uppercase, digits

from dragonbee.dragon.board import Board

PREFIXES = tuple("+=/-*#@%&")
"""Each begins labels of two keys. There are enough of those for the largest layout, all free."""

# An l would pass for 1, and so would I; O would pass for 0.
_SINGLES = [key for key in ascii_lowercase + digits if key != "l"]
_CAPITALS = [key for key in ascii_uppercase if key not in "IO"]
_LABELS = [
    *(prefix + key for prefix in ("", *PREFIXES) for key in _SINGLES),
    *(prefix + key for prefix in ("", *PREFIXES) for key in _CAPITALS),
]


def relabelled(labels: Mapping[int, str], board: Board) -> dict[int, str]:
    """A tile keeps its label while it is free, unless that takes two keys and a shorter one is spare."""
    wanted = set(_LABELS[: max(len(board.free), len(_SINGLES))])
    kept = {tile: labels[tile] for tile in board.free if labels.get(tile) in wanted}
    slots, used = board.layout.slots, set(kept.values())
    fresh = sorted(set(board.free) - set(kept), key=lambda tile: (slots[tile].y, slots[tile].x, tile))
    return kept | dict(zip(fresh, (label for label in _LABELS if label not in used), strict=False))
