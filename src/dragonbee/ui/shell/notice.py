"""A few words over whichever page is open, one at a time. Each page's CSS says where."""

from asyncio import TimerHandle
from collections.abc import Iterator
from typing import Any

from textual.app import App

from dragonbee.session.services import Notice
from dragonbee.ui.shell.timers import after

_UNTIL_WITHDRAWN = 3600


class Notices:
    """Troubles queue, and others give way."""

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

    def _become(self, waiting: list[Notice]) -> None:
        shown, self._waiting = self._waiting[:1], waiting
        if waiting[:1] == shown:
            return
        if self._timer is not None:
            self._timer.cancel()
        # `notify` goes by the app's queue, so the clearing must too.
        self._app.call_later(self._app.clear_notifications)
        for text, trouble in waiting[:1]:
            self._timer = after(_seconds_to_read(waiting[0]), self._app, self.next)
            self._app.notify(
                text, severity="error" if trouble else "information", timeout=_UNTIL_WITHDRAWN, markup=False
            )


def _seconds_to_read(notice: Notice) -> float:
    return (3 if notice.trouble else 1.5) + len(notice.text) / 30
