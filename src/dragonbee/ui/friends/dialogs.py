"""The dialog that gives a game's code, and the one that takes a friend's."""

from typing import ClassVar

from textual import getters
from textual.app import ComposeResult
from textual.containers import VerticalScroll
from textual.widgets import Input

from dragonbee.errors import DragonbeeError
from dragonbee.session.sharing import holds_code, read_code
from dragonbee.storage.savefile import SavedGame
from dragonbee.ui.app import DragonbeeApp
from dragonbee.ui.dialogs import Dialog
from dragonbee.ui.shell.inputs import MAX_PASTE
from dragonbee.ui.shell.keymap import Bindings, bind
from dragonbee.ui.widgets import styles
from dragonbee.ui.widgets.buttons import Buttons
from dragonbee.ui.widgets.field import Field
from dragonbee.ui.widgets.text import Words

_LONG_TEXT = 500
"""Longer than this, it takes the whole window, so that it can be selected in one drag."""


class ShareDialog(Dialog[None]):
    CSS_PATH = styles(__file__, "friends.tcss")
    BINDINGS: ClassVar[Bindings] = [bind("up", "scroll(-1)"), bind("down", "scroll(1)")]

    app = getters.app(DragonbeeApp)

    def __init__(self, saved: SavedGame) -> None:
        super().__init__("Share")
        self.share = self.app.player.share(saved, self.app.address)
        self._file = saved.path
        self._text = VerticalScroll(Words(self.share.text), can_focus=False)
        self.set_class(len(self.share.text) > _LONG_TEXT, "long")

    def contents(self) -> ComposeResult:
        yield self._text
        if not self.share.code and not self.app.visitor:
            yield Words(f"The file to send is {self._file}", classes="muted")
        where = "browser" if self.app.visitor else "terminal"
        otherwise = "" if self.app.look.touch else " If not, hold Shift and drag."
        yield Words(f"Copied, if your {where} allows it.{otherwise}", classes="muted")
        yield Buttons(("OK", "back"), ("Copy again", "copy"))

    def on_mount(self) -> None:
        self.action_copy()

    def action_scroll(self, step: int) -> None:
        self._text.scroll_relative(y=3 * step, animate=False)

    def action_copy(self) -> None:
        self.app.copy_to_clipboard(self.share.text)

    def action_back(self) -> None:
        self.close(None)


class CodeDialog(Dialog[None]):
    """A refusal keeps the text, since some terminals press Enter after each line of a paste."""

    CSS_PATH = styles(__file__, "friends.tcss")

    app = getters.app(DragonbeeApp)

    def __init__(self) -> None:
        super().__init__("Race a friend")
        self.field = Field("", MAX_PASTE, placeholder="DB1-...-END")
        self._refusal = Words(classes="refusal")

    def contents(self) -> ComposeResult:
        yield Words(
            "Paste your friend's code, or their whole message. Share gives one after a win.", classes="lead"
        )
        yield from (self.field, self._refusal, Buttons(("Race", "accept"), ("Cancel", "back")))

    def typed(self, text: str) -> None:
        if holds_code(text):
            self.field.clear()
            self._refusal.update("")
        self.field.typed(text)

    def on_input_submitted(self, _: Input.Submitted) -> None:
        self.action_accept()

    def action_accept(self) -> None:
        try:
            played = read_code(self.field.value, self.app.kinds)
        except DragonbeeError as error:
            self._refusal.update(f"{error.cause[:1].upper()}{error.cause[1:]}.")
        else:
            self.app.play(self.app.player.race(played))

    def action_back(self) -> None:
        self.close(None)
