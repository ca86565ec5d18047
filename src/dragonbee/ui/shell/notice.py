"""A few words over whichever page is open, one at a time, and a row for a warning that lasts."""

from asyncio import TimerHandle
from collections.abc import Iterator
from typing import Any

from textual.app import App
from textual.geometry import Size

from dragonbee.drawing.canvas import width_of
from dragonbee.drawing.chrome import wrapped
from dragonbee.session.services import Notice
from dragonbee.ui.shell.sheet import Sheet
from dragonbee.ui.shell.timers import after
from dragonbee.ui.shell.view import View

_UNTIL_WITHDRAWN = 3600
_MOST_ROWS = 2


class Notices:
    """Troubles queue, and others give way. Each page's CSS says where they stand."""

    def __init__(self, app: App[Any]) -> None:
        self._app = app
        self._waiting: list[Notice] = []
        self._timer: TimerHandle | None = None

    def __iter__(self) -> Iterator[Notice]:
        return iter(self._waiting)

    def __len__(self) -> int:
        return len(self._waiting)

    def add(self, notice: Notice) -> None:
        if notice not in self._waiting:
            self._become([*(waiting for waiting in self._waiting if waiting.trouble), notice])

    def withdraw(self, opening: str) -> None:
        """Takes back any notice that begins with these words, once it no longer holds."""
        self._become([notice for notice in self._waiting if not notice.text.startswith(opening)])

    def next(self) -> None:
        self._become(self._waiting[1:])

    def keep_in_front(self) -> None:
        """Textual gives each page a copy, and those of the pages behind would show around a dialog."""
        for screen in self._app.screen_stack:
            for rack in screen.query_children("ToastRack"):
                rack.set_class(screen is not self._app.screen, "-behind")

    def _become(self, waiting: list[Notice]) -> None:
        shown, self._waiting = self._waiting[:1], waiting
        if waiting[:1] == shown:
            return
        if self._timer is not None:
            self._timer.cancel()
        # `notify` goes by the app's queue, so the clearing must too.
        self._app.call_later(self._clear)
        for text, trouble in waiting[:1]:
            self._timer = after(_seconds_to_read(waiting[0]), self._app, self.next)
            self._app.notify(
                text, severity="error" if trouble else "information", timeout=_UNTIL_WITHDRAWN, markup=False
            )

    def _clear(self) -> None:
        self._app.clear_notifications()
        # Textual leaves each toast's holder behind, and a row for each would push later ones off the screen.
        for screen in self._app.screen_stack:
            screen.query("ToastHolder").remove()


class WarningRow(View):
    """The page makes room for it, so that it covers nothing."""

    def __init__(self, words: str) -> None:
        super().__init__()
        self.spoken = words

    def get_content_height(self, container: Size, viewport: Size, width: int) -> int:
        return min(len(wrapped(self.spoken, width - 2)), _MOST_ROWS)

    def draw(self, sheet: Sheet) -> None:
        sheet.fill(sheet.box, sheet.ui.focus)
        for y, line in enumerate(wrapped(self.spoken, sheet.width - 2)[:_MOST_ROWS]):
            sheet.text(1, y, line, sheet.ui.on_focus, bold=True)


def _seconds_to_read(notice: Notice) -> float:
    return (3 if notice.trouble else 1.5) + width_of(notice.text) / 30
