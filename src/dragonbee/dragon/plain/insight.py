"""What the solver knows of the game, kept from one move to the next."""

from collections.abc import Callable

from dragonbee.dragon.board import Board, Pair
from dragonbee.dragon.solver import advice
from dragonbee.dragon.solver.solve import UNKNOWN, Solution, solve
from dragonbee.dragon.solver.structure import Line, Stop


class Insight:
    def __init__(self, patience: Callable[[], Stop]) -> None:
        self._patience = patience
        self._board: Board | None = None
        self._solution = UNKNOWN

    def solution(self, board: Board) -> Solution:
        if board != self._board or self._solution.verdict == "unknown":
            self._board, self._solution = board, solve(board, stop=self._patience())
        return self._solution

    def learn(self, board: Board, line: Line) -> None:
        self._board, self._solution = board, Solution("solvable", line)

    def moved(self, before: Board, pair: Pair, after: Board) -> None:
        """Spares a search where the old answer settles the new position."""
        verdict, line = self._solution
        if before != self._board:
            return
        if verdict == "unsolvable":
            self._board = after
        elif line and (rest := advice.carry_over(line, before, pair)) is not None:
            self.learn(after, rest)

    def winning_moves(self, board: Board) -> list[Pair]:
        """All that can be found in time."""
        return list(advice.winning_pairs(board, stop=self._patience()).lines)
