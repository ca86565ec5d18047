"""What Help, the coach, rewind and shuffle ask of the solver.

The functions that take `stop` are jobs for a `Searcher`. `carry_over` is cheap enough for the screen itself.
"""

import math
from collections.abc import Sequence
from itertools import count
from typing import NamedTuple

from dragonbee.core.rng import Rng
from dragonbee.dragon.board import Board, Pair, Refusal
from dragonbee.dragon.layout import members
from dragonbee.dragon.solver.arranging import arrange, clearing_order
from dragonbee.dragon.solver.solve import Verdict, solve
from dragonbee.dragon.solver.structure import Line, Stop, never, structure_of
from dragonbee.errors import DragonbeeError
from dragonbee.language import later

_SHORT_LOOK = 100
"""In calls of `stop`, which the solver makes about once a game."""


class WinningPairs(NamedTuple):
    verdict: Verdict
    lines: dict[Pair, Line]
    """For each move that keeps the game winnable, a winning line that starts with it."""
    undecided: tuple[Pair, ...] = ()
    """Legal moves that time ran out on. Any other move loses."""


class LastWinnable(NamedTuple):
    verdict: Verdict
    """"unsolvable" if no position of the game could ever be won."""
    done: int | None = None
    """The index of the last board that could be won. Set only if the verdict is "solvable"."""
    line: Line = ()


class Shuffle(NamedTuple):
    board: Board | None
    line: Line = ()
    reason: str = ""
    """Why there is no board, as a sentence for the player."""


def carry_over(line: Sequence[Pair], board: Board, pair: Pair) -> Line | None:
    """Turns a winning line for `board` into one for the board after `pair`, if that needs no search.

    It always can when the pair is anywhere in the line, or when every tile left of its kind is free.
    """
    after = board.without(*pair)
    if isinstance(after, Refusal):
        return None
    # If the line gave the two tiles other partners, those must now leave together.
    left_alone: list[int] = []
    rest: list[Pair] = []
    for move in line:
        others = [tile for tile in move if tile not in pair]
        if len(others) == 2:
            rest.append(move)
        elif others and len(left_alone := left_alone + others) == 2:
            rest.append((min(left_alone), max(left_alone)))
    return _in_legal_order(rest, after)


def _in_legal_order(pairs: list[Pair], board: Board) -> Line | None:
    """The pairs as a line that wins, if they make one in any order."""
    if sorted(tile for pair in pairs for tile in pair) != list(members(board.present)):
        return None
    present, (above, left, right) = board.present, board.layout.blockers
    line = []
    while pairs:
        for pair in pairs:
            if not any(present & above[t] or (present & left[t] and present & right[t]) for t in pair):
                break
        else:
            return None
        if not board.matches(*pair):
            return None
        pairs.remove(pair)
        line.append(pair)
        present ^= 1 << pair[0] | 1 << pair[1]
    return tuple(line)


def move_to_show(moves: Sequence[Pair], shown: Sequence[Pair], another: bool) -> Pair:
    """Help keeps to the move that it showed last, if that is still one of `moves`, or goes to the next."""
    if shown and shown[-1] in moves:
        return moves[(moves.index(shown[-1]) + another) % len(moves)]
    return moves[0]


def winning_pairs(board: Board, *, stop: Stop = never) -> WinningPairs:
    """Sorts the legal moves into those that keep the game winnable and those that lose it."""
    verdict, best = solve(board, stop=stop)
    if not best:
        return WinningPairs(verdict, {}, board.pairs if verdict == "unknown" else ())
    lines = {best[0]: best}
    undecided = [pair for pair in board.pairs if pair not in lines]
    # A short look at each comes first, so that one hard move cannot use up the time of all the others.
    for patience in (0, _SHORT_LOOK, math.inf):
        for pair in undecided[:]:
            after = board.without(*pair)
            assert isinstance(after, Board)
            rest = carry_over(best, board, pair)
            outcome, rest = (
                solve(after, stop=_at_most(patience, stop)) if rest is None else ("solvable", rest)
            )
            if outcome == "solvable":
                lines[pair] = (pair, *rest)
            if outcome != "unknown":
                undecided.remove(pair)
    return WinningPairs(verdict, lines, tuple(undecided))


def _at_most(calls: float, stop: Stop) -> Stop:
    made = count()
    return lambda: next(made) >= calls or stop()


def last_winnable(boards: Sequence[Board], *, stop: Stop = never) -> LastWinnable:
    """The last of a game's boards that could be won. The step taken from it is the one that lost."""
    starts = [0, *(at for at in range(1, len(boards)) if boards[at].present == boards[at - 1].present)]
    # Between two shuffles a lost game stays lost, so each stretch can be bisected.
    for start, end in reversed(list(zip(starts, [*starts[1:], len(boards)], strict=True))):
        found = None
        while start < end:
            middle = (start + end) // 2
            verdict, line = solve(boards[middle], stop=stop)
            if verdict == "unknown":
                return LastWinnable(verdict)
            if verdict == "solvable":
                found, start = LastWinnable(verdict, middle, line), middle + 1
            else:
                end = middle
        if found:
            return found
    return LastWinnable("unsolvable")


def shuffle(board: Board, seed: int, *, stop: Stop = never) -> Shuffle:
    """The same faces in the same slots, rearranged so that the game can be won.

    It is dealt as a new game is. If stopped it still answers, with a built board, which is easier.
    """
    if not board.present:
        return Shuffle(None, reason=later("there are no tiles left"))
    structure = structure_of(board.layout, board.present)
    try:
        clearing_order(structure)
    except DragonbeeError as error:
        cause = later("the last two tiles lie one on the other") if board.count == 2 else error.cause
        return Shuffle(None, reason=cause)
    faces, line, _ = arrange(structure, board.faces, Rng("shuffle", seed), stop)
    return Shuffle(Board(board.layout, faces), tuple(line))
