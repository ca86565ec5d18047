"""One line of text, typed, or dialled in with a joystick as on an arcade machine."""

from dragonbee.art.canvas import Box, width_of
from dragonbee.text import plain
from dragonbee.ui.kit.menu import cycled
from dragonbee.ui.kit.sheet import Sheet

_DIAL = "ABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789-. "


class TextField:
    """The text that it starts with is a suggestion, which the first letter typed replaces."""

    def __init__(self, text: str, limit: int) -> None:
        self.text = text
        self._limit = limit
        self._suggested = bool(text)

    def typed(self, key: str, character: str | None) -> bool:
        if key == "backspace":
            self._set(self.text[:-1])
        elif key in ("ctrl+u", "delete"):
            self._set("")
        elif character == " ":
            # Space is also fire, and one too many at the end of a game must not wipe the name.
            if self.text and not self._suggested:
                self._set(self.text + " ")
        elif character and plain(character):
            self._set(("" if self._suggested else self.text) + character)
        else:
            return False
        return True

    def perform(self, action: str) -> bool:
        """Up and down turn the last letter, right adds one, and left takes one away."""
        if action in ("up", "down"):
            self._set(
                self.text[:-1] + cycled(_DIAL, self.text[-1:].upper() or "?", 1 if action == "up" else -1)
            )
        elif action == "right":
            self._set(self.text + _DIAL[0])
        elif action == "left":
            self._set(self.text[:-1])
        else:
            return False
        return True

    def draw(self, sheet: Sheet, box: Box) -> None:
        ui, shown = sheet.ui, self.text
        while shown and width_of(shown) > box.width - 3:
            shown = shown[1:]
        sheet.fill(Box(box.x, box.y, box.width, 1), ui.bar)
        ink, paper = (ui.on_focus, ui.focus) if self._suggested else (ui.on_bar, ui.bar)
        end = sheet.text(box.x + 1, box.y, shown, ink, paper, bold=True)
        sheet.text(end, box.y, "_", ui.on_bar, bold=True)

    def _set(self, text: str) -> None:
        self.text, self._suggested = text[: self._limit], False
