"""The ways into a run's screens."""

from typing import Any

from dragonbee.moped.run.game import Run
from dragonbee.moped.screens.starting import start_run
from dragonbee.storage.autosave import Autosave
from dragonbee.ui import routes
from dragonbee.ui.app import DragonbeeApp
from dragonbee.ui.game_screens import GameScreens, screens_of
from dragonbee.ui.shell.page import Page


class RunScreens(GameScreens[Run]):
    def enter(self, app: DragonbeeApp, **options: Any) -> None:
        """With no number it continues the unfinished run, if there is one."""
        if "number" not in options and (saved := app.saves.to_continue("run")):
            routes.resume(app, saved)
        else:
            start_run(app, options.get("number"))

    def page(self, game: Run, autosave: Autosave, **options: Any) -> Page[None]:
        from dragonbee.moped.screens.run.page import RunPage

        return RunPage(game, autosave)

    def replay(self, game: Run) -> Page[None]:
        from dragonbee.moped.screens.run.replay import RunReplay

        return RunReplay(game)

    def rules(self) -> Page[None] | None:
        return screens_of("moped").rules()


SCREENS = RunScreens()
