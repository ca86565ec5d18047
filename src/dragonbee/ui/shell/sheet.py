"""A canvas that also remembers what can be clicked, so that what is drawn is what is hit."""

from collections.abc import Callable
from typing import NamedTuple

from dragonbee.drawing.canvas import Box, Canvas
from dragonbee.drawing.themes.look import Look
from dragonbee.ui.shell.keymap import Keymap

Response = Callable[[], object]


class Spot(NamedTuple):
    box: Box
    click: Response | str
    """What a click does, or the name of the action that it stands for."""
    hover: Response | None


class Sheet(Canvas):
    def __init__(self, width: int, height: int, look: Look, keymap: Keymap, joystick: bool = False) -> None:
        super().__init__(width, height, look.palette.ui.background)
        self.look = look
        self.ui = look.palette.ui
        self.keymap = keymap
        self.joystick = joystick
        self._spots: list[Spot] = []

    @property
    def box(self) -> Box:
        return Box(0, 0, self.width, self.height)

    def spot(self, box: Box, click: Response | str, hover: Response | None = None) -> None:
        self._spots.append(Spot(box, click, hover))

    def spot_at(self, x: int, y: int) -> Spot | None:
        return next((spot for spot in reversed(self._spots) if spot.box.holds(x, y)), None)
