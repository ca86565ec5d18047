"""The stack of pages, and the road that input takes to the top one.

Input is handled to the end, in the app's own task, before the next is looked at. So a burst of keys
and clicks, as from a fast player or a slow link, means exactly what it would one at a time.
"""

import asyncio
import gc
from collections.abc import Awaitable, Callable
from typing import Any

from textual import events
from textual.driver import Driver
from textual.errors import NoWidget
from textual.reactive import var

from dragonbee.text import plain
from dragonbee.ui.kit.hooks import LeanApp
from dragonbee.ui.kit.keymap import Keymap
from dragonbee.ui.kit.notice import Notice, NoticeView
from dragonbee.ui.kit.page import Page, Result
from dragonbee.ui.kit.terminal_driver import hardy_driver
from dragonbee.ui.kit.timers import after
from dragonbee.ui.kit.view import View, is_too_small

_MAX_PASTE = 200
_SECONDS_TO_CLOSE = 0.1
_WHEEL = {
    events.MouseScrollUp: (0, -1),
    events.MouseScrollDown: (0, 1),
    events.MouseScrollLeft: (-1, 0),
    events.MouseScrollRight: (1, 0),
}


class Shell(LeanApp, inherit_bindings=False):
    ENABLE_COMMAND_PALETTE = False
    ALLOW_SELECT = False

    cramped = var(False, init=False)
    """The window is too small to play in."""

    def __init__(self, keymap: Keymap) -> None:
        super().__init__()
        self.keymap = keymap
        self.pages: list[Page[Any]] = []
        self.notices: list[Notice] = []
        self._notice_view: NoticeView | None = None
        self._notice_timer: asyncio.TimerHandle | None = None
        self._changes: list[Awaitable[object]] = []
        self._stale_views: list[View] = []
        self._input_turn = asyncio.Lock()

    @property
    def page(self) -> Page[Any]:
        return self.pages[-1]

    def get_driver_class(self) -> type[Driver]:
        return hardy_driver(super().get_driver_class())

    def open(self, page: Page[Result], then: Callable[[Result], object] | None = None) -> None:
        """Opens a page over the others. `then` gets the result that it closes with."""
        page.then = then
        self.pages.append(page)
        self._changes.append(self.push_screen(page))
        self._stack_changed()

    def go(self, page: Page[Any]) -> None:
        """Opens a page in place of all the others."""
        self.close_all()
        self.open(page)

    def close_all(self) -> None:
        if self.pages:
            self.close_down_to(self.pages[0], attend=False)
            # Closed pages are cycles, too old for anything but a full collection. That is quick only
            # once what start-up made has been frozen.
            if gc.get_freeze_count():
                after(_SECONDS_TO_CLOSE, self, lambda: gc.collect())

    def close_down_to(self, page: Page[Any], attend: bool = True) -> None:
        while page in self.pages:
            self.pages.pop().leaving()
            self._changes.append(self.pop_screen())
        if attend:
            self._stack_changed()

    def notice(self, text: str, trouble: bool = False) -> None:
        """Shows a few words over whichever page is open. Troubles queue, and others give way."""
        notice = Notice(plain(text), trouble)
        if notice not in self.notices:
            self.notices = [*(waiting for waiting in self.notices if waiting.trouble), notice]
            self._show_notice()

    def withdraw_notice(self, opening: str) -> None:
        """Takes back any notice that begins with these words, once it no longer holds."""
        if stale := [notice for notice in self.notices if notice.text.startswith(opening)]:
            self.notices = [notice for notice in self.notices if notice not in stale]
            self._show_notice()

    def clear_notice(self) -> None:
        del self.notices[:1]
        self._show_notice()

    async def perform(self, action: str, pad: int | None = None) -> None:
        """Hands an action to the top page, and returns once it has had its effect."""
        await self._in_turn(lambda: self._perform(action, pad))

    async def on_event(self, event: events.Event) -> None:
        if isinstance(event, events.Key):
            await self._key_pressed(event)
        elif isinstance(event, events.MouseEvent):
            await self._in_turn(lambda: self._mouse_used(event))
        elif isinstance(event, events.Paste):
            await self._in_turn(lambda: [self.page.typed("paste", char) for char in event.text[:_MAX_PASTE]])
        else:
            await super().on_event(event)

    def on_resize(self, event: events.Resize) -> None:
        self.repaint_everything()
        was_cramped = self.cramped
        self.cramped = is_too_small(event.size)
        if was_cramped or self.cramped:
            self._stack_changed()

    def redraw(self) -> None:
        for page in self.pages:
            page.redraw()

    def repaint_soon(self, view: View) -> None:
        """The repaint queues behind any input that is waiting, so a burst of keys is painted once."""
        if not self._stale_views:
            self.call_later(self._repaint)
        self._stale_views.append(view)

    def _repaint(self) -> None:
        views, self._stale_views = self._stale_views, []
        uncovered = self._notice_view is None
        runs = (
            view.take_changes(uncovered and self.is_on_show(view.screen))
            for view in views
            if view.is_attached
        )
        self.patch([run for changes in runs for run in changes])

    async def _key_pressed(self, event: events.Key) -> None:
        key, character = event.key, event.character if event.is_printable else None
        if key in ("ctrl+c", "ctrl+q"):
            self.exit()
        elif key == "ctrl+l":
            self.repaint_everything()
        elif key == "ctrl+z" and not self.keymap.action(key):
            self.action_suspend_process()
        elif key.startswith("alt+") and len(key) == 5 and not self.keymap.action(key):
            # A terminal sends the same bytes for Esc with a letter close behind it.
            await self._key_pressed(events.Key("escape", None))
            await self._key_pressed(events.Key(key[-1], key[-1]))
        else:
            self.app_focus = True
            await self._in_turn(lambda: self._type(key, character))

    def _type(self, key: str, character: str | None) -> None:
        if self.cramped or not self.page.typed(key, character):
            name = character if character and not key.startswith(("ctrl+", "alt+")) else key
            if action := self.keymap.action(name):
                self._perform(action, None)

    def _perform(self, action: str, pad: int | None) -> None:
        if not self.cramped:
            self.page.perform(action, pad)
        elif action == "quit":
            # There is no room for the question, and the game is saved.
            self.exit()

    def _mouse_used(self, event: events.MouseEvent) -> None:
        try:
            view, region = self.screen.get_widget_at(event.screen_x, event.screen_y)
        except NoWidget:
            return
        if self.cramped or not isinstance(view, View):
            return
        x, y = event.screen_x - region.x, event.screen_y - region.y
        if isinstance(event, events.MouseMove):
            view.hovered(x, y)
        elif isinstance(event, events.MouseDown) and event.button == 1:
            view.clicked(x, y)
        elif turn := _WHEEL.get(type(event)):
            across, down = turn[::-1] if event.shift else turn
            if not view.wheeled(across, down) and down:
                self.page.wheeled(down)

    async def _in_turn(self, handle: Callable[[], object]) -> None:
        async with self._input_turn:
            await self._pages_ready()
            if self.pages and self.return_code is None:
                page = self.page
                handle()
                if page in self.pages:
                    page.handled()
                await self._pages_ready()

    async def _pages_ready(self) -> None:
        while self._changes:
            await self._changes.pop(0)

    def _stack_changed(self) -> None:
        for page in self.pages[:]:
            page.attention_changed()
        self.redraw()
        self.call_later(self._move_notice)

    def _show_notice(self) -> None:
        if self._notice_timer is not None:
            self._notice_timer.cancel()
        if self.notices:
            self._notice_timer = after(self.notices[0].seconds, self, self.clear_notice)
        self.call_later(self._move_notice)

    async def _move_notice(self) -> None:
        async with self._input_turn:
            await self._pages_ready()
            if self._notice_view is not None and self._notice_view.is_attached:
                await self._notice_view.remove()
            self._notice_view = None
            if self.notices and self.pages and self.page.is_attached and not self.cramped:
                self._notice_view = NoticeView(self.notices[0])
                await self.page.mount(self._notice_view)
