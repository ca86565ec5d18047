"""A kind of game, as storage and the session know it. The front doors hand the list of them down."""

from collections.abc import Mapping, Sequence
from typing import Any, Protocol

from dragonbee.core.game import GameRecords
from dragonbee.core.racing import Racing
from dragonbee.core.settings import Setting


class Kind(Protocol):
    name: str
    """Its name in files and commands. A game's own `kind` is the same."""
    title: str
    records: GameRecords[Any]
    racing: Racing[Any] | None
    """In a solo game that can be shared and raced."""
    settings: Sequence[Setting[Any]]


Kinds = Mapping[str, Kind]
"""By name, in the order in which they are shown."""
