"""The ways into a match's screens."""

from typing import Any

from dragonbee.moped.versus.match import Match
from dragonbee.storage.autosave import Autosave
from dragonbee.ui.app import DragonbeeApp
from dragonbee.ui.game_screens import GameScreens, screens_of
from dragonbee.ui.shell.page import Page


class MatchScreens(GameScreens[Match]):
    def enter(self, app: DragonbeeApp, **options: Any) -> None:
        screens_of("moped").enter(app, **{"versus": "human", **options})

    def page(self, game: Match, autosave: Autosave, **options: Any) -> Page[None]:
        """A match under way comes back paused, so that nobody loses seconds finding their keys."""
        from dragonbee.moped.screens.versus.model import MatchModel
        from dragonbee.moped.screens.versus.page import MatchPage

        model = MatchModel(game)
        model.paused = (game.shots > 0 or game.seconds > 0) and not game.finished
        return MatchPage(model, autosave, **options)

    def replay(self, game: Match) -> Page[None]:
        from dragonbee.moped.screens.versus.replay import MatchReplay

        return MatchReplay(game)

    def rules(self) -> Page[None]:
        from dragonbee.moped.screens.versus.rules import rules_page

        return rules_page()


SCREENS = MatchScreens()
