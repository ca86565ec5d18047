"""What the board says about each of the session's events."""

from dragonbee.dragon.board import Board, Refusal
from dragonbee.dragon.events import Coach, DragonAct, DragonWhy, Hinted, Moved, NotShuffled
from dragonbee.dragon.fair.sweeps import Sweep
from dragonbee.dragon.fair.wording import about_step
from dragonbee.dragon.game import REWIND_SECONDS, SHUFFLE_SECONDS
from dragonbee.dragon.layout import Layout
from dragonbee.dragon.screens.model import Message
from dragonbee.drawing.canvas import first_fitting
from dragonbee.language import later, tr, tr_count
from dragonbee.session.events import Event, Refused, SearchFailed, Searching

QUESTIONS: dict[object, tuple[str, str]] = {
    DragonAct.REWIND: (
        later("Rewind?"),
        later("Going back costs {rewind} s. Even if you can still win, a win will count as helped."),
    ),
    DragonAct.SHUFFLE: (
        later("Shuffle?"),
        later("There are still moves. A shuffle costs {shuffle} s, and a win will count as helped."),
    ),
    DragonAct.SOLVE: (later("Show me?"), later("A game that the solver plays does not enter the hiscores.")),
    Coach(on=True): (
        later("Coach this game?"),
        later("The coach is on. If it joins this game, a win will count as helped."),
    ),
}

_SEARCHING: dict[object, str] = {
    DragonAct.SHUFFLE: later("Shuffling..."),
    DragonAct.SOLVE: later("Looking for a way to win..."),
}
_LINE_CELLS = 78


def message_for(event: Event, board: Board) -> Message | None:
    match event:
        case Hinted(sweep=Sweep() as sweep, step=step):
            # In some languages three kinds have names too long for the line.
            unnamed = tr("All the marked tiles can go: these two first.")
            return Message(first_fitting(_LINE_CELLS, about_step(board, sweep, step), unnamed), "good")
        case Refused(Refusal.COVERED, tile):
            return Message(tr("That tile is not free: another lies on it."), "bad", tile)
        case Refused(Refusal.HEMMED_IN, tile):
            turned = tr("That tile is not free: it is blocked above and below.")
            return Message(tr("That tile is not free: it is blocked on both sides."), "bad", tile, turned)
        case Refused(DragonWhy.NO_BACKUP | DragonWhy.NO_REDO | DragonWhy.NOT_ALL_FREE as why):
            return Message(tr(why.value))
        case Refused(DragonWhy() as why):
            return Message(tr(why.value), "good" if why is DragonWhy.STILL_WINNABLE else "bad")
        case Moved(DragonAct.REWIND, before, after):
            return Message(_went_back(before.done - after.done, after.deal.fair), "good")
        case Moved(DragonAct.SHUFFLE):
            return Message(tr("Shuffled. This board can be won."), "good")
        case NotShuffled(reason):
            return Message(reason, "bad")
        case Hinted():
            return _about_hint(event)
        case Searching(action):
            return Message(
                tr(_SEARCHING[action]) if action in _SEARCHING else tr("Looking back through the game...")
            )
        case SearchFailed(error):
            return Message(tr("The solver cannot answer: {error}.", error=error), "bad")
    return None


def question_about(action: object) -> tuple[str, str]:
    """The heading and the words for one of `QUESTIONS`."""
    heading, words = QUESTIONS[action]
    return tr(heading), tr(words, rewind=REWIND_SECONDS, shuffle=SHUFFLE_SECONDS)


def size_of(layout: Layout) -> tuple[str, str]:
    return tr_count("{count} tile", "{count} tiles", len(layout.slots)), tr_count(
        "{count} layer", "{count} layers", layout.layers
    )


def _went_back(moves: int, fair: bool) -> str:
    if fair:
        return tr_count(
            "Went back {count} move, to the safe path.", "Went back {count} moves, to the safe path.", moves
        )
    return tr_count(
        "Went back {count} move, to the last position that can be won.",
        "Went back {count} moves, to the last position that can be won.",
        moves,
    )


def _about_hint(hint: Hinted) -> Message:
    if hint.verdict == "solvable":
        return Message(
            tr("Only this move keeps the game winnable.")
            if hint.only
            else tr("This move keeps the game winnable."),
            "good",
        )
    if hint.verdict == "unsolvable":
        return Message(tr("This is a legal move, but the game cannot be won."), "bad")
    if hint.checking:
        return Message(tr("This is a legal move. Still checking whether it is a good one..."))
    return Message(tr("This is a legal move. The solver cannot tell if it is a good one."))
