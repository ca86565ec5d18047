"""The ways into Dragon's screens."""

from argparse import Namespace
from typing import Any

from dragonbee.dragon.game import DragonGame
from dragonbee.dragon.screens.editor import bookmark
from dragonbee.dragon.session import DragonSession
from dragonbee.dragon.tour.session import TourSession
from dragonbee.storage.home import Home
from dragonbee.ui.app import DragonbeeApp, GameScreens, Start
from dragonbee.ui.game_page import GamePage
from dragonbee.ui.shell.page import Page


class DragonScreens(GameScreens):
    def page(self, session: DragonSession) -> Page[None]:
        if isinstance(session, TourSession):
            from dragonbee.dragon.screens.tour.page import StagePage

            return StagePage(session)
        if session.trial:
            from dragonbee.dragon.screens.editor.opening import trial_page

            return trial_page(session)
        from dragonbee.dragon.screens.page import DragonPage

        return DragonPage(session, lambda page: _show_options(page.app, page))

    def replay(self, game: DragonGame) -> Page[None]:
        from dragonbee.dragon.screens.replay import DragonReplay

        return DragonReplay(game)

    def rules(self) -> Page[None]:
        from dragonbee.dragon.screens.rules import rules_page

        return rules_page()

    def from_home(self, app: DragonbeeApp, kind: str) -> None:
        _show_options(app)

    def reopen(self, app: DragonbeeApp) -> bool:
        if not (page := bookmark.read(app)):
            return False
        if page == bookmark.TRIAL and (saved := app.player.saves.to_continue("dragon")) and saved.trial:
            app.resume(saved)
        else:
            from dragonbee.dragon.screens.editor.opening import edit

            edit(app)
        return True

    def own_command(self, args: Namespace, home: Home) -> Start:
        from dragonbee.dragon.screens.editor.opening import first_page

        return first_page(args, home)


def _show_options(app: DragonbeeApp, over: GamePage[Any] | None = None) -> None:
    from dragonbee.dragon.screens.options import DragonOptions

    app.open(DragonOptions(over))
