"""Screens. Keys, clicks and joysticks reach the top one in order, by way of its bindings."""

from collections.abc import Callable
from typing import Any, ClassVar, Generic, Protocol, TypeVar, cast

from textual import events
from textual.binding import ActiveBinding
from textual.geometry import Region, Size
from textual.screen import Screen
from textual.strip import Strip

from dragonbee.core.actions import PLAY
from dragonbee.drawing.chrome import wrapped
from dragonbee.language import tr
from dragonbee.ui.shell.guards import Guard
from dragonbee.ui.shell.keymap import Press, canonical, own_key
from dragonbee.ui.shell.notice import WarningRow
from dragonbee.ui.shell.sheet import Sheet
from dragonbee.ui.shell.view import Host, InFocus, View

Result = TypeVar("Result")

# Pages are designed for 80x24, and bear with half a wide screen, and a phone held either way.
FULL_SIZE = Size(76, 20)
FOLDED_SIZE = Size(44, 20)
UPRIGHT_SIZE = Size(44, 30)
"""Enough for any page, whatever its `least_size`."""


class PageHost(Host, Protocol):
    """All that a page may know of the app."""

    pages: "list[Page[Any]]"

    def close_down_to(self, page: "Page[Any]") -> None: ...

    def act(self, action: str) -> None: ...


class Page(Screen[None], Generic[Result], inherit_bindings=False):
    """Opened with `app.open(page, then)`."""

    ALLOW_SELECT = False
    AUTO_FOCUS = ""

    least_size: ClassVar[Size] = FULL_SIZE
    wary_of: frozenset[str | None] = PLAY
    """The actions that its guard holds back."""

    copies = False
    """It shows text to be copied, so Ctrl+C does not quit."""

    then: Callable[[Result], object] | None = None
    guard: Guard | None = None
    _too_small: "TooSmall | None" = None
    _warning: WarningRow | None = None

    @property
    def host(self) -> PageHost:
        return cast("PageHost", self.app)

    @property
    def on_top(self) -> bool:
        return self.host.pages[-1:] == [self]

    def prepare(self) -> None:
        """Reads its sheets and takes its size classes, which Textual would do later and at a higher price."""
        for path in self.css_path:
            if not self.app.stylesheet.has_source(str(path)):
                self.app.stylesheet.read(path)
        for points, room in zip(
            (self.HORIZONTAL_BREAKPOINTS, self.VERTICAL_BREAKPOINTS), self.app.size, strict=True
        ):
            self.add_class(*[name for least, name in points or () if least <= room][-1:], update=False)

    def render_lines(self, crop: Region) -> list[Strip]:
        if self.is_modal:
            return super().render_lines(crop)
        # Behind its widgets, every row of a page is alike.
        return super().render_lines(crop._replace(height=1)) * crop.height

    def intercept(self, press: Press) -> bool:
        """Sees each press before the bindings do. True keeps it."""
        return False

    def binding_for(self, press: Press) -> ActiveBinding | None:
        wanted = canonical(press.key or own_key(press.action or ""))
        return next((bound for key, bound in self.active_bindings.items() if canonical(key) == wanted), None)

    def offers(self, action: str) -> bool:
        """A pad's spare buttons mean Back on a page that has no use for them."""
        return self.binding_for(Press(action)) is not None

    def typed(self, text: str) -> None:
        """Text that was pasted, or typed on a key with no binding. It goes to the field in focus."""
        if take := getattr(self.focused, "typed", None):
            take(text)

    def in_focus(self) -> InFocus:
        """Asked before each frame. Menus, buttons, fields and tables answer for themselves."""
        answer: Callable[[], InFocus] = getattr(self.focused, "in_focus", InFocus)
        return answer()

    def wheeled(self, down: int) -> None:
        """The mouse wheel, where no widget had a use for it."""

    def handled(self) -> None:
        """Called after every key, click and action that came to this page."""

    def attention_changed(self) -> None:
        """The page came to the top or was covered, or the window became too small or large enough."""

    def language_changed(self) -> None:
        """For a page that Settings can lie over: it renews any words that `redraw` does not."""

    def pause(self) -> None:
        """The player may have gone, as when a joystick is unplugged or the program is suspended."""

    def focus_changed(self, gained: bool) -> None:
        """The window has lost the keyboard, or got it back."""

    def leaving(self) -> None:
        """The page is about to go, or the program to end: the last chance to save."""

    def close(self, result: Result) -> None:
        """Closes the page and any above it, and hands the result to whoever opened it."""
        if self in self.host.pages:
            self.host.close_down_to(self)
            if self.then is not None:
                self.then(result)

    def redraw(self) -> None:
        """Has every widget that shows state of ours look at it again."""
        for widget in self.walk_children():
            if redraw := getattr(widget, "redraw", None):
                redraw()

    def say_too_small(self, cramped: bool) -> None:
        if cramped and self._too_small is None and self.is_attached:
            self._too_small = TooSmall()
            self.mount(self._too_small)
        elif not cramped and self._too_small is not None:
            self._too_small.remove()
            self._too_small = None

    def show_warning(self, words: str) -> None:
        """A dialog leaves it to the page behind, and only keeps its notices off it."""
        self.set_class(bool(words), "-warned")
        if self.is_modal or not self.is_attached or words == (self._warning.spoken if self._warning else ""):
            return
        if self._warning:
            self._warning.remove()
        self._warning = WarningRow(words) if words else None
        if self._warning:
            self.mount(self._warning)

    def on_view_commanded(self, message: View.Commanded) -> None:
        self.host.act(message.action)

    def on_mouse_scroll_up(self, _: events.MouseScrollUp) -> None:
        self.wheeled(-1)

    def on_mouse_scroll_down(self, _: events.MouseScrollDown) -> None:
        self.wheeled(1)


class TooSmall(View):
    def _can_draw(self) -> bool:
        return self.is_attached

    def draw(self, sheet: Sheet) -> None:
        width, height = self.app.size
        size = f"{width}x{height}"
        if sheet.look.touch:
            cure = tr("Turn the device, or widen the window (now {size}).", size=size)
        else:
            cure = tr("Make it 76x20 or 44x30 (now {size}).", size=size)
        lines = wrapped("\n".join((tr("Window too small"), cure, tr("Your game is waiting."))), width)
        for y, line in enumerate(lines, max((height - len(lines)) // 2, 0)):
            sheet.centred(y, line, sheet.ui.text)
