"""The ways into Dragon's screens."""

from collections.abc import Callable, Sequence
from typing import Any

from dragonbee.dragon.game import DragonGame
from dragonbee.storage.autosave import Autosave
from dragonbee.ui import routes
from dragonbee.ui.app import DragonbeeApp
from dragonbee.ui.game_screens import GameScreens
from dragonbee.ui.shell.page import Page
from dragonbee.ui.widgets.item import Item


class DragonScreens(GameScreens[DragonGame]):
    def enter(self, app: DragonbeeApp, dealing: Callable[[], Any] = lambda: None, **options: Any) -> None:
        """With no options it continues the unfinished game, if there is one. `dealing` is the head start."""
        chosen = dealing()
        if not options and (saved := app.saves.to_continue("dragon")):
            routes.resume(app, saved)
        else:
            from dragonbee.dragon.screens.starting import start_asked

            start_asked(app, chosen, **options)

    def page(self, game: DragonGame, autosave: Autosave, **options: Any) -> Page[None]:
        from dragonbee.dragon.screens.model import DragonModel
        from dragonbee.dragon.screens.page import DragonPage

        return DragonPage(DragonModel(game, autosave.seconds, autosave.cursor), autosave, **options)

    def replay(self, game: DragonGame) -> Page[None]:
        from dragonbee.dragon.screens.replay import DragonReplay

        return DragonReplay(game)

    def rules(self) -> Page[None]:
        from dragonbee.dragon.screens.rules import rules_page

        return rules_page()

    def home_items(self, app: DragonbeeApp) -> Sequence[Item]:
        def choose() -> None:
            from dragonbee.dragon.screens.chooser import Chooser

            app.open(Chooser())

        return [Item("Layouts and deals", choose, note="Dragon in other shapes, or by number.")]


SCREENS = DragonScreens()
