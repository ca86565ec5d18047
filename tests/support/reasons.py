"""Lost games, and a check of what the review says of them that shares no code with it."""

import random
from functools import cache
from itertools import combinations

from dragonbee.dragon.dealing import deal
from dragonbee.dragon.game import DragonGame
from dragonbee.dragon.solver.advice import last_winnable
from dragonbee.dragon.solver.why_lost import MOST_KINDS


def losing_move(layout, number):
    """The boards before and after the move that lost a game played at random, or None if it was won."""
    game, chance = DragonGame.begin(deal(layout, number)), random.Random(number)
    while game.board.pairs:
        game = game.take(*chance.choice(game.board.pairs))
    done = None if game.finished else last_winnable(game.boards).done
    return None if done is None else game.boards[done : done + 2]


def check_reason(before, after, reason):
    layout, kinds = after.layout, _kinds(after)
    present = frozenset().union(*kinds.values())
    (taken,) = {_kind(face) for face, now in zip(before.faces, after.faces, strict=True) if face != now}
    named = [tiles for tiles in kinds.values() if tiles & set(reason.tiles)]
    assert kinds[taken] in named and set(reason.tiles) == set().union(*named)
    hidden = {tile for tile in reason.tiles if _is_hidden(before, tile)}
    if reason.held:
        assert len(named) <= MOST_KINDS and not _clears(layout, present, named)
        rest = _without_others(layout, present, set(reason.tiles))
        assert set(reason.held) == {tile for tile in reason.tiles if not _is_free(layout, rest, tile)}
        stacked = any(other in _blockers(layout)[tile][0] for tile in reason.held for other in reason.tiles)
        assert ("lies under" in reason.words) == (stacked and len(reason.tiles) == 2)
        # Bad luck means that the hidden tiles, had they been free, would have saved it.
        decided = _clears(layout, present, named, hidden)
    else:
        others = [tiles for kind, tiles in kinds.items() if kind != taken]
        assert all(_clears(layout, present, [kinds[taken], *few]) for few in _at_most(MOST_KINDS - 1, others))
        decided = True
    assert ("Bad luck" in reason.words) == bool(decided and hidden)
    assert ("no short reason" in reason.words) == (not reason.held)


def _at_most(count, items):
    return combinations(items, min(count, len(items)))


def _kind(face):
    return face[0] if face[0] in "fs" else face


def _kinds(board):
    kinds = {}
    for tile, face in enumerate(board.faces):
        if face != "--":
            kinds.setdefault(_kind(face), set()).add(tile)
    return kinds


@cache
def _blockers(layout):
    def of(x, y, z):
        near = [(tile, a - x, c - z) for tile, (a, b, c) in enumerate(layout.slots) if abs(b - y) <= 1]
        sides = ({tile for tile, *offset in near if offset == [side, 0]} for side in (-2, 2))
        return {tile for tile, across, up in near if abs(across) <= 1 and up > 0}, *sides

    return [of(*slot) for slot in layout.slots]


def _is_free(layout, present, tile):
    above, left, right = _blockers(layout)[tile]
    return above.isdisjoint(present) and (left.isdisjoint(present) or right.isdisjoint(present))


def _is_hidden(board, tile):
    x, y, z = board.layout.slots[tile]
    higher = [
        slot
        for slot, face in zip(board.layout.slots, board.faces, strict=True)
        if face != "--" and slot.z > z
    ]
    return all(
        any(0 <= a - slot.x <= 1 and 0 <= b - slot.y <= 1 for slot in higher)
        for a in (x, x + 1)
        for b in (y, y + 1)
    )


def _without_others(layout, present, staying):
    blockers = _blockers(layout)
    while going := {
        tile
        for tile in present - staying
        for above, left, right in [blockers[tile]]
        if above.isdisjoint(present) and (left.isdisjoint(present) or right.isdisjoint(present))
    }:
        present = present - going
    return present


def _clears(layout, present, kinds, granted=frozenset()):
    """Whether the kinds can leave in pairs, if other tiles may leave alone. `granted` ones are free."""
    left = set().union(*kinds)
    present = _without_others(layout, present, left - granted)
    return not left or any(
        _clears(layout, present, [tiles - set(pair) for tiles in kinds], granted)
        for kind in kinds
        for pair in combinations([t for t in kind if t in granted or _is_free(layout, present, t)], 2)
    )
