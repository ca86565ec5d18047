"""A row of buttons."""

from collections.abc import Sequence
from functools import partial

from dragonbee.art.canvas import Box, width_of
from dragonbee.ui.kit.sheet import Response, Sheet

_GAP = 2
_STEPS = {"left": -1, "up": -1, "previous": -1, "right": 1, "down": 1, "next": 1}


class Buttons:
    def __init__(self, buttons: Sequence[tuple[str, Response]], index: int = 0) -> None:
        self._buttons = buttons
        self.index = index

    @property
    def width(self) -> int:
        return sum(width_of(label) + 4 + _GAP for label, _ in self._buttons) - _GAP

    def perform(self, action: str) -> bool:
        """True if the action was the row's."""
        if action == "fire":
            self._buttons[self.index][1]()
        elif action in _STEPS:
            self.index = (self.index + _STEPS[action]) % len(self._buttons)
        else:
            return False
        return True

    def draw(self, sheet: Sheet, box: Box) -> None:
        """Centred in the box's first row. The one in focus has brackets as well as a colour."""
        x, ui = box.x + (box.width - self.width) // 2, sheet.ui
        for index, (label, response) in enumerate(self._buttons):
            if index == self.index:
                end = sheet.text(x, box.y, f"[ {label} ]", ui.on_focus, ui.focus, bold=True)
            else:
                end = sheet.text(x, box.y, f"  {label}  ", ui.text)
            sheet.spot(Box(x, box.y, end - x, 1), response, partial(setattr, self, "index", index))
            x = end + _GAP
