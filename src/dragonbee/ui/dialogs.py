"""Dialogs: a framed box over the page beneath."""

from collections.abc import Callable, Collection, Sequence
from functools import partial
from typing import ClassVar

from textual.app import ComposeResult
from textual.content import Content
from textual.dom import DOMNode
from textual.screen import ModalScreen
from textual.style import Style
from textual.widgets import Input

from dragonbee.core.actions import PLAY
from dragonbee.drawing.chrome import wrapped
from dragonbee.language import tr
from dragonbee.text import plain
from dragonbee.ui.shell.keymap import Bindings, Press, bind
from dragonbee.ui.shell.page import Page, Result
from dragonbee.ui.shell.sheet import Response
from dragonbee.ui.widgets import WIDGET_STYLES
from dragonbee.ui.widgets.buttons import FOCUS_BINDINGS, Buttons
from dragonbee.ui.widgets.field import LETTERS, Field, how_to_enter
from dragonbee.ui.widgets.item import Item
from dragonbee.ui.widgets.menu import Menu
from dragonbee.ui.widgets.text import Frame, Words

_MENU_WIDTH = 50
_WIDTHS = [(0, "-narrow"), (62, "-wide")]
_HEIGHTS = [(0, "-low"), (22, "-high")]


class Dialog(Page[Result], ModalScreen[None], inherit_bindings=False):
    """Subclasses give `contents` and `action_back`."""

    CSS_PATH = WIDGET_STYLES
    BINDINGS: ClassVar[Bindings] = [bind("back"), *FOCUS_BINDINGS]
    HORIZONTAL_BREAKPOINTS = _WIDTHS
    VERTICAL_BREAKPOINTS = _HEIGHTS
    AUTO_FOCUS = "*"

    way_out = ""
    """What Esc does, in a `later` word. It stands in the frame, where it can be clicked."""

    def __init__(self, heading: str) -> None:
        super().__init__()
        self.frame = Frame(heading)

    def compose(self) -> ComposeResult:
        if self.way_out and not self.host.look.touch:
            words = f"{self.host.keymap.label('back')} {tr(self.way_out)}".strip()
            self.frame.border_subtitle = Content.assemble((words, Style.from_meta({"@click": "screen.back"})))
        with self.frame:
            yield from self.contents()

    def contents(self) -> ComposeResult:
        raise NotImplementedError

    def handled(self) -> None:
        self.redraw()

    def attention_changed(self) -> None:
        # Only the top dialog veils the page, since its pictures are dimmed only once.
        self.set_class(not self.on_top, "covered")


class Question(Dialog[bool]):
    """No play key answers it: only Y, N, Esc, a click, or a joystick's fire on a button."""

    AUTO_FOCUS = ""

    def __init__(self, heading: str, text: str, detail: Callable[[], str] | None = None) -> None:
        super().__init__(heading)
        # Translators: the keys are Y and N in every language, so say which is yes. At most 30 cells.
        self.frame.border_subtitle = None if self.host.look.touch else tr("Y or N")
        self._text, self._detail = text, detail
        self._detail_line = Words(classes="muted")

    def contents(self) -> ComposeResult:
        yield Words(self._text)
        if self._detail:
            self._show_detail()
            yield self._detail_line
        yield Buttons((tr("Yes"), "answer(True)"), (tr("No"), "answer(False)"))

    def on_mount(self) -> None:
        if self.guard and self.guard.opener is not None:
            self.set_focus(self.focus_chain[-1])

    def follow(self, model: DOMNode, *names: str) -> None:
        """Binds the line of detail to a model."""
        for name in names:
            self.watch(model, name, self._show_detail, init=False)

    def intercept(self, press: Press) -> bool:
        if press.key.lower() in ("y", "n"):
            self.action_answer(press.key.lower() == "y")
            return True
        if press.pad is not None and self.focused is None:
            self.set_focus(self.focus_chain[-1])
        return press.pad is None and press.action in PLAY

    def action_answer(self, yes: bool) -> None:
        self.close(yes)

    def action_back(self) -> None:
        self.close(False)

    def _show_detail(self) -> None:
        if self._detail:
            self._detail_line.update(self._detail())


class MenuDialog(Dialog[None]):
    """Closes, and then does what was chosen. An item's key chooses it, and there is always one for Esc.

    The actions in `passes` close it too, and go to the page beneath.
    """

    def __init__(
        self, heading: str, items: Sequence[Item], text: str = "", passes: Collection[str] = ()
    ) -> None:
        super().__init__(heading)
        if not any(item.key == "back" for item in items):
            items = [*items, Item(tr("Back"), lambda: None, key="back")]
        self._items = [
            item._replace(choose=item.choose and partial(self._choose, item.choose)) for item in items
        ]
        self._text, self._passes = text, passes
        self.menu = Menu(lambda: self._items)

    def contents(self) -> ComposeResult:
        if self._text:
            yield Words(self._text, classes="lead")
        yield self.menu

    def on_mount(self) -> None:
        self.on_resize()

    def on_resize(self) -> None:
        """A menu that is too long scrolls inside the frame."""
        width, height = self.app.size
        lead = len(wrapped(self._text, min(width, _MENU_WIDTH) - 6)) + 1 if self._text else 0
        around = 2 if self.app.has_class("-sideways") else 3
        self.menu.styles.max_height = max(height - lead - around, 3)

    def offers(self, action: str) -> bool:
        return self._response_to(action) is not None

    def intercept(self, press: Press) -> bool:
        if response := self._response_to("back" if press.action == "menu" else press.action):
            response()
        return response is not None

    def _response_to(self, action: str | None) -> Response | None:
        if chosen := next((item.choose for item in self._items if item.key == action), None):
            return chosen
        if action is not None and action in self._passes:
            return partial(self._choose, partial(self.host.act, action))
        return None

    def _choose(self, response: Response) -> None:
        self.close(None)
        response()


class TextDialog(Dialog[str | None]):
    """Asks for a line of text. The result is None if the player backs out."""

    def __init__(
        self, heading: str, text: str, suggestion: str, limit: int, dial: str = LETTERS, needed: bool = False
    ) -> None:
        """Where a name is `needed`, a blank one is refused."""
        super().__init__(heading)
        self._text, self._needed = text, needed
        self.field = Field(suggestion, limit, dial)
        self._advice = Words(how_to_enter(self.host), classes="muted")

    def contents(self) -> ComposeResult:
        yield Words(self._text, classes="lead")
        yield from (self.field, self._advice, Buttons((tr("OK"), "accept"), (tr("Cancel"), "back")))

    def on_input_submitted(self, _: Input.Submitted) -> None:
        self.action_accept()

    def action_accept(self) -> None:
        if (text := plain(self.field.value)) or not self._needed:
            self.close(text)
        else:
            self._advice.update(tr("It needs a name."))
            self._advice.set_classes("bad")
            self.set_focus(self.field)

    def action_back(self) -> None:
        self.close(None)
