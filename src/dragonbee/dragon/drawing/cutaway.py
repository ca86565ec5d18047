"""A board dug open, so that a few of its tiles can all be seen."""

from collections.abc import Collection
from itertools import count
from typing import NamedTuple

from dragonbee.dragon.board import Board
from dragonbee.dragon.layout import Layout, Slot, in_order


class Cutaway(NamedTuple):
    board: Board
    tile_of: dict[int, int]
    """For each tile that was asked for, its number on this board."""


def cut_away(board: Board, tiles: Collection[int]) -> Cutaway:
    """What lies over the tiles is lifted off. One that would hide another of them slides up the screen."""
    layout = board.layout
    moved: dict[int, Slot] = {}
    for tile in sorted(tiles):
        x, y, z = layout.slots[tile]
        places = (Slot(x, y - step, z) for step in count())
        moved[tile] = next(place for place in places if _hides_none(place, moved.values()))
    faces = {slot: board.faces[tile] for tile, slot in moved.items()}
    for tile, slot in enumerate(layout.slots):
        if tile not in moved and not any(_in_the_way(slot, kept) for kept in moved.values()):
            faces[slot] = board.faces[tile]
    slots = in_order(faces)
    top = min(0, *(slot.y for slot in slots))
    dug = Layout(layout.name, tuple(slot._replace(y=slot.y - top) for slot in slots))
    return Cutaway(
        Board(dug, tuple(map(faces.__getitem__, slots))), {t: slots.index(moved[t]) for t in moved}
    )


def _in_the_way(slot: Slot, kept: Slot) -> bool:
    """A pile leans, so a hole must be wider than the tile at its foot."""
    reach = 2 if slot.z > kept.z + 1 else 1
    return slot.z >= kept.z and abs(slot.x - kept.x) <= reach and abs(slot.y - kept.y) <= reach


def _hides_none(place: Slot, placed: Collection[Slot]) -> bool:
    """A pile leans up the screen, so only a tile's lower half is sure to show beside a higher one."""
    return not any(
        abs(place.x - x) <= 1 and (-1 if place.z == z else 0) <= place.y - y <= 1 for x, y, z in placed
    )
