"""Gives a game's code. It has the whole window and no frame, so that a drag selects nothing else."""

import os
import sys
from typing import ClassVar

from textual import getters
from textual.app import ComposeResult
from textual.binding import Binding
from textual.containers import VerticalScroll

from dragonbee.storage.savefile import SavedGame
from dragonbee.ui.app import DragonbeeApp
from dragonbee.ui.dialogs import Dialog
from dragonbee.ui.friends.clipboard import ANYWHERE, copy_on_a_mac, how_to_select, is_local_mac
from dragonbee.ui.shell.keymap import Bindings, bind
from dragonbee.ui.widgets import styles
from dragonbee.ui.widgets.buttons import Buttons
from dragonbee.ui.widgets.text import Words


class ShareDialog(Dialog[None]):
    """Our own page lays a panel of the browser's over it, since only a real button may copy there."""

    CSS_PATH = styles(__file__, "friends.tcss")
    BINDINGS: ClassVar[Bindings] = [
        bind("up", "scroll(-1)"),
        bind("down", "scroll(1)"),
        Binding("ctrl+c", "copy"),
    ]

    app = getters.app(DragonbeeApp)
    copies = True

    def __init__(self, saved: SavedGame) -> None:
        super().__init__("Share")
        self.add_class("whole", update=False)
        self.share = self.app.player.share(saved, self.app.address)
        self._file = saved.path
        self._text = VerticalScroll(Words(self.share.text), can_focus=False)
        self._advice = Words(classes="muted")

    @property
    def shared_text(self) -> str:
        return self.share.text

    def contents(self) -> ComposeResult:
        if self.app.address:
            # For a gamepad, which cannot press the browser's buttons.
            yield Buttons(("Done", "back"))
            return
        yield self._text
        if not self.share.code and not self.app.visitor:
            yield Words(f"The file to send is {self._file}", classes="muted")
        yield from (self._advice, Buttons(("Done", "back"), ("Copy again", "copy")))

    def on_mount(self) -> None:
        self.action_copy()

    def action_scroll(self, step: int) -> None:
        self._text.scroll_relative(y=3 * step, animate=False)

    def action_copy(self) -> None:
        app = self.app
        if app.address:
            return
        app.copy_to_clipboard(self.share.text)
        in_a_terminal = not (app.is_web or app.is_headless)
        if in_a_terminal and is_local_mac(os.environ, sys.platform) and copy_on_a_mac(self.share.text):
            self._advice.update("Copied. Paste it to a friend.")
        else:
            how = ANYWHERE if app.is_web else how_to_select(os.environ, sys.platform)
            where = "browser" if app.is_web else "terminal"
            self._advice.update(f"Copied, if your {where} allows it. If not, {how}.")

    def action_back(self) -> None:
        self.close(None)
