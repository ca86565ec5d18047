"""The road that input takes to the top page.

Textual sends keys and clicks through separate queues, where a burst can be reordered, or reach a dialog
that has already been answered. Here each is followed to the end of its effects before the next is looked
at, so a burst means exactly what it would one at a time.
"""

import asyncio
from collections import deque
from collections.abc import Awaitable, Callable, Iterator
from time import monotonic
from typing import Any, NamedTuple, Protocol

from textual import events
from textual.app import App

from dragonbee.devices.terminal.events import Focus
from dragonbee.devices.terminal.keys import in_its_place
from dragonbee.text import JOINERS
from dragonbee.ui.shell.guards import REFOCUS_SECONDS, DoubleClicks
from dragonbee.ui.shell.keymap import Press, canonical
from dragonbee.ui.shell.page import Page, PageHost
from dragonbee.ui.shell.touch import Drag, Tap, cell_meant, drag

MAX_PASTE = 2000
_MOST_TURNS = 40
"""Enough for any chain of messages. A page that animates might never fall quite still."""

Input = Press | events.MouseEvent | events.Paste | Focus | Tap | Drag


class Receiver(PageHost, Protocol):
    cramped: bool

    async def pages_ready(self) -> None: ...

    def system_key(self, press: Press) -> bool: ...

    def repaint(self) -> None: ...

    def fail(self, error: Exception) -> None: ...


class _Waiting(NamedTuple):
    input: Input
    arrived: float


class Inputs:
    def __init__(
        self, app: App[Any], shell: Receiver, to_widgets: Callable[[events.Event], Awaitable[None]]
    ) -> None:
        """`to_widgets` is Textual's own delivery of the mouse."""
        self._app, self._shell, self._to_widgets = app, shell, to_widgets
        self.waiting: deque[_Waiting] = deque()
        self._task: asyncio.Task[None] | None = None
        self._double_clicks = DoubleClicks()
        self._pressed_on: Page[Any] | None = None
        self._refocused = float("-inf")
        self.source: int | None = None
        """The joystick that the latest input came from, if it came from one."""

    @property
    def busy(self) -> bool:
        return self._task is not None

    def add(self, event: events.Key | Input) -> None:
        last = self.waiting[-1].input if self.waiting else None
        if isinstance(event, events.MouseMove) and isinstance(last, events.MouseMove):
            self.waiting.pop()
        for each in self._presses(event) if isinstance(event, events.Key) else (event,):
            self.waiting.append(_Waiting(each, monotonic()))
        self._start()

    def add_first(self, action: str) -> None:
        """For an action that is part of the input in hand, such as a choice from a menu."""
        self.waiting.appendleft(_Waiting(Press(action, pad=self.source), float("inf")))
        self._start()

    async def drained(self) -> None:
        while self._task is not None:
            await asyncio.wait([self._task])

    def _start(self) -> None:
        self._task = self._task or asyncio.create_task(self._run())

    def _presses(self, event: events.Key) -> Iterator[Press]:
        key, character, keymap = event.key, event.character or "", self._shell.keymap
        plain_key = canonical(key.removeprefix("alt+"))
        if key.startswith("alt+") and len(plain_key) == 1 and not keymap.action(key):
            # A terminal sends the same bytes for Esc with a letter close behind it.
            yield Press(keymap.action("escape"), "escape")
            key = character = character or plain_key
        types = (character.isprintable() or character in JOINERS) and not key.startswith(("ctrl+", "alt+"))
        text = character if types else ""
        yield Press(keymap.action(text or key), text or key, text)

    async def _run(self) -> None:
        try:
            while self.waiting and self._app.return_code is None:
                await self._settle()
                if self._shell.pages:
                    page = self._shell.pages[-1]
                    await self._deliver(page, *self.waiting.popleft())
                    await self._settle(page)
                    if page in self._shell.pages:
                        page.handled()
                else:
                    self.waiting.clear()
            self._shell.repaint()
        except Exception as error:
            self._shell.fail(error)
        finally:
            self._task = None

    async def _settle(self, *others: Page[Any]) -> None:
        """Waits until pages have opened and closed, and their widgets' messages have been answered."""
        for _ in range(_MOST_TURNS):
            await self._shell.pages_ready()
            pages = {*self._shell.pages[-1:], *(page for page in others if page in self._shell.pages)}
            if not any(
                node.message_queue_size for page in pages for node in page.walk_children(with_self=True)
            ):
                return
            await asyncio.sleep(0)

    async def _deliver(self, page: Page[Any], event: Input, arrived: float) -> None:
        if isinstance(event, Focus):
            if event.gained:
                self._refocused = arrived
            for each in self._shell.pages[:]:
                each.focus_changed(event.gained)
        elif isinstance(event, Press):
            event = self._by_place(page, event)
            if event.key or event.pad is not None:
                self._double_clicks.interrupt()
            self.source = event.pad
            if not self._shell.system_key(event) and not self._shell.cramped:
                await self._press(page, event, arrived)
        elif self._shell.cramped:
            return
        elif isinstance(event, events.Paste):
            page.typed(event.text[:MAX_PASTE])
        elif isinstance(event, Drag):
            drag(page, event)
        elif isinstance(event, Tap):
            x, y = cell_meant(page, event)
            for kind in (events.MouseUp, events.MouseDown):
                self.waiting.appendleft(
                    _Waiting(kind(None, x, y, 0, 0, 1, False, False, False, x, y), arrived)
                )
        elif self._is_meant(page, event, arrived):
            await self._to_widgets(event)

    def _by_place(self, page: Page[Any], press: Press) -> Press:
        """A key with no meaning of its own has that of its place, unless it is being typed in a field."""
        key = in_its_place(press.key)
        if key == press.key or press.action or (press.text and hasattr(page.focused, "typed")):
            return press
        return press._replace(action=self._shell.keymap.action(key), key=key)

    async def _press(self, page: Page[Any], press: Press, arrived: float) -> None:
        if page.guard and press.action not in page.wary_of:
            page.guard.lower(press.pad)
        if (page.guard and page.guard.stops(press.pad, arrived)) or page.intercept(press):
            return
        if bound := page.binding_for(press):
            await self._app.run_action(bound.binding.action, bound.node)
        elif press.text:
            page.typed(press.text)

    def _is_meant(self, page: Page[Any], event: events.MouseEvent, arrived: float) -> bool:
        if not page.size.contains(event.x, event.y):
            return False
        if isinstance(event, events.MouseDown):
            self.source = None
            stray = event.button != 1 or self._double_clicks.is_second_half(event)
            stray |= arrived - self._refocused < REFOCUS_SECONDS
            self._refocused = float("-inf")
            self._pressed_on = None if stray or (page.guard and page.guard.stops(None, arrived)) else page
            return self._pressed_on is page
        if isinstance(event, events.MouseUp):
            pressed_on, self._pressed_on = self._pressed_on, None
            return pressed_on is page
        return True
