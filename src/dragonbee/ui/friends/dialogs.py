"""The dialog that takes a friend's code."""

from textual import getters
from textual.app import ComposeResult
from textual.widgets import Input

from dragonbee.errors import DragonbeeError
from dragonbee.language import tr, tr_as, with_full_stop
from dragonbee.session.sharing import holds_code, read_code
from dragonbee.text import capitalised
from dragonbee.ui.app import DragonbeeApp
from dragonbee.ui.dialogs import Dialog
from dragonbee.ui.shell.inputs import MAX_PASTE
from dragonbee.ui.widgets import styles
from dragonbee.ui.widgets.buttons import Buttons
from dragonbee.ui.widgets.field import Field
from dragonbee.ui.widgets.text import Words


def _as_sentence(cause: str) -> str:
    return with_full_stop(capitalised(cause))


class CodeDialog(Dialog[None]):
    """A refusal keeps the text, since some terminals press Enter after each line of a paste."""

    CSS_PATH = styles(__file__, "friends.tcss")

    app = getters.app(DragonbeeApp)

    def __init__(self) -> None:
        super().__init__(tr("Race a friend"))
        self.field = Field("", MAX_PASTE, placeholder="DB1-...-END")
        self._refusal = Words(classes="refusal")

    def contents(self) -> ComposeResult:
        yield Words(
            tr("Paste your friend's code, or their whole message. Share gives one after a win."),
            classes="lead",
        )
        yield from (
            self.field,
            self._refusal,
            Buttons((tr_as("verb", "Race"), "accept"), (tr("Cancel"), "back")),
        )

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
            self._refusal.update(_as_sentence(error.cause))
        else:
            self.app.play(self.app.player.race(played))

    def action_back(self) -> None:
        self.close(None)
