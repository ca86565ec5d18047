"""Decides a position."""

from dragonbee.core.rng import Rng
from dragonbee.dragon.board import Board
from dragonbee.dragon.solver.search import Search
from dragonbee.dragon.solver.short_search import Trial
from dragonbee.dragon.solver.solution import UNKNOWN, Solution, Stop, never
from dragonbee.dragon.solver.structure import kinds_of, structure_of

_TRIAL_GAMES = 200
_GAMES_BETWEEN_STOPS = 10


def solve(board: Board, *, stop: Stop = never) -> Solution:
    """A winning line or a proof that there is none, unless `stop` says first that time is up."""
    # In a kind of more than four a lesson rules out little, so the dealer's cheap games get a turn too.
    large_kinds = any(len(tiles) > 4 for tiles in kinds_of(board.faces))
    search, rng = None, Rng("solve")
    while not stop():
        if large_kinds and (solution := _try_luck(board, rng, stop)) != UNKNOWN:
            return solution
        search = search or Search(board)
        if (solution := search.play_round(stop)) != UNKNOWN:
            return solution
    return UNKNOWN


def _try_luck(board: Board, rng: Rng, stop: Stop) -> Solution:
    trial = Trial(structure_of(board.layout, board.present), kinds_of(board.faces), rng)
    for games in range(_GAMES_BETWEEN_STOPS, _TRIAL_GAMES + 1, _GAMES_BETWEEN_STOPS):
        if (line := trial.win(games)) is not None:
            return Solution("solvable", tuple(line))
        if trial.games < games or stop():
            break
    return UNKNOWN
