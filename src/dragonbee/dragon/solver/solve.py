"""Decides a position: plays it again and again, learning from each dead end, until it wins or cannot."""

from typing import Literal, NamedTuple

from dragonbee.core.rng import Rng
from dragonbee.dragon.board import Board, Pair
from dragonbee.dragon.layout import Slot
from dragonbee.dragon.solver.arranging import ShortSearch
from dragonbee.dragon.solver.deadlock import BLOCKED, GONE, JUST_FREED, WAITING, lesson_from
from dragonbee.dragon.solver.lessons import Lessons, Pairings
from dragonbee.dragon.solver.structure import Line, Stop, Structure, kinds_of, never, structure_of

Verdict = Literal["solvable", "unsolvable", "unknown"]

_SHORT_SEARCH_GAMES = 200
_GAMES_BETWEEN_STOPS = 10

_GAMES_A_ROUND = 20
_ROUNDS_WITHOUT_FOCUS = 3
_FOCUS = 12
_JITTER = 6
"""After the first round a tile's weight is multiplied by up to this, at random."""


class Solution(NamedTuple):
    verdict: Verdict
    moves: Line = ()
    """A winning line, if the verdict is "solvable". Each pair has its lower slot first."""


UNSOLVABLE = Solution("unsolvable")
UNKNOWN = Solution("unknown")


def solve(board: Board, *, stop: Stop = never) -> Solution:
    """A winning line or a proof that there is none, unless `stop` says first that time is up."""
    # In a kind of more than four a lesson rules out little, so the dealer's cheap games get a turn too.
    large_kinds = any(len(tiles) > 4 for tiles in kinds_of(board.faces))
    search, rng = None, Rng("solve")
    while not stop():
        if large_kinds and (solution := _short_search(board, rng, stop)) != UNKNOWN:
            return solution
        search = search or Search(board)
        if (solution := search.play_round(stop)) != UNKNOWN:
            return solution
    return UNKNOWN


def _short_search(board: Board, rng: Rng, stop: Stop) -> Solution:
    search = ShortSearch(structure_of(board.layout, board.present), kinds_of(board.faces), rng)
    for games in range(_GAMES_BETWEEN_STOPS, _SHORT_SEARCH_GAMES + 1, _GAMES_BETWEEN_STOPS):
        if (line := search.win(games)) is not None:
            return Solution("solvable", tuple(line))
        if search.games < games or stop():
            break
    return UNKNOWN


class Search:
    def __init__(self, board: Board) -> None:
        self._structure = structure = structure_of(board.layout, board.present)
        self._pairings = Pairings(kinds_of(board.faces), board.layout.blockers.above)
        self._lessons = Lessons(self._pairings)
        self._start = board.present
        self._first_free = structure.free(board.present)
        self._weights = _weights(structure, board.layout.slots)
        self._rng = Rng("whims")
        self._rounds = 0

    def play_round(self, stop: Stop) -> Solution:
        """A few games. A round keeps only the lessons of the last, so a bad early choice cannot linger."""
        lessons, weights, focus = self._lessons, self._weights, []
        if self._rounds:
            lessons.restart()
            weights = [weight * (16 + self._rng.below(16 * (_JITTER - 1))) for weight in weights]
        # Settling the most troubled pairings first shortens a proof, whereas plain play finds wins sooner.
        if self._rounds >= _ROUNDS_WITHOUT_FOCUS and self._rounds % 2:
            focus = lessons.most_active(_FOCUS)
        self._rounds += 1
        for _ in range(_GAMES_A_ROUND):
            if stop():
                break
            outcome = self._play(focus, weights)
            if isinstance(outcome, list):
                return Solution("solvable", tuple(outcome))
            if not lessons.learn(outcome):
                return UNSOLVABLE
        return UNKNOWN

    def _play(self, focus: list[int], weights: list[int]) -> list[Pair] | int:
        """One game that keeps to the lessons. Gives the winning line, or else a broken lesson.

        Settled pairs go first. When there is none, it chooses the open pair that holds up most.
        """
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
