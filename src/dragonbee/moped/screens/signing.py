"""What a level's result and a run's finale share: a name for the hiscores, and the ways on from there."""

from textual.widget import Widget

from dragonbee.core.records import Game
from dragonbee.moped.screens.options import show_options
from dragonbee.storage.hiscores import Entry
from dragonbee.ui import routes
from dragonbee.ui.app import DragonbeeApp
from dragonbee.ui.game_page import result_answered, share_result
from dragonbee.ui.records.name_entry import NameEntry
from dragonbee.ui.widgets.text import Words


class Signing:
    def __init__(self, app: DragonbeeApp, entry: Entry | None) -> None:
        self._app = app
        self.name_entry = NameEntry(entry, app.settings.name) if entry else None
        self._place = f"Hiscore place {entry and app.scores.place(entry)}"
        self._place_line = Words(
            self._place + ("" if app.look.touch else ". Enter when done."), classes="muted"
        )
        self.widgets: list[Widget] = [self.name_entry, self._place_line] if self.name_entry else []

    def sign(self) -> None:
        if self.name_entry:
            self.name_entry.sign(self._app)

    def submit(self) -> None:
        assert self.name_entry
        self.sign()
        result_answered(self._app)
        self._place_line.update(f"{self._place}: {self.name_entry.entry.name}")

    def share(self) -> None:
        self.sign()
        share_result(self._app)

    def to_hiscores(self, game: Game) -> None:
        self.sign()
        result_answered(self._app)
        self._app.open(routes.page("hiscores", game, self.name_entry.entry if self.name_entry else None))

    def to_options(self) -> None:
        result_answered(self._app)
        show_options(self._app)
