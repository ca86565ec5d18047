"""What a player can do in Dragon, and what can come of it."""

from dataclasses import dataclass
from enum import Enum, auto

from dragonbee.dragon.board import Pair
from dragonbee.dragon.fair.sweeps import Sweep
from dragonbee.dragon.game import DragonGame
from dragonbee.language import later
from dragonbee.session.events import Event


@dataclass(frozen=True)
class Select:
    """The player has chosen a tile. If it is free, that starts the clock."""

    tile: int


@dataclass(frozen=True)
class Take:
    first: int
    second: int


@dataclass(frozen=True)
class Help:
    another: bool = False
    """The player still has the last move before them, and wants a different one."""


@dataclass(frozen=True)
class Coach:
    on: bool


class DragonAct(Enum):
    BACKUP = auto()
    REDO = auto()
    REWIND = auto()
    SHUFFLE = auto()
    FINISH = auto()
    """Takes one pair, if every tile is free."""
    SOLVE = auto()
    """Opens the session's `solution` to the player, and so keeps the game out of the hiscores."""
    EXPLAIN = auto()
    """In a game that is known to be lost, finds the move that lost."""


class DragonWhy(Enum):
    """Why an action was refused. A tile that cannot be chosen gives the board's own `Refusal`."""

    NO_MOVE = later("There is no move left.")
    NO_BACKUP = later("There is no move to take back.")
    NO_REDO = later("There is no move to redo.")
    NOT_ALL_FREE = later("The game can be finished for you once every tile is free.")
    NOT_STUCK = later("There are still moves, so there is nothing to explain yet.")
    STILL_WINNABLE = later("Nothing to rewind: this position can still be won.")
    NEVER_WINNABLE = later("This deal could never be won, but a shuffle may help.")
    LOST = later("The game cannot be won from here, so rewind or shuffle first.")
    TOO_HARD = later("The solver could not settle this position in its time.")


@dataclass
class Moved(Event):
    action: Take | DragonAct
    before: DragonGame
    after: DragonGame


@dataclass
class Hinted(Event):
    pair: Pair
    verdict: str
    """`solvable` if the move keeps the game so, `unsolvable` if the game is lost, or `unknown`."""
    only: bool = False
    """No other move keeps it winnable."""
    charged: bool = False
    checking: bool = False
    """The search goes on, and a `late` hint will confirm or replace this one."""
    late: bool = False
    sweep: Sweep | None = None
    """In a fair position, the safe run of moves that begins with `pair`."""
    step: int = 0
    """Which of the sweep's moves to show. Asking again steps through them."""


@dataclass
class Judged(Event):
    """The coach's word on the position."""

    verdict: str


@dataclass
class Explained(Event):
    done: int
    """How many moves stood before the one to blame: that which lost, or in a fair game left the safe path."""
    better: Pair
    last_winnable: int
    """How many stood before the one that lost."""
    sweep: Sweep | None = None
    """In a fair game, the sweep that begins with `better`."""


@dataclass
class NotShuffled(Event):
    reason: str


class Solved(Event):
    """The session has a `solution`."""
