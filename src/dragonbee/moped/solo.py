"""What a single level and a run have in common, so that the same code plays both."""

from typing import Protocol, Self, TypeVar

from dragonbee.moped.game import MopedGame
from dragonbee.storage.kinds import Game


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


Solo = TypeVar("Solo", bound=SoloGame)
