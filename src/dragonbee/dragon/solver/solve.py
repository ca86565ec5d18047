"""Decides a position."""

from dragonbee.dragon.board import Board
from dragonbee.dragon.solver.search import Search
from dragonbee.dragon.solver.solution import Solution, Stop, never


def solve(board: Board, *, stop: Stop = never) -> Solution:
    """A winning line or a proof that there is none, unless `stop` says first that time is up."""
    return Search(board).run(stop)
