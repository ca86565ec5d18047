"""The ways into Moped's screens."""

from typing import Any

from dragonbee.core.deal_numbers import daily_deal
from dragonbee.moped.field import DAILY_LEVEL
from dragonbee.moped.game import MopedGame
from dragonbee.moped.screens.starting import start_new
from dragonbee.moped.settings import LEVEL, OPPONENT
from dragonbee.storage.autosave import Autosave
from dragonbee.storage.days import today
from dragonbee.ui import routes
from dragonbee.ui.app import DragonbeeApp
from dragonbee.ui.game_screens import GameScreens, screens_of
from dragonbee.ui.shell.page import Page


class MopedScreens(GameScreens[MopedGame]):
    def enter(self, app: DragonbeeApp, **options: Any) -> None:
        """The title and then Options, with any level and rival set. A number goes straight to play."""
        level, versus = options.get("level"), options.get("versus")
        if options.pop("run", False):
            screens_of("run").enter(app, **options)
        elif (options.get("number"), level, versus) == (daily_deal(today()), DAILY_LEVEL, None):
            routes.daily(app, "moped", today())
        elif "number" in options:
            start_new(app, level or app.settings[LEVEL], options["number"], versus)
        else:
            from dragonbee.moped.screens.title import TitlePage

            presets = {LEVEL.key: level, OPPONENT.key: versus}
            app.go(TitlePage({name: value for name, value in presets.items() if value}))

    def page(self, game: MopedGame, autosave: Autosave, **options: Any) -> Page[None]:
        from dragonbee.moped.screens.page import MopedPage

        return MopedPage(game, autosave)

    def replay(self, game: MopedGame) -> Page[None]:
        from dragonbee.moped.screens.replay import MopedReplay

        return MopedReplay(game, [game])

    def rules(self) -> Page[None]:
        from dragonbee.moped.screens.rules import rules_page

        return rules_page()


SCREENS = MopedScreens()
