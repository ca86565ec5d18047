"""What a single level and a run have in common, so that the same code plays both."""

from collections.abc import Iterator
from typing import Protocol, Self, TypeVar

from dragonbee.core.records import Game
from dragonbee.moped.dealing import Change, recoloured
from dragonbee.moped.field import Field
from dragonbee.moped.game import MopedGame

NO_SHOT = "There is no shot to take back."
PAST_A_CHANGE = "Backup stops at a colour change."


class SoloGame(Game, Protocol):
    @property
    def seconds(self) -> float: ...

    @property
    def current(self) -> MopedGame:
        """The level that is on the field."""

    @property
    def began_at(self) -> float:
        """The time played before that level."""

    def with_current(self, level: MopedGame) -> Self: ...

    def restarted(self) -> Self: ...


Solo = TypeVar("Solo", bound=SoloGame)


def changes_between(earlier: MopedGame, later: MopedGame) -> Iterator[tuple[Change, Field, Field]]:
    """Each change that the passing of time made, with the field before and after it."""
    field = earlier.field
    for change in later.log[len(earlier.log) :]:
        assert isinstance(change, Change)
        before, field = field, recoloured(field, change.place, change.colour) or field
        yield change, before, field


def why_no_backup(level: MopedGame) -> str:
    return PAST_A_CHANGE if level.shots else NO_SHOT
