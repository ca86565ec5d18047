"""The small pictures that shared screens show of a game."""

from pkgutil import resolve_name
from typing import Generic, TypeVar

from dragonbee.catalogue import spec_of
from dragonbee.core.settings import Settings
from dragonbee.drawing.canvas import Canvas
from dragonbee.drawing.themes.look import Look
from dragonbee.storage.hiscores import Table

G = TypeVar("G")


class Previews(Generic[G]):
    """A game overrides those that it has. The others are blank."""

    def showpiece(self, width: int, height: int, look: Look) -> Canvas:
        """For its card on the home screen."""
        return Canvas(width, height, look.palette.ui.panel)

    def picture(self, game: G, width: int, height: int, look: Look) -> Canvas:
        """Where a saved game stands."""
        return Canvas(width, height, look.palette.ui.panel)

    def emblem(self, table: Table, width: int, height: int, look: Look) -> Canvas:
        return Canvas(width, height, look.palette.ui.panel)

    def sample(
        self, width: int, height: int, look: Look, settings: Settings, window: tuple[int, int]
    ) -> Canvas:
        """What the settings do to it. It may take fewer rows than it is offered."""
        return Canvas(width, 0, look.palette.ui.panel)


def previews_of(kind: str) -> Previews[object]:
    where = spec_of(kind).previews
    return resolve_name(where) if where else Previews()
