"""Plays a position again and again, and learns from each dead end, until it wins or no choice is left."""

from dragonbee.dragon.board import Board, Pair
from dragonbee.dragon.layout import Slot
from dragonbee.dragon.solver.deadlock import BLOCKED, GONE, JUST_FREED, WAITING, lesson_from
from dragonbee.dragon.solver.lessons import Lessons
from dragonbee.dragon.solver.pairings import Pairings
from dragonbee.dragon.solver.solution import UNKNOWN, UNSOLVABLE, Solution, Stop
from dragonbee.dragon.structure import Structure, kinds_of, structure_of
from dragonbee.play.rng import Rng

_GAMES_A_ROUND = 20
_ROUNDS_OF_PLAIN_PLAY = 3
_FOCUS = 12
_WHIM = 5


class Search:
    def __init__(self, board: Board) -> None:
        self._structure = structure = structure_of(board.layout, board.present)
        self._pairings = Pairings(kinds_of(board.faces), len(board.faces))
        self._lessons = Lessons(self._pairings)
        self._start = board.present
        self._first_free = structure.free(board.present)
        self._weights = _weights(structure, board.layout.slots)
        self._covers = board.layout.blockers.above

    def run(self, stop: Stop) -> Solution:
        """Restarts after each round with new whims, because one bad early choice can cost a long time."""
        lessons, rng = self._lessons, Rng()
        if not self._pairings.pairs:
            return Solution("solvable")
        weights, focus, rounds = self._weights, [], 0
        while True:
            for _ in range(_GAMES_A_ROUND):
                if stop():
                    return UNKNOWN
                outcome = self._play(focus, weights)
                if isinstance(outcome, list):
                    return Solution("solvable", tuple(outcome))
                if not lessons.learn(outcome):
                    return UNSOLVABLE
            rounds += 1
            lessons.restart()
            weights = [weight * (16 + rng.below(16 * _WHIM)) for weight in self._weights]
            focus = lessons.hottest(_FOCUS) if rounds >= _ROUNDS_OF_PLAIN_PLAY and rounds % _ALT == 0 else []

    def _play(self, focus: list[int], weights: list[int]) -> list[Pair] | int:
        """One game that keeps to the lessons. Gives the winning line, or else a broken lesson."""
        lessons, partners, rivals = self._lessons, self._pairings.partners, self._pairings.rivals
        blockers, holds = self._structure.blockers, self._structure.holds
        for pairing in focus:
            if lessons.allowed >> pairing & 1 and (broken := lessons.choose(pairing)) is not None:
                return broken
        present, freed, state = self._start, self._first_free[:], [BLOCKED] * len(blockers)
        for tile in freed:
            state[tile] = JUST_FREED
        allowed = lessons.allowed
        line: list[Pair] = []
        choices: list[tuple[int, int, int, int]] = []
        while freed or choices:
            if freed:
                tile = freed.pop()
                for other, pairing in partners[tile]:
                    if state[other] == WAITING and allowed >> pairing & 1:
                        if not rivals[pairing] & allowed:
                            break
                        choices.append((weights[tile] + weights[other], tile, other, pairing))
                else:
                    state[tile] = WAITING
                    continue
            else:
                choices.sort()
                _, tile, other, pairing = choices.pop()
                if state[tile] == GONE or state[other] == GONE or not allowed >> pairing & 1:
                    continue
                if (broken := lessons.choose(pairing)) is not None:
                    return broken
                allowed = lessons.allowed
            line.append((tile, other) if tile < other else (other, tile))
            present ^= 1 << tile | 1 << other
            state[tile] = state[other] = GONE
            for held in holds[tile] + holds[other]:
                if not state[held]:
                    above, left, right = blockers[held]
                    if not (present & above or (present & left and present & right)):
                        state[held] = JUST_FREED
                        freed.append(held)
        if not present:
            return line
        lesson = lesson_from(self._structure, self._pairings, lessons, present, state)
        lessons.remember(lesson)
        return lesson


_ALT = 2


def _weights(structure: Structure, slots: tuple[Slot, ...]) -> list[int]:
    """For each tile, how many it holds up, directly or not: towards the right, plus towards the left."""
    weights = [0] * len(slots)
    for side, direction in ((structure.left, -1), (structure.right, 1)):
        held_up = [1 << tile for tile in range(len(slots))]
        for _, _, tile in sorted((slots[t].z, direction * slots[t].x, t) for t in structure.tiles):
            weights[tile] += held_up[tile].bit_count()
            for blocker in structure.above[tile] + side[tile]:
                held_up[blocker] |= held_up[tile]
    return weights
