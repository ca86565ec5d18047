"""What Help, the coach, rewind and shuffle ask of the solver.

The functions that take `stop` are jobs for a `Searcher`. `carry_over` is cheap enough for the screen itself.
"""

from collections.abc import Sequence
from typing import NamedTuple

from dragonbee.dragon.board import Board, Pair, Refusal
from dragonbee.dragon.building import build
from dragonbee.dragon.solver.solution import Line, Stop, Verdict, never
from dragonbee.dragon.solver.solve import solve
from dragonbee.dragon.structure import structure_of
from dragonbee.errors import DragonbeeError
from dragonbee.play.rng import Rng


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
    if isinstance(board.without(*pair), Refusal):
        return None
    # The pair's former partners must now leave together, which is at the later one's turn at best.
    partners: list[int] = []
    rest: list[Pair] = []
    for move in line:
        others = [tile for tile in move if tile not in pair]
        if len(others) == 1:
            partners += others
            if len(partners) == 2:
                rest.append((min(partners), max(partners)))
        elif others:
            rest.append(move)
    present = board.present ^ 1 << pair[0] ^ 1 << pair[1]
    above, left, right = board.layout.blockers
    moves = []
    while rest:
        for move in rest:
            if not any(present & above[t] or (present & left[t] and present & right[t]) for t in move):
                break
        else:
            return None
        rest.remove(move)
        moves.append(move)
        present ^= 1 << move[0] | 1 << move[1]
    return None if present else tuple(moves)


def winning_pairs(board: Board, *, stop: Stop = never) -> WinningPairs:
    """Sorts the legal moves into those that keep the game winnable and those that lose it."""
    verdict, best = solve(board, stop=stop)
    if not best:
        return WinningPairs(verdict, {}, board.pairs if verdict == "unknown" else ())
    lines = {best[0]: best}
    undecided = []
    for pair in board.pairs:
        after = board.without(*pair)
        if pair in lines or isinstance(after, Refusal):
            continue
        rest = carry_over(best, board, pair)
        outcome, rest = ("solvable", rest) if rest is not None else solve(after, stop=stop)
        if outcome == "solvable":
            lines[pair] = (pair, *rest)
        elif outcome == "unknown":
            undecided.append(pair)
    return WinningPairs(verdict, lines, tuple(undecided))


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
    """The same faces in the same slots, rearranged so that the game can be won."""
    try:
        faces, line = build(structure_of(board.layout, board.present), board.faces, Rng("shuffle", seed))
    except DragonbeeError as error:
        return Shuffle(None, reason=f"No shuffle can help: {error.cause}.")
    return Shuffle(Board(board.layout, faces), tuple(line))
