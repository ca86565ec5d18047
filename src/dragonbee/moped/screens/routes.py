"""The ways into the screens of Moped, its run and its match."""

from typing import Any

from dragonbee.moped.game import MopedGame
from dragonbee.moped.run.game import Run
from dragonbee.moped.run.session import RunSession
from dragonbee.moped.session import MopedSession
from dragonbee.moped.settings import LEVEL, OPPONENT
from dragonbee.moped.versus.match import Match
from dragonbee.moped.versus.session import MatchSession
from dragonbee.ui.app import DragonbeeApp, GameScreens
from dragonbee.ui.shell.page import Page


class _ByWayOfTheTitle(GameScreens):
    def enter(self, app: DragonbeeApp, kind: str, **request: Any) -> None:
        """The title and then Options, with any level and rival set. A number or a day skips them."""
        if "number" in request or "day" in request:
            super().enter(app, kind, **request)
        else:
            from dragonbee.moped.screens.title import TitlePage

            presets = {LEVEL.key: request.get("level"), OPPONENT.key: request.get("rival")}
            app.go(TitlePage({name: value for name, value in presets.items() if value}))


class MopedScreens(_ByWayOfTheTitle):
    def page(self, session: MopedSession) -> Page[None]:
        from dragonbee.moped.screens.page import MopedPage

        return MopedPage(session)

    def replay(self, game: MopedGame) -> Page[None]:
        from dragonbee.moped.screens.replay import MopedReplay

        return MopedReplay(game, [game])

    def rules(self) -> Page[None]:
        from dragonbee.moped.screens.rules import rules_page

        return rules_page()


class RunScreens(GameScreens):
    def page(self, session: RunSession) -> Page[None]:
        from dragonbee.moped.screens.run.page import RunPage

        return RunPage(session)

    def replay(self, game: Run) -> Page[None]:
        from dragonbee.moped.screens.run.replay import RunReplay

        return RunReplay(game)

    def rules(self) -> Page[None]:
        return MopedScreens().rules()


class MatchScreens(_ByWayOfTheTitle):
    def page(self, session: MatchSession) -> Page[None]:
        from dragonbee.moped.screens.versus.page import MatchPage

        return MatchPage(session)

    def replay(self, game: Match) -> Page[None]:
        from dragonbee.moped.screens.versus.replay import MatchReplay

        return MatchReplay(game)

    def rules(self) -> Page[None]:
        from dragonbee.moped.screens.versus.rules import rules_page

        return rules_page()
