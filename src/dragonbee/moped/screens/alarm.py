"""A timer for a moment of time played, which can be set again and again at no cost."""

from asyncio import TimerHandle
from collections.abc import Callable

from textual.message_pump import MessagePump

from dragonbee.ui.shell.timers import after

_LATE_SECONDS = 0.01
"""Time played is kept in hundredths, so ringing on the dot could be a hundredth too soon."""


class Alarm:
    def __init__(self, owner: MessagePump, ring: Callable[[], object]) -> None:
        self._owner, self._ring = owner, ring
        self._timer: TimerHandle | None = None
        self._moment: float | None = None

    def set(self, moment: float, now: float) -> None:
        if moment != self._moment:
            self.stop()
            self._moment = moment
            self._timer = after(max(moment - now, 0) + _LATE_SECONDS, self._owner, self._due)

    def stop(self) -> None:
        if self._timer:
            self._timer.cancel()
        self._timer = self._moment = None

    def _due(self) -> None:
        self._timer = self._moment = None
        self._ring()
