"""A finished game played back, with step, pause and speed."""

from asyncio import TimerHandle
from collections.abc import Sequence
from typing import ClassVar

from textual.app import ComposeResult
from textual.binding import Binding

from dragonbee.core.game import Game
from dragonbee.language import later, tr, tr_as
from dragonbee.ui.dialogs import MenuDialog
from dragonbee.ui.page import AppPage
from dragonbee.ui.records.playback import Playback
from dragonbee.ui.records.transport import TransportBar, hints
from dragonbee.ui.shell.keymap import Bindings, bind
from dragonbee.ui.shell.timers import after
from dragonbee.ui.shell.view import View
from dragonbee.ui.widgets.bars import Footer
from dragonbee.ui.widgets.item import Item

_STEPS = {"left": -1, "right": 1, "backup": -1, "redo": 1, "fast_left": -10, "fast_right": 10}


class ReplayPage(AppPage[None]):
    """Each game gives the seconds before each move, and a view of the game at `playback.step`."""

    BINDINGS: ClassVar[Bindings] = [
        *(bind(action, f"step({moves})") for action, moves in _STEPS.items()),
        bind("up", "speed(1)"),
        bind("down", "speed(-1)"),
        *map(bind, ("fire", "pause", "restart", "back")),
        bind("new", "play_deal", later("Play this deal")),
        Binding("home", "jump(0)"),
        Binding("end", "jump(1)"),
    ]

    def __init__(self, waits: Sequence[float], view: View, game: Game | None = None) -> None:
        """With a `game`, it offers to play that deal."""
        super().__init__()
        racing = self.app.kinds[game.kind].racing if game else None
        self._deal = racing.afresh(game) if racing else None
        self.playback, self.view = Playback(waits), view
        self._shown = 0
        self._next_move: TimerHandle | None = None
        self._timed_for: object = None

    def compose(self) -> ComposeResult:
        yield TransportBar(self.playback, self.caption)
        yield self.view
        yield Footer(lambda: [*hints(self.playback)[:-1], "new", *hints(self.playback)[-1:]], self.buttons)

    def buttons(self) -> list[tuple[str, str]]:
        """For a finger, which can go back by the track."""
        return [hint for hint in hints(self.playback) if hint[0] != "left"]

    def caption(self) -> str:
        return tr_as("noun", "Replay")

    def stepped(self, before: int) -> None:
        """The playback has just moved."""

    def on_mount(self) -> None:
        self.call_after_refresh(self.handled)

    def wheeled(self, down: int) -> None:
        self.action_step(down)

    def action_step(self, moves: int) -> None:
        self.playback.go(self.playback.step + moves)

    def action_jump(self, to_end: int) -> None:
        self.playback.go(self.playback.last * to_end)

    def action_speed(self, notches: int) -> None:
        self.playback.change_speed(notches)

    def action_fire(self) -> None:
        if self.playback.over:
            items = [Item(tr("Watch again"), self.action_restart), Item(tr("Leave"), self.action_back)]
            if self._deal:
                items.insert(1, Item(tr("Play this deal"), self.action_play_deal, key="new"))
            self.app.open(MenuDialog(tr("The end"), items))
        else:
            self.action_pause()

    def check_action(self, action: str, parameters: tuple[object, ...]) -> bool:
        return action != "play_deal" or self._deal is not None

    def action_play_deal(self) -> None:
        if self._deal:
            self.app.play(self.app.player.begin(self._deal))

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
            self.stepped(before)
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
