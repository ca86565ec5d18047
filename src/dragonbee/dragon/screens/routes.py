"""The ways into Dragon's screens."""

from argparse import Namespace
from collections.abc import Sequence
from functools import partial

from dragonbee.dragon.game import DragonGame
from dragonbee.dragon.session import DragonSession
from dragonbee.storage.home import Home
from dragonbee.ui.app import DragonbeeApp, GameScreens, Start
from dragonbee.ui.shell.page import Page
from dragonbee.ui.widgets.item import Item


class DragonScreens(GameScreens):
    def page(self, session: DragonSession) -> Page[None]:
        from dragonbee.dragon.screens.page import DragonPage

        return DragonPage(session, _choose)

    def replay(self, game: DragonGame) -> Page[None]:
        from dragonbee.dragon.screens.replay import DragonReplay

        return DragonReplay(game)

    def rules(self) -> Page[None]:
        from dragonbee.dragon.screens.rules import rules_page

        return rules_page()

    def home_items(self, app: DragonbeeApp) -> Sequence[Item]:
        return [
            Item("Layouts and deals", partial(_choose, app), note="Dragon in other shapes, or by number.")
        ]

    def own_command(self, args: Namespace, home: Home) -> Start:
        from dragonbee.dragon.screens.editor.opening import first_page

        return first_page(args, home)


def _choose(app: DragonbeeApp) -> None:
    from dragonbee.dragon.screens.chooser import Chooser

    app.open(Chooser())
