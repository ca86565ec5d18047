"""Why a move lost the game: a few kinds of tile that now block each other.

Other tiles are allowed to leave alone as soon as they are free. That can only help, so kinds that
cannot be cleared even then cannot be cleared in the real game.
"""

from collections.abc import Iterator, Sequence
from itertools import combinations
from typing import NamedTuple

from dragonbee.dragon.board import Board, visible_tiles
from dragonbee.dragon.layout import Layout, members
from dragonbee.dragon.tiles import KIND_OF, NAME_OF_KIND, PLURAL_OF_KIND
from dragonbee.language import later, listed, tr

MOST_KINDS, MOST_TILES = 3, 12

_NO_SHORT_REASON = later("There is no short reason: it takes many kinds of tile to see why.")


class Reason(NamedTuple):
    words: str
    tiles: tuple[int, ...]
    """All that are left of the kind that was taken, and of the kinds in the deadlock."""
    held: tuple[int, ...]
    """Those of them that the others hold in. Empty if there is no short reason."""


def why_lost(before: Board, after: Board, fair: bool = False) -> Reason:
    """For the move that turned a board that could be won into one that cannot. A fair game needed no luck."""
    layout, present = after.layout, after.present
    kinds: dict[str, int] = {}
    for tile in members(present):
        kind = KIND_OF[after.faces[tile]]
        kinds[kind] = kinds.get(kind, 0) | 1 << tile
    gone = next(members(before.present & ~present), None)
    taken = 0 if gone is None else kinds.pop(KIND_OF[before.faces[gone]], 0)
    hidden = present & ~sum(1 << tile for tile in visible_tiles(before))
    deadlock: Sequence[int] = ()
    for few in _few_kinds(taken, list(kinds.values())):
        if not _can_clear(layout, present, few):
            # A player is to blame only if it is a deadlock wherever the hidden tiles may lie.
            if not _can_clear(layout, present, few, anywhere=hidden):
                deadlock, hidden = few, 0
                break
            deadlock = deadlock or few
    tiles = sum(deadlock) or taken
    held = tiles & ~layout.blockers.free_set(_peeled(layout, present, tiles), tiles) if deadlock else 0
    words = _deadlock_in_words(after, deadlock, held) if deadlock else tr(_NO_SHORT_REASON)
    if (unseen := (tiles & hidden).bit_count()) and not fair:
        words += " " + _bad_luck(unseen, tiles.bit_count(), "" if deadlock else _named(after, taken))
    return Reason(words, tuple(members(tiles)), tuple(members(held)))


def _few_kinds(taken: int, others: list[int]) -> Iterator[tuple[int, ...]]:
    """The fewest first. A deadlock without the kind that was taken would have been there before the move."""
    for count in range(MOST_KINDS if taken else 0):
        for more in combinations(others, count):
            if (taken + sum(more)).bit_count() <= MOST_TILES:
                yield (taken, *more)


def _can_clear(layout: Layout, present: int, kinds: Sequence[int], anywhere: int = 0) -> bool:
    """Each kind is a set of tiles. Those in `anywhere` count as free, and as holding nothing."""
    tried: set[int] = set()

    def clears(present: int, left: int) -> bool:
        if not left or left in tried:
            return not left
        tried.add(left)
        present = _peeled(layout, present, left & ~anywhere)
        free = left & anywhere | layout.blockers.free_set(present, left)
        if safe := sum(kind & left for kind in kinds if not kind & left & ~free):
            return clears(present, left ^ safe)
        pairs = (pair for kind in kinds for pair in combinations(members(kind & free), 2))
        return any(clears(present, left ^ 1 << one ^ 1 << other) for one, other in pairs)

    return clears(present, sum(kinds))


def _peeled(layout: Layout, present: int, staying: int) -> int:
    """What is left once every other tile has gone that can."""
    above, left, right = layout.blockers
    waiting, before = list(members(present & ~staying)), None
    while present != before:
        before, order, waiting = present, reversed(waiting), []
        for tile in order:
            if present & above[tile] or (present & left[tile] and present & right[tile]):
                waiting.append(tile)
            else:
                present ^= 1 << tile
    return present


def _deadlock_in_words(board: Board, deadlock: Sequence[int], held: int) -> str:
    tiles = listed(_named(board, kind) for kind in deadlock)
    if len(deadlock) > 1 or deadlock[0].bit_count() > 2:
        # Translators: {tiles} is one or more phrases such as "the four red dragons".
        return tr("Now {tiles} block each other, however they are paired.", tiles=tiles)
    if board.layout.blockers.above[held.bit_length() - 1] & deadlock[0]:
        return tr("Now {tiles} can never pair: one lies under the other.", tiles=tiles)
    return tr("Now {tiles} can never pair: one is held in by the other.", tiles=tiles)


def _bad_luck(unseen: int, count: int, tiles: str) -> str:
    """`tiles` is empty if they have just been named."""
    if unseen == 1:
        them, named = (
            tr("Bad luck: one of them could not be seen."),
            later("Bad luck: one of {tiles} could not be seen."),
        )
    elif count == 2:
        them, named = (
            tr("Bad luck: both of them could not be seen."),
            later("Bad luck: both of {tiles} could not be seen."),
        )
    else:
        them, named = (
            tr("Bad luck: some of them could not be seen."),
            later("Bad luck: some of {tiles} could not be seen."),
        )
    return tr(named, tiles=tiles) if tiles else them


def _named(board: Board, tiles: int) -> str:
    kind, count = KIND_OF[board.faces[tiles.bit_length() - 1]], tiles.bit_count()
    # "The four 5 dots" would run two numbers together.
    if kind[-1].isdigit():
        kinds = tr("tiles of {tile}", tile=tr(NAME_OF_KIND[kind]))
    else:
        kinds = tr(PLURAL_OF_KIND[kind])
    if count == 2:
        # Translators: {kinds} is a plural, such as "red dragons" or "tiles of 5 dot".
        return tr("the last two {kinds}", kinds=kinds)
    if count == 4:
        return tr("the four {kinds}", kinds=kinds)
    return tr("the {count} {kinds}", count=count, kinds=kinds)
