"""The key that selects each free tile, for play by labels."""

from collections.abc import Mapping
from string import ascii_lowercase, ascii_uppercase, digits

from dragonbee.dragon.board import Board

_KEYS = ascii_lowercase + digits + ascii_uppercase + "!#$%&*+,-./:;<=>@[]^_{}~()"


def relabelled(labels: Mapping[int, str], board: Board) -> dict[int, str]:
    """A tile keeps its label while it is free. If the keys run out, a tile waits for one to come back."""
    kept = {tile: labels[tile] for tile in board.free if tile in labels}
    slots = board.layout.slots
    fresh = sorted(set(board.free) - set(kept), key=lambda tile: (slots[tile].y, slots[tile].x, tile))
    spare = (key for key in _KEYS if key not in kept.values())
    return kept | dict(zip(fresh, spare, strict=False))
