"""A game on the draft, whose ways out lead back to the editor."""

from collections.abc import Callable, Sequence

from dragonbee.dragon.dealing import deal
from dragonbee.dragon.game import DragonGame
from dragonbee.dragon.layout import Layout
from dragonbee.dragon.screens.model import DragonModel
from dragonbee.dragon.screens.page import DragonPage
from dragonbee.storage.kinds import summary
from dragonbee.ui import routes
from dragonbee.ui.app import DragonbeeApp
from dragonbee.ui.widgets.bars import Hint
from dragonbee.ui.widgets.item import Item

_BACK = "Back to the editor"


def play(app: DragonbeeApp, layout: Layout, back: Callable[[], object]) -> None:
    """Raises if no deal can clear the layout."""
    game = DragonGame.begin(deal(layout, routes.random_number()))
    app.close_all()
    app.open(TrialPage(app, game, back))


class TrialPage(DragonPage):
    def __init__(self, app: DragonbeeApp, game: DragonGame, back: Callable[[], object]) -> None:
        autosave = app.saves.begin(game, takes_over=False)
        super().__init__(DragonModel(game, autosave.seconds, autosave.cursor), autosave)
        self._back = back

    def commands(self) -> Sequence[Item]:
        return [Item(_BACK, self._leave), *super().commands()]

    def offer(
        self, heading: str, items: Sequence[Item], text: str = "", unasked: bool = False, typing: bool = False
    ) -> None:
        if self.model.game.finished:
            others = (item for item in items if item.key != "back" and item.label != _BACK)
            items = [Item(_BACK, self._leave, key="back"), *others]
        super().offer(heading, items, text, unasked, typing)

    def save(self) -> None:
        # A mere look at the deal must not become the game to continue.
        if summary(self.model.game).touched:
            super().save()

    def start_new(self) -> None:
        play(self.app, self.model.board.layout, self._back)

    def action_back(self) -> None:
        if self.model.selected is None:
            self._leave()
        self.model.selected = None

    def _hints(self) -> list[Hint]:
        others = (hint for hint in super()._hints() if isinstance(hint, str) and hint != "quit")
        return [*others, ("back", "Editor")]

    def _leave(self) -> None:
        self.autosave.abandon()
        self._back()
