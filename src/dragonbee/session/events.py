"""The actions that every session takes, and the events that any may give. A game adds its own of both."""

from dataclasses import dataclass
from enum import Enum, auto

from dragonbee.errors import DragonbeeError
from dragonbee.language import later


class Act(Enum):
    PAUSE = auto()
    GO_ON = auto()
    RESTART = auto()
    LEAVE = auto()
    """Gives the game up for another."""


@dataclass(frozen=True)
class SaveAs:
    name: str


class Why(Enum):
    GAME_OVER = later("The game is over.")


class Event:
    """Something that has happened, as data. The fronts find the words."""


@dataclass
class Refused(Event):
    """The action changed nothing."""

    reason: Enum
    where: int | None = None
    """The tile or row at fault."""


@dataclass
class NeedsConsent(Event):
    """Nothing has changed. If the player agrees, do the action again with `confirmed=True`."""

    action: object


@dataclass
class Searching(Event):
    """The action's answer will come from a later `tick`."""

    action: object


@dataclass
class SearchFailed(Event):
    error: DragonbeeError


class FellAsleep(Event):
    """The machine slept while the clock ran, so the game is paused."""


class Restarted(Event):
    pass


class Left(Event):
    """The player has given the game up, so another may be dealt."""


class Finished(Event):
    """The game is over, saved and entered, and the session has its `result`."""


@dataclass
class SaveFailed(Event):
    """Play can go on, and the session keeps trying."""

    error: DragonbeeError
    again: bool
    """The attempt before this one failed too."""


class SavingAgain(Event):
    pass


@dataclass
class SavedAs(Event):
    name: str


@dataclass
class NotSavedAs(Event):
    error: DragonbeeError
