"""What can come of a stage, besides all that can come of a game of Dragon."""

from dataclasses import dataclass
from enum import Enum

from dragonbee.dragon.board import Board, Pair
from dragonbee.dragon.solver.why_lost import Reason
from dragonbee.language import later
from dragonbee.session.events import Event


class TourWhy(Enum):
    NO_SHUFFLE = later("A puzzle cannot be shuffled, but you can restart it.")


@dataclass
class WentWrong(Event):
    """A puzzle has been played out, and is stuck. It tells nothing of the right move, and so is free."""

    move: int
    """The one that lost, counted from 1."""
    before: Board
    pair: Pair
    reason: Reason
    asked: bool
    """False when it comes by itself, with the last move."""
