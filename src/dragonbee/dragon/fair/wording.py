"""Why a sweep is safe, in a player's words. They name only tiles that are seen."""

from dragonbee.dragon.board import Board
from dragonbee.dragon.fair.sweeps import Sweep
from dragonbee.dragon.tiles import KIND_OF, NAME_OF_KIND


def kinds_in(board: Board, sweep: Sweep) -> str:
    """Such as `5 dots and red dragons`, in the order in which they begin to go."""
    *first, last = dict.fromkeys(f"{NAME_OF_KIND[KIND_OF[board.faces[tile]]]}s" for tile, _ in sweep.moves)
    return f"{', '.join(first)} and {last}" if first else last


def why_safe(board: Board, sweep: Sweep) -> str:
    """For a board with the sweep's first pair lit."""
    kinds, count = kinds_in(board, sweep), len(sweep.tiles)
    if len(sweep.kinds) > 1:
        return f"All {kinds} can go: these two first."
    if count == 2:
        return f"These are the last two {kinds}, so taking them is safe."
    every = f"All four {kinds}" if count == 4 else f"All the {kinds}"
    if set(sweep.tiles) <= set(board.free):
        return f"{every} are free, so any two of them are safe."
    return f"{every} can go: take these two, and the others come free."


def about_step(board: Board, sweep: Sweep, step: int) -> str:
    """For a board with that pair of the sweep lit, counting from 0."""
    if step == 0:
        return why_safe(board, sweep)
    if step == len(sweep.moves) - 1:
        return "Then these two. None is left to get stuck, so it is safe."
    return f"Then these two: move {step + 1} of {len(sweep.moves)}."
