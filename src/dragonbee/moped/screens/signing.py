"""What a level's result and a run's finale share: a name for the hiscores, and the ways on from there."""

from typing import Any

from textual.widget import Widget

from dragonbee.core.ranking import Entry
from dragonbee.moped.screens.options import show_options
from dragonbee.ui import routes
from dragonbee.ui.game_page import GamePage
from dragonbee.ui.records.name_entry import NameEntry
from dragonbee.ui.widgets.text import Words


class Signing:
    def __init__(self, page: GamePage[Any]) -> None:
        self._page, self._app, self._session = page, page.app, page.session
        self.name_entry = NameEntry(self._session) if self.entry else None
        self._place = f"Hiscore place {self._session.result and self._session.result.place}"
        self._place_line = Words(
            self._place + ("" if self._app.look.touch else ". Enter when done."), classes="muted"
        )
        self.widgets: list[Widget] = [self.name_entry, self._place_line] if self.name_entry else []

    @property
    def entry(self) -> Entry | None:
        return self._session.result.entry if self._session.result else None

    def sign(self) -> None:
        if self.name_entry:
            self.name_entry.sign()

    def submit(self) -> None:
        self.sign()
        self._session.result_seen()
        self._place_line.update(f"{self._place}: {self.entry and self.entry.name}")

    def share(self) -> None:
        self.sign()
        self._page.share()

    def deal_another(self, **changes: Any) -> None:
        self.sign()
        self._page.leave_for(lambda: self._page.deal_another(**changes))

    def to_hiscores(self) -> None:
        self.sign()
        self._session.result_seen()
        routes.hiscores(self._app, self._session.game, self.entry)

    def to_options(self) -> None:
        self._session.result_seen()
        show_options(self._app)
