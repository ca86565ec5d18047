"""One line of text, typed, or dialled in with a joystick as on an arcade machine."""

from dragonbee.art.canvas import Box, width_of
from dragonbee.text import plain
from dragonbee.ui.kit.menu import cycled
from dragonbee.ui.kit.sheet import Sheet

LETTERS = "ABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789-. "
DIGITS = "1234567890"
HOW_TO_ENTER = "Type, or dial it in with a joystick"


class TextField:
    """The text that it starts with is a suggestion, which the first letter typed replaces."""

    def __init__(self, text: str, limit: int, dial: str = LETTERS) -> None:
        self._limit, self._dial = limit, dial
        self._before, self._after = text, ""
        self._suggested = bool(text)

    @property
    def text(self) -> str:
        return self._before + self._after

    @text.setter
    def text(self, text: str) -> None:
        self._set(text, "")

    def typed(self, key: str, character: str | None) -> bool:
        before, after = self._before, self._after
        edits = {
            "backspace": (before[:-1], after),
            "delete": ("", "") if self._suggested else (before, after[1:]),
            "ctrl+u": ("", ""),
            "left": (before[:-1], before[-1:] + after),
            "right": (before + after[:1], after[1:]),
            "home": ("", self.text),
            "end": (self.text, ""),
        }
        if key in edits:
            self._set(*edits[key])
        elif character == " ":
            # Space is also fire, and one too many at the end of a game must not wipe the name.
            if before and not self._suggested:
                self._set(before + " ", after)
        elif character and plain(character):
            self._set(("" if self._suggested else before) + character, after)
        else:
            return False
        return True

    def perform(self, action: str) -> bool:
        """Up and down turn the last letter, right adds one, and left takes one away."""
        before = self._before
        if action in ("up", "down"):
            before = before[:-1] + cycled(self._dial, before[-1:].upper() or "?", 1 if action == "up" else -1)
        elif action in ("left", "right"):
            before = before + self._dial[0] if action == "right" else before[:-1]
        else:
            return False
        self._set(before, self._after)
        return True

    def draw(self, sheet: Sheet, box: Box) -> None:
        ui, before, after = sheet.ui, self._before, self._after
        while before and width_of(before) > box.width - 4:
            before = before[1:]
        while after and width_of(before + after) > box.width - 2:
            after = after[:-1]
        sheet.fill(Box(box.x, box.y, box.width, 1), ui.bar)
        ink, paper = (ui.on_focus, ui.focus) if self._suggested else (ui.on_bar, ui.bar)
        caret = sheet.text(box.x + 1, box.y, before, ink, paper, bold=True)
        sheet.text(caret, box.y, after or "_", ui.on_bar, bold=True)
        sheet.text(caret, box.y, after[:1], ui.bar, ui.on_bar)

    def _set(self, before: str, after: str) -> None:
        self._before, self._after, self._suggested = before[: self._limit - len(after)], after, False
