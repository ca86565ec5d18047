"""A board dug open, so that a few of its tiles can all be seen."""

from collections.abc import Collection
from typing import NamedTuple

from dragonbee.dragon.board import Board
from dragonbee.dragon.layout import Layout, Slot


class Cutaway(NamedTuple):
    board: Board
    tile_of: dict[int, int]
    """For each tile that was asked for, its number on this board."""


def cut_away(board: Board, tiles: Collection[int]) -> Cutaway:
    """What lies over the tiles is lifted off. One that would hide another of them slides half aside."""
    layout = board.layout
    moved: dict[int, Slot] = {}
    for tile in sorted(tiles):
        x, y, z = layout.slots[tile]
        down = 1 if 2 * y < layout.height - 2 else -1
        places = (Slot(x, y + down * step, z) for step in range(2 * len(tiles) + 1))
        moved[tile] = next(place for place in places if _hides_none(place, moved.values()))
    faces = {slot: board.faces[tile] for tile, slot in moved.items()}
    for tile, slot in enumerate(layout.slots):
        if tile not in moved and not any(_in_the_way(slot, kept) for kept in moved.values()):
            faces[slot] = board.faces[tile]
    slots = sorted(faces, key=lambda slot: slot[::-1])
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
    """Whether every tile below still shows a quarter, and none on its own layer is in the way."""
    if any(slot.z == place.z and _in_the_way(place, slot) for slot in placed):
        return False
    return all(
        _quarters(slot).difference(*(_quarters(over) for over in (*placed, place) if over.z > slot.z))
        for slot in placed
    )


def _quarters(slot: Slot) -> set[tuple[int, int]]:
    return {(slot.x + across, slot.y + down) for across in (0, 1) for down in (0, 1)}
