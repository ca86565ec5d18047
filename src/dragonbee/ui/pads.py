"""Joins the joysticks to the app: their actions go where the keys' go."""

import asyncio
import time
from collections import deque

from dragonbee.core.settings import Settings
from dragonbee.devices.joystick import sources
from dragonbee.devices.joystick.fed import FedPads
from dragonbee.devices.joystick.hub import Hub, Pad, UnsupportedError
from dragonbee.devices.joystick.translator import Gesture
from dragonbee.errors import DragonbeeError
from dragonbee.language import sentences, tr
from dragonbee.ui.shell.stack import Shell

MAX_WAITING = 4096
"""Room for a whole game written to a FIFO at once. More than this is a flood."""
KEPT_IN_A_FLOOD = 32

_BACK_IF_UNUSED = ("backup", "menu")
_SECONDS_A_TURN = 0.02


class Pads:
    def __init__(self, app: Shell, path: str | None) -> None:
        self._app, self._path = app, path
        self._hub = Hub(self)
        self.fed = FedPads(self._hub)
        self._waiting: deque[tuple[str, int]] = deque()
        self._wake = asyncio.Event()

    def start(self) -> None:
        self._app.watch(self._app, "settings", self._remap, init=False)
        self._remap(self._app.settings)
        self._app.run_worker(self._run(), "joysticks")

    def stop(self) -> None:
        self._waiting.clear()
        self._hub.close()

    def acted(self, pad: Pad, gesture: Gesture) -> None:
        # A browser gives its gamepads only to the page in front, whatever has the keyboard there.
        attended = self._app.attended or self._app.is_web
        # Repeats that queued up would go on steering after the stick was let go.
        if gesture.action and attended and not (gesture.repeat and self._waiting):
            if len(self._waiting) == MAX_WAITING:
                self._waiting = deque(self._waiting, KEPT_IN_A_FLOOD)
            self._waiting.append((gesture.action, pad.number))
            self._wake.set()

    def arrived(self, pad: Pad) -> None:
        self._app.joystick = True
        news = tr("Joystick {number} connected: {name}.", number=pad.number + 1, name=pad.name)
        tip = tr("Hold fire for the menu.") if pad.translator.holds_for_menu else ""
        self._app.notice(sentences(news, tip))

    def left(self, pad: Pad) -> None:
        # A last press of fire must not undo the pause.
        self._waiting = deque(waiting for waiting in self._waiting if waiting[1] != pad.number)
        self._app.joystick = bool(self._hub.pads)
        self._app.pause_games()
        self._app.notice(tr("Joystick {number} unplugged: {name}.", number=pad.number + 1, name=pad.name))

    def ended(self, pad: Pad) -> None:
        """The game carries on from where the recording left it."""

    def failed(self, problem: DragonbeeError) -> None:
        if not isinstance(problem, UnsupportedError):
            self._app.notice(str(problem), trouble=True)

    def _remap(self, settings: Settings) -> None:
        self._hub.remap(settings.buttons)

    async def _run(self) -> None:
        # The server's own joysticks are nothing to do with a player in a browser.
        if not (self._app.is_web or self._app.visitor):
            await sources.start(self._hub, self._path)
        while await self._wake.wait():
            while self._waiting:
                await self._take_turn()
                await asyncio.sleep(0)
            self._waiting = deque()
            self._wake.clear()

    async def _take_turn(self) -> None:
        """A backlog is not drawn step by step, and nor does it shut out the screen and the keyboard."""
        end = time.monotonic() + _SECONDS_A_TURN
        while self._waiting and time.monotonic() < end:
            action, number = self._waiting.popleft()
            await self._app.perform(self._meaning(action), number)

    def _meaning(self, action: str) -> str:
        """Outside the games, the buttons for backup and the menu are the way back."""
        return "back" if action in _BACK_IF_UNUSED and not self._app.page.offers(action) else action
