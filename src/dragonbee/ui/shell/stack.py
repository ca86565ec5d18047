"""The stack of pages, the look that they wear, and their repainting."""

from collections.abc import Awaitable, Callable, Sequence
from pathlib import Path
from time import monotonic
from typing import Any, cast

from textual import events
from textual.app import App
from textual.driver import Driver
from textual.filter import LineFilter
from textual.geometry import Size
from textual.reactive import var
from textual.scrollbar import ScrollBar

from dragonbee.core.settings import Settings
from dragonbee.devices.terminal.events import Focus
from dragonbee.devices.terminal.probe import Probe
from dragonbee.devices.terminal.questions import Answers
from dragonbee.drawing.themes.look import Look
from dragonbee.session.services import Notice
from dragonbee.text import plain
from dragonbee.ui.internals.terminal_driver import hardy_driver
from dragonbee.ui.internals.translator import Answered
from dragonbee.ui.internals.updates import LeanApp, forget_cached_rows
from dragonbee.ui.shell import collector
from dragonbee.ui.shell.colours import THEME_NAME, LookFilter, WholeCellBar, theme_of
from dragonbee.ui.shell.guards import Guard
from dragonbee.ui.shell.inputs import Inputs, Receiver
from dragonbee.ui.shell.keymap import Keymap, Press
from dragonbee.ui.shell.notice import Notices
from dragonbee.ui.shell.page import FOLDED_SIZE, UPRIGHT_SIZE, Page, Result
from dragonbee.ui.shell.timers import after
from dragonbee.ui.shell.view import InFocus, View

_SECONDS_TO_CLOSE = 0.1


def _free_closed_pages() -> None:
    """They are cycles, too old for anything but a full collection."""
    forget_cached_rows()
    collector.collect_if_quick()


