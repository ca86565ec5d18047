"""The name for a hiscore."""

from typing import Any

from textual import getters
from textual.app import ComposeResult
from textual.containers import Horizontal

from dragonbee.core.settings import MAX_PLAYER_NAME
from dragonbee.session.session import Session
from dragonbee.text import plain
from dragonbee.ui.app import DragonbeeApp
from dragonbee.ui.widgets.field import Field
from dragonbee.ui.widgets.text import Words


class NameEntry(Horizontal):
    """The win is already entered under the last name used, so that nothing that follows can lose it."""

    app = getters.app(DragonbeeApp)

    def __init__(self, session: Session[Any]) -> None:
        super().__init__()
        self._session, self.field = session, Field(self.app.settings.name, MAX_PLAYER_NAME)
        if self.app.look.touch:
            self.field.placeholder = "Tap to type"

    def compose(self) -> ComposeResult:
        yield Words("Your name")
        yield self.field

    def sign(self) -> None:
        """Puts the name as it stands on the entry. Safe to repeat."""
        if name := plain(self.field.value):
            self._session.sign(name)
            self.app.follow_player()
