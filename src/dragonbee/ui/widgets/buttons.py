"""A row of buttons."""

from typing import ClassVar, cast

from textual.containers import Horizontal
from textual.content import Content
from textual.geometry import Size
from textual.widgets import Button

from dragonbee.drawing.canvas import width_of
from dragonbee.language import later, tr
from dragonbee.ui.shell.keymap import Bindings, bind
from dragonbee.ui.shell.view import Host, InFocus
from dragonbee.ui.widgets.item import cycled

_NARROWEST_ROW = 40

TAB_BINDINGS: Bindings = [bind("previous", "app.focus_previous"), bind("next", "app.focus_next")]
FOCUS_BINDINGS: Bindings = [*TAB_BINDINGS, bind("up", "app.focus_previous"), bind("down", "app.focus_next")]
"""For a page whose widgets take the focus in turn."""


class Choice(Button, inherit_bindings=False):
    """In focus it has brackets as well as a colour."""

    BINDINGS: ClassVar[Bindings] = [bind("fire", "press", later("Choose"))]

    def __init__(self, label: str, action: str) -> None:
        super().__init__(Content(label), action=f"screen.{action}", compact=True)
        self._touch = cast("Host", self.app).look.touch
        self.compact = not self._touch
        self.active_effect_duration = 0
        self.styles.line_pad = 0

    def get_content_width(self, container: Size, viewport: Size) -> int:
        return self.render().cell_length

    def in_focus(self) -> InFocus:
        return InFocus(tr("{label}, button", label=self.label), self.region.offset)

    def target_at(self, x: float, y: float) -> tuple[int, int]:
        return int(x), int(y)

    def render(self) -> Content:
        if self._touch:
            return Content(f"{self.label}")
        return Content(f"[ {self.label} ]" if self.has_focus else f"  {self.label}  ")


class Buttons(Horizontal):
    """Each is a label, and the action of the page's that it runs."""

    BINDINGS: ClassVar[Bindings] = [bind("left", "step(-1)"), bind("right", "step(1)", later("Next button"))]

    def __init__(self, *buttons: tuple[str, str]) -> None:
        self.choices = [Choice(*button) for button in buttons]
        super().__init__(*self.choices, classes="many" if len(buttons) > 2 else "")
        widths = [width_of(label) for label, _ in buttons]
        # A finger's buttons are all as wide as the widest.
        touch = cast("Host", self.app).look.touch
        needed = (max(widths) + 2) * len(widths) if touch else sum(widths) + 4 * len(widths)
        self.set_class(needed > _NARROWEST_ROW, "long", update=False)

    def take_focus(self) -> None:
        self.screen.set_focus(self.choices[0])

    def check_action(self, action: str, parameters: tuple[object, ...]) -> bool:
        return sum(choice.display for choice in self.choices) > 1

    def action_step(self, step: int) -> None:
        shown = [choice for choice in self.choices if choice.display]
        self.screen.set_focus(cycled(shown, self.screen.focused, step))
