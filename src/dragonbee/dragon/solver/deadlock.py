"""Turns a dead end into a lesson.

If a set of tiles is ever to be cleared, some tile must be the first of them to leave. It is one that the
others do not block, and so is its partner. The pairings that would allow that are the set's *ways out*, and
every win uses one. The fewer they are the stronger the lesson, so the set is first whittled down.
"""

from dragonbee.dragon.solver.lessons import Lessons, Pairings
from dragonbee.dragon.solver.structure import Structure

BLOCKED, JUST_FREED, WAITING, GONE = range(4)


def lesson_from(
    structure: Structure, pairings: Pairings, lessons: Lessons, stuck: int, state: list[int]
) -> int:
    """The ways out of a small deadlock among the `stuck` tiles. All of them are ruled out at present.

    Each way out is granted in turn, and play goes on hopefully: a tile may leave alone once any allowed
    partner is unblocked. If that clears the board the way is needed; if not, a smaller deadlock remains.
    """
    blockers, holds, partners = structure.blockers, structure.holds, pairings.partners
    ways_out = 0
    for tile in structure.tiles:
        if state[tile] == WAITING:
            for other, pairing in partners[tile]:
                if state[other]:
                    ways_out |= 1 << pairing
    granted, needed = lessons.allowed, 0
    keystones: set[int] = set()
    while untried := ways_out & ~needed & ~granted:
        # Dropping the newest first lets the search jump furthest back.
        for ruled_out, _ in reversed(lessons.trail):
            if ruled_out & untried:
                break
        way = (ruled_out & untried).bit_length() - 1
        first = []
        for tile, other in pairings.pairs[way]:
            if state[tile] == WAITING and state[other]:
                first.append(tile)
            if state[other] == WAITING and state[tile]:
                first.append(other)
        if not first:
            ways_out ^= 1 << way
            continue
        leaving, after, left_over, hoped, new_ways = first[:], state[:], stuck, granted | 1 << way, 0
        for tile in leaving:
            after[tile] = GONE
        for tile in leaving:
            if tile in keystones:
                # Its leaving is known to clear the board. A wrong guess would only lengthen the lesson.
                left_over = 0
                break
            left_over ^= 1 << tile
            for held in holds[tile]:
                if after[held]:
                    continue
                above, left, right = blockers[held]
                if left_over & above or (left_over & left and left_over & right):
                    continue
                after[held] = WAITING
                for other, pairing in partners[held]:
                    if not after[other]:
                        continue
                    if not hoped >> pairing & 1:
                        new_ways |= 1 << pairing
                        continue
                    after[held] = GONE
                    if after[other] == WAITING:
                        after[other] = GONE
                        leaving.append(other)
                if after[held] == GONE:
                    leaving.append(held)
        if left_over:
            state, stuck, granted = after, left_over, hoped
            ways_out |= new_ways
        else:
            needed |= 1 << way
            keystones.update(first)
    return needed
