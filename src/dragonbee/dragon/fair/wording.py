"""Why a sweep is safe, in a player's words. They name only tiles that are seen."""

from dragonbee.dragon.board import Board
from dragonbee.dragon.fair.sweeps import Sweep
from dragonbee.dragon.tiles import KIND_OF, PLURAL_OF_KIND
from dragonbee.language import listed, tr


def kinds_in(board: Board, sweep: Sweep) -> str:
    """Such as `5 dots and red dragons`, in the order in which they begin to go."""
    return listed(dict.fromkeys(tr(PLURAL_OF_KIND[KIND_OF[board.faces[tile]]]) for tile, _ in sweep.moves))


def why_safe(board: Board, sweep: Sweep) -> str:
    """For a board with the sweep's first pair lit."""
    kinds, count = kinds_in(board, sweep), len(sweep.tiles)
    if len(sweep.kinds) > 1:
        # Translators: {kinds} names tiles in the plural, such as "5 dots and red dragons".
        return tr("All {kinds} can go: these two first.", kinds=kinds)
    if count == 2:
        return tr("These are the last two {kinds}, so taking them is safe.", kinds=kinds)
    if set(sweep.tiles) <= set(board.free):
        if count == 4:
            return tr("All four {kinds} are free, so any two of them are safe.", kinds=kinds)
        return tr("All the {kinds} are free, so any two of them are safe.", kinds=kinds)
    if count == 4:
        return tr("All four {kinds} can go: take these two, and the others come free.", kinds=kinds)
    return tr("All the {kinds} can go: take these two, and the others come free.", kinds=kinds)


def about_step(board: Board, sweep: Sweep, step: int) -> str:
    """For a board with that pair of the sweep lit, counting from 0."""
    if step == 0:
        return why_safe(board, sweep)
    if step == len(sweep.moves) - 1:
        return tr("Then these two. None is left to get stuck, so it is safe.")
    return tr("Then these two: move {number} of {total}.", number=step + 1, total=len(sweep.moves))
