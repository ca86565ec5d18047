"""What Help, Rewind and Shuffle ask about fair positions. These are jobs for a `Searcher`."""

from collections.abc import Sequence
from typing import NamedTuple

from dragonbee.core.rng import Rng
from dragonbee.dragon.board import Board
from dragonbee.dragon.fair.deals import fair_arrangement
from dragonbee.dragon.fair.sweeps import Sweep, moves_of, safe_path
from dragonbee.dragon.solver import advice
from dragonbee.dragon.solver.solve import Verdict, solve
from dragonbee.dragon.solver.structure import Line, Stop, never


class Assessment(NamedTuple):
    verdict: Verdict
    line: Line
    sweep: Sweep | None = None
    """The first of those that clear the board, if it is fair."""


class WayBack(NamedTuple):
    verdict: Verdict
    """"unsolvable" if no position of the game could ever be won."""
    last_winnable: int | None = None
    done: int = 0
    """Where to go back to: in a fair game the last fair position, and otherwise the last winnable one."""
    line: Line = ()
    sweep: Sweep | None = None


def assess(board: Board, line: Line = (), *, stop: Stop = never) -> Assessment:
    """`line` is a way to win, if one is known."""
    if path := safe_path(board, stop=stop):
        return Assessment("solvable", moves_of(path), path[0])
    return Assessment("solvable", line) if line else Assessment(*solve(board, stop=stop))


def way_back(boards: Sequence[Board], fair: bool, *, stop: Stop = never) -> WayBack:
    verdict, last, line = advice.last_winnable(boards, stop=stop)
    if last is None:
        return WayBack(verdict)
    # A guess may lead back to the safe path, so the positions cannot be bisected.
    for done in range(last, -1, -1) if fair and last < len(boards) - 1 else ():
        if path := safe_path(boards[done], stop=stop):
            return WayBack(verdict, last, done, moves_of(path), path[0])
        if stop():
            return WayBack("unknown")
    return WayBack(verdict, last, last, line)


def fair_shuffle(board: Board, seed: int, grade: str, *, stop: Stop = never) -> advice.Shuffle:
    """A fair position where there is one, and otherwise one that can be won."""
    if board.present and (built := fair_arrangement(board, grade, Rng("fair shuffle", seed), stop)):
        return advice.Shuffle(built[0], moves_of(safe_path(built[0], stop=stop) or ()))
    return advice.shuffle(board, seed, stop=stop)
