"""The small pictures that shared screens show of a game."""

from typing import Generic, TypeVar

from dragonbee.core.ranking import Table
from dragonbee.core.settings import Settings
from dragonbee.drawing.canvas import Canvas
from dragonbee.drawing.themes.colour import Colour
from dragonbee.drawing.themes.look import Look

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

    def draw_outline(self, canvas: Canvas, table: Table, look: Look, ink: Colour) -> bool:
        """The table's board in a few cells, for a day of the calendar. False if it cannot be drawn."""
        return False

    def sample(
        self, width: int, height: int, look: Look, settings: Settings, window: tuple[int, int]
    ) -> Canvas:
        """What the settings do to it. It may take fewer rows than it is offered."""
        return Canvas(width, 0, look.palette.ui.panel)
