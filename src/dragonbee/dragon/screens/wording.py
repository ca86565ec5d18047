"""What the board says about each of the session's events."""

from dragonbee.dragon.board import Board, Refusal
from dragonbee.dragon.events import Coach, DragonAct, DragonWhy, Hinted, Moved, NotShuffled
from dragonbee.dragon.fair.sweeps import Sweep
from dragonbee.dragon.fair.wording import about_step
from dragonbee.dragon.game import REWIND_SECONDS, SHUFFLE_SECONDS
from dragonbee.dragon.screens.model import Message
from dragonbee.session.events import Event, Refused, SearchFailed, Searching
from dragonbee.text import counted

QUESTIONS: dict[object, tuple[str, str]] = {
    DragonAct.REWIND: (
        "Rewind?",
        f"Going back costs {REWIND_SECONDS} s. Even if you can still win, a win will count as helped.",
    ),
    DragonAct.SHUFFLE: (
        "Shuffle?",
        f"There are still moves. A shuffle costs {SHUFFLE_SECONDS} s, and a win will count as helped.",
    ),
    DragonAct.SOLVE: ("Show me?", "A game that the solver plays does not enter the hiscores."),
    Coach(on=True): (
        "Coach this game?",
        "The coach is on. If it joins this game, a win will count as helped.",
    ),
}

_NOT_FREE = {
    Refusal.COVERED: "That tile is not free: another lies on it.",
    Refusal.HEMMED_IN: "That tile is not free: it is blocked on both sides.",
}
_SEARCHING: dict[object, str] = {
    DragonAct.SHUFFLE: "Shuffling...",
    DragonAct.SOLVE: "Looking for a way to win...",
}


def message_for(event: Event, board: Board) -> Message | None:
    match event:
        case Hinted(sweep=Sweep() as sweep, step=step):
            return Message(about_step(board, sweep, step), "good")
        case Refused(Refusal.COVERED | Refusal.HEMMED_IN as obstacle, tile):
            return Message(_NOT_FREE[obstacle], "bad", tile)
        case Refused(DragonWhy.NO_BACKUP | DragonWhy.NO_REDO | DragonWhy.NOT_ALL_FREE as why):
            return Message(why.value)
        case Refused(DragonWhy() as why):
            return Message(why.value, "good" if why is DragonWhy.STILL_WINNABLE else "bad")
        case Moved(DragonAct.REWIND, before, after):
            undone = counted(before.done - after.done, "move")
            where = "the safe path" if after.deal.fair else "the last position that can be won"
            return Message(f"Went back {undone}, to {where}.", "good")
        case Moved(DragonAct.SHUFFLE):
            return Message("Shuffled. This board can be won.", "good")
        case NotShuffled(reason):
            return Message(reason, "bad")
        case Hinted():
            return _about_hint(event)
        case Searching(action):
            return Message(_SEARCHING.get(action, "Looking back through the game..."))
        case SearchFailed(error):
            return Message(f"The solver cannot answer: {error}.", "bad")
    return None


def _about_hint(hint: Hinted) -> Message:
    if hint.verdict == "solvable":
        return Message(f"{'Only this' if hint.only else 'This'} move keeps the game winnable.", "good")
    if hint.verdict == "unsolvable":
        return Message("This is a legal move, but the game cannot be won.", "bad")
    if hint.checking:
        return Message("This is a legal move. Still checking whether it is a good one...")
    return Message("This is a legal move. The solver cannot tell if it is a good one.")
