"""Why a position is lost: a few tiles of which none can be the first to leave."""

from dragonbee.dragon.board import Board
from dragonbee.dragon.cursor import visible_tiles
from dragonbee.dragon.layout import members
from dragonbee.dragon.tiles import KIND_OF, NAME_OF

MOST_TILES = 6


def find_knot(board: Board) -> tuple[int, ...]:
    """Tiles that are each held by the others, or whose every twin is. Empty if no small set was found."""
    above, left, right = board.layout.blockers
    tiles = list(members(board.present))
    twins = {tile: [other for other in tiles if board.matches(tile, other)] for tile in tiles}

    def held(tile: int, by: int) -> bool:
        return bool(by & above[tile] or (by & left[tile] and by & right[tile]))

    def tightened(knot: int) -> int:
        before = None
        while knot != before:
            before = knot
            for tile in members(before):
                if not held(tile, knot) and not all(held(twin, knot) for twin in twins[tile]):
                    knot &= ~(1 << tile)
        return knot

    def smallest(knot: int, order: list[int]) -> int:
        for tile in order:
            if knot >> tile & 1:
                knot = tightened(knot & ~(1 << tile)) or knot
        return knot

    whole = tightened(board.present)
    knot = min(smallest(whole, tiles), smallest(whole, tiles[::-1]), key=int.bit_count)
    return tuple(members(knot)) if knot.bit_count() <= MOST_TILES else ()


def of_kinds(board: Board, tiles: tuple[int, ...]) -> tuple[int, ...]:
    """These tiles and all their twins."""
    return tuple(t for t in members(board.present) if t in tiles or any(board.matches(t, u) for u in tiles))


def explain(before: Board, after: Board, knot: tuple[int, ...]) -> str:
    """`before` is what the player saw when making the move."""
    if not knot:
        return "There is no short reason: every way on from here fails, but only further on."
    involved = of_kinds(after, knot)
    layers: dict[str, list[str]] = {}
    for tile in involved:
        face = after.faces[tile]
        name = {"f": "flowers", "s": "seasons"}.get(KIND_OF[face], NAME_OF[face])
        layers.setdefault(name, []).append(str(after.layout.slots[tile].z + 1))
    names = " and ".join(f"{name} (layers {', '.join(each)})" for name, each in layers.items())
    words = f"The remaining {names} block each other, so no pair can go first."
    if set(involved) <= set(visible_tiles(before)):
        return words
    return f"{words} Bad luck: not all of them could be seen."
