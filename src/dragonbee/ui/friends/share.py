"""Gives a game's code. It has the whole window and no frame, so that a drag selects nothing else."""

import os
import sys
from typing import ClassVar

from textual import getters
from textual.app import ComposeResult
from textual.binding import Binding
from textual.containers import VerticalScroll

from dragonbee.language import sentences, tr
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
        super().__init__(tr("Share"))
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
            yield Buttons((tr("Done"), "back"))
            return
        yield self._text
        if not self.share.code and not self.app.visitor:
            yield Words(tr("The file to send is {path}", path=self._file), classes="muted")
        yield from (self._advice, Buttons((tr("Done"), "back"), (tr("Copy again"), "copy")))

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
            self._advice.update(tr("Copied. Paste it to a friend."))
        elif app.is_web:
            self._advice.update(sentences(tr("Copied, if your browser allows it."), tr(ANYWHERE)))
        else:
            how = how_to_select(os.environ, sys.platform)
            self._advice.update(sentences(tr("Copied, if your terminal allows it."), how))

    def action_back(self) -> None:
        self.close(None)
