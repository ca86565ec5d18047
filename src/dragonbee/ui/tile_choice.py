"""Chooses the tile set from the command line and the settings."""

from collections.abc import Callable
from pathlib import PurePath
from typing import Protocol

from dragonbee.errors import DragonbeeError
from dragonbee.storage.home import Home


class TileSets(Protocol):
    """The sets of the one game whose pictures a player can replace."""

    def names(self, home: Home) -> list[str]:
        """The default is first."""

    def resolve(self, home: Home, wanted: str, allow_paths: bool = False) -> str:
        """The value for `look.tiles`. Raises if the set cannot be used."""


class TileChoice:
    def __init__(self, home: Home, sets: Callable[[], TileSets], asked_for: str | None = None) -> None:
        """`asked_for` is from the command line. Only that may be a path."""
        self._home, self._sets, self._asked_for = home, sets, asked_for
        self.problem: DragonbeeError | None = None
        """Why the default stands in for the set that was wanted."""

    def tiles(self, setting: str) -> str:
        self.problem = None
        if wanted := self._asked_for or setting:
            try:
                return self._sets().resolve(self._home, wanted, allow_paths=bool(self._asked_for))
            except DragonbeeError as error:
                self.problem = error
        return ""

    def names(self) -> list[str]:
        return self._sets().names(self._home)

    def name(self, setting: str) -> str:
        """Of the set that is wanted, whether or not it can be used."""
        return PurePath(self._asked_for or setting).name.strip().lower() or self.names()[0]

    def forget_command_line(self) -> None:
        self._asked_for = None