class Shell(LeanApp, inherit_bindings=False):
    """A subclass calls `wear` before it runs."""

    CSS_PATH = Path(__file__).parent.with_name("app.tcss")
    ENABLE_COMMAND_PALETTE = False
    ALLOW_SELECT = False

    visitor = False
    """True for a player in a browser, who is shown no paths and can open no files."""

    touch = False
    """True where fingers are the main way to play."""

    joystick = False
    """One is connected, so it may be spoken of."""

    look: Look
    settings: var[Settings] = var(Settings, init=False)
    terminal: var[Answers] = var(Answers, init=False)
    """What the terminal has said of itself so far."""
    cramped = var(False, init=False)
    """The window is too small for the page in front."""

    def __init__(self, keymap: Keymap, probe: Probe | None = None) -> None:
        super().__init__()
        self.probe = probe or Probe({})
        self.set_reactive(Shell.terminal, self.probe.so_far())
        self.set_class(self.touch, "-touch", update=False)
        self.animation_level = "none"
        ScrollBar.renderer = WholeCellBar
        self.pages: list[Page[Any]] = []
        self.notices = Notices(self)
        self._warnings: dict[str, str] = {}
        self.inputs = Inputs(self, cast("Receiver", self), super().on_event)
        self.attended = True
        """The window has the keyboard."""
        self.keymap = keymap
        self._look_filters: list[LineFilter] = []
        self._restyle_due = False
        self._changes: list[Awaitable[object]] = []
        self._stale_views: list[View] = []

    @property
    def page(self) -> Page[Any]:
        return self.pages[-1]

    def get_driver_class(self) -> type[Driver]:
        return hardy_driver(super().get_driver_class())

    def get_line_filters(self) -> Sequence[LineFilter]:
        return self._look_filters

    def on_mount(self) -> None:
        self.use_keymap(self.keymap)

    def on_answered(self, message: Answered) -> None:
        before, pictures = self.terminal, self.pictures
        self.terminal = message.answers
        if pictures and pictures is self.pictures and before.tmux != self.terminal.tmux:
            # A terminal has attached, or has missed something.
            self.repaint_everything()

    def resumed(self) -> None:
        """After Ctrl+Z."""
        self._show_pictures(self.look)

    def use_keymap(self, keymap: Keymap) -> None:
        self.keymap = keymap
        self.set_keymap(keymap.changes())

    def wear(self, look: Look) -> None:
        look = look._replace(touch=self.touch)
        if self.terminal.wide_ambiguous:
            look = look._replace(glyphs="ascii")
        if self._look_filters and look == self.look:
            return
        if not self._look_filters or (look.outlet, look.cell) != (self.look.outlet, self.look.cell):
            self._show_pictures(look)
        self.look, self._look_filters = look, [LookFilter(look)]
        self.register_theme(theme_of(look))
        self.set_reactive(App.theme, THEME_NAME)
        if self.pages:
            self._restyle_due = True
            self.call_later(self.repaint)
        else:
            self.stylesheet.set_variables(self.get_css_variables())

    def _show_pictures(self, look: Look) -> None:
        self.drop_pictures()
        if look.cell:
            # This brings in Pillow, which the text board does without.
            from dragonbee.ui.shell.pictures import PagePictures

            if self.probe.pane:
                self.probe.pane.let_pictures_through()
            self.pictures = PagePictures(self, look, self.probe.pane)
        if self.pages:
            self.repaint_everything()

    def open(
        self, page: Page[Result], then: Callable[[Result], object] | None = None, unasked: bool = False
    ) -> None:
        """Opens a page over the others. `then` gets the result that it closes with.

        A page that comes `unasked`, as the end of a game does, ignores play until it has stopped.
        """
        page.then = then
        if unasked or page.is_modal:
            page.guard = Guard(monotonic(), self.inputs.source, unasked)
        self._note_shape()
        page.prepare()
        self.pages.append(page)
        self._changes.append(self.push_screen(page))
        self._stack_changed()

    def go(self, page: Page[Any]) -> None:
        """Opens a page in place of all the others."""
        self.close_all()
        self.open(page)

    def close_all(self) -> None:
        if self.pages:
            self.close_down_to(self.pages[0])
            after(_SECONDS_TO_CLOSE, self, _free_closed_pages)

    def close_down_to(self, page: Page[Any]) -> None:
        while page in self.pages:
            self.pages.pop().leaving()
            self._changes.append(self.pop_screen())
        self._stack_changed()

    def pause_games(self) -> None:
        for page in self.pages[:]:
            page.pause()

    async def pages_ready(self) -> None:
        while self._changes:
            await self._changes.pop(0)

    def notice(self, text: str, trouble: bool = False) -> None:
        self.notices.add(Notice(plain(text), trouble))

    def warn(self, topic: str, words: str) -> None:
        """The words stay in view on every page, until the topic is given none."""
        self._warnings[topic] = plain(words)
        self._show_warning()

    def _show_warning(self) -> None:
        for page in self.pages:
            page.show_warning(next(filter(None, self._warnings.values()), ""))

    def act(self, action: str) -> None:
        """Hands an action to whichever page is then on top, ahead of any input that waits."""
        self.inputs.add_first(action)

    async def perform(self, action: str, pad: int | None = None) -> None:
        """Hands an action to the top page, and returns once it has had its effect."""
        self.inputs.add(Press(action, pad=pad))
        await self.inputs.drained()

    async def on_event(self, event: events.Event) -> None:
        if isinstance(event, events.AppFocus | events.AppBlur):
            # Textual would take the focus from its widget, and a joystick would then steer nothing.
            self._attend(isinstance(event, events.AppFocus))
        elif isinstance(event, events.Key | events.MouseEvent | events.Paste):
            if not event.is_forwarded:
                self._attend(self.attended or isinstance(event, events.Key | events.MouseDown))
                self.inputs.add(event)
        else:
            await super().on_event(event)

    def _attend(self, attended: bool) -> None:
        # A browser's terminal starts without the focus, and loses it to the page's own buttons.
        if attended != self.attended and not self.is_web and self.settings.pause_unfocused:
            self.inputs.add(Focus(attended))
        self.attended = attended

    def end_now(self) -> None:
        """For a signal, which would otherwise end the process without restoring the terminal."""
        self.exit()

    def system_key(self, press: Press) -> bool:
        """True for a key that means the same on every page."""
        if press.key == "ctrl+c" and self.page.copies and not self.cramped:
            return False
        # In a tiny window there is no room for the question, and the game is saved.
        if press.key in ("ctrl+c", "ctrl+q") or (self.cramped and press.action == "quit"):
            self.exit()
        elif press.key == "ctrl+l":
            self.repaint_everything()
        elif press.key == "ctrl+z" and not press.action:
            self.action_suspend_process()
        else:
            return False
        return True

    def has_room(self, window: Size) -> bool:
        least = next((page.least_size for page in reversed(self.pages) if not page.is_modal), FOLDED_SIZE)
        # On its side, a touch screen has its buttons beside the page, which saves a row.
        sizes = (least - (0, self.touch), UPRIGHT_SIZE)
        return any(window.width >= width and window.height >= height for width, height in sizes)

    def _note_shape(self) -> None:
        width, height = self.size
        sideways = self.touch and height < UPRIGHT_SIZE.height and width > 2 * height
        if sideways != self.has_class("-sideways"):
            # Textual would restyle only the pages in sight.
            self.set_class(sideways, "-sideways", update=False)
            for page in self.pages:
                page.update_node_styles(animate=False)

    def on_resize(self, event: events.Resize) -> None:
        if questions := self.probe.after_resize():
            self.write_to_terminal(questions)
        self.repaint_everything()
        # Textual's own handler, which takes note of the size, runs after this one.
        if event.size != self.size:
            self.call_next(self._stack_changed)

    def redraw(self) -> None:
        for page in self.pages:
            page.redraw()

    def before_frame(self) -> None:
        if self.pages[-1:] == [self.screen] and not self.cramped:
            self.follow_focus(self.page.in_focus())

    def when_shown(self, callback: Callable[[], object]) -> None:
        """Calls back once the player has all that was drawn. A terminal that lags holds up the writing."""
        callback()

    def follow_focus(self, focus: InFocus) -> None:
        if focus.at is not None:
            self.cursor_position = focus.at

    def repaint_soon(self, view: View) -> None:
        """The repaint waits for any input that is in hand, so a burst of keys is painted once."""
        if not self._stale_views and not self.inputs.busy:
            self.call_later(self.repaint)
        self._stale_views.append(view)

    def repaint(self) -> None:
        if self._restyle_due and not self.inputs.waiting:
            # This is slow, so a held T pays for it only when it is let go.
            self._restyle_due = False
            self.refresh_css(animate=False)
            for page in self.pages:
                page.query("*").refresh()
            self.redraw()
            if self.pictures:
                # The last look's pictures are large, and lie in cycles too.
                after(_SECONDS_TO_CLOSE, self, collector.collect_if_quick)
        views, self._stale_views = self._stale_views, []
        uncovered = not (self.notices or self.cramped)
        runs = (
            view.take_changes(uncovered and self.is_on_show(view.screen))
            for view in views
            if view.is_attached
        )
        self.patch([run for changes in runs for run in changes])

    def _stack_changed(self) -> None:
        self._note_shape()
        self.cramped = not self.has_room(self.size)
        if any(self._warnings.values()):
            # A new page takes widgets only once it is composed.
            self.call_after_refresh(self._show_warning)
        for page in self.pages[:]:
            page.say_too_small(self.cramped and page.on_top)
            page.attention_changed()
        self.notices.keep_in_front()
        self.redraw()
