"""Screens. Keys, clicks and joysticks reach the top one as named actions, one at a time and in order."""

from collections.abc import Callable
from typing import TYPE_CHECKING, Generic, TypeVar

from textual.app import ComposeResult
from textual.screen import Screen

from dragonbee.ui.kit.sheet import Sheet
from dragonbee.ui.kit.view import View

if TYPE_CHECKING:
    from dragonbee.ui.app import DragonbeeApp

Result = TypeVar("Result")


class Page(Screen[None], Generic[Result], inherit_bindings=False):
    """Opened with `app.open(page, then)`. An action `fire` calls the method `action_fire`."""

    DEFAULT_CSS = "Page { overflow: hidden hidden; layers: page notice; }"
    ALLOW_SELECT = False
    AUTO_FOCUS = ""

    then: Callable[[Result], object] | None = None

    if TYPE_CHECKING:

        @property
        def app(self) -> "DragonbeeApp": ...  # type: ignore[override]

    @property
    def on_top(self) -> bool:
        return self.app.pages[-1:] == [self]

    def typed(self, key: str, character: str | None) -> bool:
        """Sees each key before the keymap does. True keeps it."""
        return False

    def perform(self, action: str, pad: int | None = None) -> None:
        """`pad` is the number of the joystick that the action came from, if it came from one."""
        if method := getattr(self, f"action_{action}", None):
            method()

    def offers(self, action: str) -> bool:
        """Whether the page has a method for the action. A pad's spare buttons mean Back where it has not."""
        return hasattr(self, f"action_{action}")

    def wheeled(self, down: int) -> None:
        """The mouse wheel, where no view had a use for it."""

    def handled(self) -> None:
        """Called after every key, click and action that came to this page."""

    def attention_changed(self) -> None:
        """The page came to the top or was covered, or the window became too small or large enough."""

    def pause(self) -> None:
        """The player may have gone, as when a joystick is unplugged or the program is suspended."""

    def leaving(self) -> None:
        """The page is about to go, or the program to end: the last chance to save."""

    def close(self, result: Result) -> None:
        """Closes the page and any above it, and hands the result to whoever opened it."""
        if self in self.app.pages:
            self.app.close_down_to(self)
            if self.then is not None:
                self.then(result)

    def redraw(self) -> None:
        for child in self.children:
            if isinstance(child, View):
                child.redraw()

    def action_theme(self) -> None:
        self.app.next_theme()
        self.app.notice(f"Theme: {self.app.settings.theme}")

    def action_quit(self) -> None:
        self.app.ask_to_quit()


class PageView(View):
    def __init__(self, draw: Callable[[Sheet], None], rows: int | None = None) -> None:
        super().__init__(rows)
        self._draw = draw

    def draw(self, sheet: Sheet) -> None:
        self._draw(sheet)


class SheetPage(Page[Result]):
    """A page that is one drawing. It is drawn again after every key, click and action."""

    def __init__(self) -> None:
        super().__init__()
        self.view = PageView(self.draw)

    def compose(self) -> ComposeResult:
        yield self.view

    def draw(self, sheet: Sheet) -> None:
        raise NotImplementedError

    def handled(self) -> None:
        self.view.redraw()
