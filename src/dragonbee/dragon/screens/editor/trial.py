"""A game on the draft, whose ways out lead back to the editor."""

from collections.abc import Callable, Sequence
from typing import Any

from dragonbee.dragon.dealing import deal
from dragonbee.dragon.game import DragonGame
from dragonbee.dragon.layout import Layout
from dragonbee.dragon.screens.editor import bookmark
from dragonbee.dragon.screens.page import DragonPage
from dragonbee.dragon.session import DragonSession
from dragonbee.language import later, tr
from dragonbee.session.chance import random_number
from dragonbee.session.events import Act
from dragonbee.ui.app import DragonbeeApp
from dragonbee.ui.widgets.bars import Hint
from dragonbee.ui.widgets.item import Item


def play(app: DragonbeeApp, layout: Layout, back: Callable[[], object]) -> None:
    """Raises if no deal can clear the layout."""
    game = DragonGame.begin(deal(layout, random_number()))
    session = app.player.try_out(game)
    assert isinstance(session, DragonSession)
    app.go(TrialPage(session, back))


class TrialPage(DragonPage):
    way_out = later("Editor")

    def __init__(self, session: DragonSession, back: Callable[[], object]) -> None:
        super().__init__(session)
        self._back = back

    def on_mount(self) -> None:
        bookmark.place(self.app, bookmark.TRIAL)

    def leaving(self) -> None:
        super().leaving()
        bookmark.lift(self.app)

    def places(self) -> Sequence[Item]:
        return [Item(tr("Back to the editor"), self.go_back)]

    def deal_another(self, **changes: Any) -> None:
        play(self.app, self.model.board.layout, self._back)

    def go_back(self) -> None:
        self.session.do(Act.LEAVE, confirmed=True)
        self._back()

    def _hints(self) -> list[Hint]:
        hints = [hint for hint in super()._hints() if hint != "quit"]
        return hints if self.model.labels else [*hints, ("back", tr(self.way_out))]
