"""Chooses the tile set from the command line and the settings."""

from pathlib import PurePath
from pkgutil import resolve_name
from typing import Protocol

from dragonbee.catalogue import specs
from dragonbee.errors import DragonbeeError
from dragonbee.storage.home import Home


class TileSets(Protocol):
    """What a spec's `tile_sets` names."""

    def names(self, home: Home) -> list[str]:
        """The default is first."""

    def resolve(self, home: Home, wanted: str, allow_paths: bool = False) -> str:
        """The value for `look.tiles`. Raises if the set cannot be used."""


def _sets() -> TileSets:
    sets: TileSets = resolve_name(next(spec.tile_sets for spec in specs() if spec.tile_sets))
    return sets


class TileChoice:
    def __init__(self, home: Home, asked_for: str | None = None) -> None:
        """`asked_for` is from the command line. Only that may be a path."""
        self._home, self._asked_for = home, asked_for
        self.problem: DragonbeeError | None = None
        """Why the default stands in for the set that was wanted."""

    def tiles(self, setting: str) -> str:
        self.problem = None
        if wanted := self._asked_for or setting:
            try:
                return _sets().resolve(self._home, wanted, allow_paths=bool(self._asked_for))
            except DragonbeeError as error:
                self.problem = error
        return ""

    def names(self) -> list[str]:
        return _sets().names(self._home)

    def name(self, setting: str) -> str:
        """Of the set that is wanted, whether or not it can be used."""
        return PurePath(self._asked_for or setting).name.strip().lower() or self.names()[0]

    def forget_command_line(self) -> None:
        self._asked_for = None
