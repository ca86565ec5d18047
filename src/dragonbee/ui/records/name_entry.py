"""The name for a hiscore."""

from typing import cast

from textual.app import ComposeResult
from textual.containers import Horizontal

from dragonbee.core.settings import MAX_PLAYER_NAME
from dragonbee.storage.hiscores import Entry
from dragonbee.text import plain
from dragonbee.ui.app import DragonbeeApp
from dragonbee.ui.shell.view import Host
from dragonbee.ui.widgets.field import Field
from dragonbee.ui.widgets.text import Words


class NameEntry(Horizontal):
    """The win is already entered under the last name used, so that nothing that follows can lose it."""

    def __init__(self, entry: Entry, suggestion: str) -> None:
        super().__init__()
        self.entry, self.field = entry, Field(suggestion, MAX_PLAYER_NAME)
        if cast("Host", self.app).look.touch:
            self.field.placeholder = "Tap to type"

    def compose(self) -> ComposeResult:
        yield Words("Your name")
        yield self.field

    def sign(self, app: DragonbeeApp) -> None:
        """Puts the name as it stands on the entry. Safe to repeat."""
        name = plain(self.field.value)
        if name and name != self.entry.name:
            self.entry = app.scores.rename(self.entry, name)
            app.change_settings(name=name)
            app.tell_storage_notices()
