"""A finished game played back, with step, pause and speed."""

from asyncio import TimerHandle

from textual.app import ComposeResult

from dragonbee.storage.kinds import Game
from dragonbee.ui.kit.dialog import MenuDialog
from dragonbee.ui.kit.menu import Item
from dragonbee.ui.kit.page import Page
from dragonbee.ui.kit.timers import after
from dragonbee.ui.records.reels import reel_of

_STEPS = {"left": -1, "right": 1, "backup": -1, "redo": 1, "fast_left": -10, "fast_right": 10}
_NOTCHES = {"up": 1, "down": -1}


class ReplayPage(Page[None]):
    def __init__(self, game: Game) -> None:
        super().__init__()
        self._reel = reel_of(game)
        self.playback = self._reel.playback
        self._shown = 0
        self._next_move: TimerHandle | None = None
        self._timed_for: object = None

    def compose(self) -> ComposeResult:
        yield from self._reel.views()

    def on_mount(self) -> None:
        self.call_after_refresh(self.handled)

    def typed(self, key: str, character: str | None) -> bool:
        if key in ("home", "end"):
            self.playback.go(0 if key == "home" else self.playback.last)
        return key in ("home", "end")

    def perform(self, action: str, pad: int | None = None) -> None:
        if action in _STEPS:
            self.playback.go(self.playback.step + _STEPS[action])
        elif action in _NOTCHES:
            self.playback.change_speed(_NOTCHES[action])
        else:
            super().perform(action, pad)

    def wheeled(self, down: int) -> None:
        self.playback.go(self.playback.step + down)

    def action_fire(self) -> None:
        if self.playback.over:
            items = [Item("Watch again", self.action_restart), Item("Leave", self.action_back)]
            self.app.open(MenuDialog("The end", items))
        else:
            self.action_pause()

    def action_pause(self) -> None:
        self.playback.playing = not self.playback.playing

    def action_restart(self) -> None:
        self.playback.step, self.playback.playing = 0, True
        self.handled()

    def action_back(self) -> None:
        self.close(None)

    def handled(self) -> None:
        before, self._shown = self._shown, self.playback.step
        if before != self._shown:
            self._reel.stepped(before)
        self.attention_changed()
        self.redraw()

    def attention_changed(self) -> None:
        watched = self.on_top and not self.app.cramped and self.is_running
        wait = self.playback.wait if watched else None
        # Input that changes nothing, such as a moving mouse, must not put the next move off.
        if (wait, self.playback.step) != self._timed_for:
            self._timed_for = wait, self.playback.step
            if self._next_move:
                self._next_move.cancel()
            self._next_move = after(wait, self, self._advance) if wait else None

    def _advance(self) -> None:
        self._timed_for = None
        if self.on_top and self.playback.wait:
            self.playback.step += 1
        self.handled()
