"""What a player can do in Moped, a run or a match, and what can come of it. Solo, the `player` is 0."""

from dataclasses import dataclass
from enum import Enum, auto

from dragonbee.language import later
from dragonbee.moped.dealing import Change
from dragonbee.moped.field import Field
from dragonbee.moped.game import Fire
from dragonbee.moped.rules import Shot
from dragonbee.session.events import Event


@dataclass(frozen=True)
class Steer:
    direction: str
    player: int = 0


@dataclass(frozen=True)
class Aim:
    """Sends the Moper to face a row."""

    row: int
    player: int = 0


@dataclass(frozen=True)
class Shoot:
    """Fires at each row in turn, or else where the Moper aims. If one shot is refused, none is made."""

    rows: tuple[int, ...] = ()
    player: int = 0


class MopedAct(Enum):
    HELP = auto()
    BACKUP = auto()
    NEXT_LEVEL = auto()
    """In a run, once a level is sorted."""


class MopedWhy(Enum):
    """Why an action was refused. A shot that cannot be made gives the rules' own `Refusal`."""

    NO_SHOT = later("There is no shot to take back.")
    PAST_A_CHANGE = later("Backup stops at a colour change.")
    NO_FINISH = later("No way to finish until a colour changes.")
    NOT_SORTED = later("This level is not sorted yet.")
    NO_HINTS = later("There are no hints in a match.")


@dataclass
class Happened(Event):
    """A shot or a colour change."""

    what: Fire | Change
    before: Field
    after: Field
    player: int = 0


@dataclass
class Hinted(Event):
    row: int
    shot: Shot


@dataclass
class BackedUp(Event):
    row: int


class LevelSorted(Event):
    """A level of a run is over, and another is to come."""


class LevelBegan(Event):
    pass
