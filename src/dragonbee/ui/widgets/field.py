"""One line of text, typed, or dialled in with a joystick as on an arcade machine."""

from typing import ClassVar

from textual.binding import Binding
from textual.widgets import Input

from dragonbee.language import later, tr
from dragonbee.text import is_safe
from dragonbee.ui.shell.keymap import Bindings, own_key
from dragonbee.ui.shell.view import Host, InFocus
from dragonbee.ui.widgets.item import cycled

LETTERS = "ABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789-. "
DIGITS = "1234567890"


def how_to_enter(host: Host) -> str:
    if host.look.touch:
        return tr("Tap it to type")
    return tr("Type, or dial it in with the joystick") if host.joystick else tr("Type, and press Enter")


class Field(Input):
    """The text that it starts with is a suggestion, which the first letter typed replaces."""

    BINDINGS: ClassVar[Bindings] = [
        Binding(own_key("up"), "turn(1)"),
        Binding(own_key("down"), "turn(-1)"),
        Binding(own_key("right"), "add"),
        Binding(own_key("left"), "rub_out"),
        Binding(own_key("fire"), "submit", later("Choose")),
    ]

    def __init__(self, text: str, limit: int, dial: str = LETTERS, placeholder: str = "") -> None:
        super().__init__(text[:limit], placeholder, max_length=limit, compact=True)
        self.cursor_blink = False
        self._dial = dial

    def check_action(self, action: str, parameters: tuple[object, ...]) -> bool:
        # An Input inherits a scroller's keys, which would keep up and down from the page.
        return not action.startswith(("scroll_", "page_"))

    def in_focus(self) -> InFocus:
        return InFocus(tr("{text}, text field", text=self.value or tr("Empty")), self.cursor_screen_offset)

    def typed(self, text: str) -> None:
        text = "".join(filter(is_safe, (" " if char.isspace() else char for char in text)))
        start, end = sorted(self.selection)
        # Space is also fire, and one too many at the end of a game must not wipe the name.
        text = text if start else text.lstrip()
        if text := text[: (self.max_length or 0) - len(self.value) + end - start]:
            self.replace(text, start, end)

    def retyped(self, text: str) -> None:
        """All of the text, as it stands in a browser's own field."""
        self.screen.set_focus(self)
        if text != self.value:
            self.clear()
            self.typed(text)

    def action_turn(self, step: int) -> None:
        self._dialled(self.value[:-1] + cycled(self._dial, self.value[-1:].upper() or "?", step))

    def action_add(self) -> None:
        self._dialled(self.value + self._dial[0])

    def action_rub_out(self) -> None:
        self._dialled(self.value[:-1])

    def _dialled(self, text: str) -> None:
        self.replace(text, 0, len(self.value))
