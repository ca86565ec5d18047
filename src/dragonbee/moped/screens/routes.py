"""The ways into and around Moped. Each imports its page only when it is taken."""

from __future__ import annotations

from typing import TYPE_CHECKING

from dragonbee.moped.game import MopedGame
from dragonbee.ui import routes

if TYPE_CHECKING:
    from dragonbee.storage.autosave import Autosave
    from dragonbee.ui.app import DragonbeeApp


def enter(
    app: DragonbeeApp, level: int | None = None, number: int | None = None, versus: str | None = None
) -> None:
    """The title and then Options, with the level and rival set if given. A number goes straight to play."""
    if number is not None:
        start(app, level or app.settings.moped_level, number, versus)
        return
    from dragonbee.moped.screens.title import TitlePage

    presets = {"moped_level": level, "moped_opponent": versus}
    app.go(TitlePage({name: value for name, value in presets.items() if value}))


def options(app: DragonbeeApp) -> None:
    from dragonbee.moped.screens.options import OptionsPage

    # A game must be saved and closed before Options can offer to continue it.
    app.close_all()
    app.open(OptionsPage())
    app.tell_storage_notices()


def rules(app: DragonbeeApp) -> None:
    from dragonbee.moped.screens.rules_page import RulesPage

    app.open(RulesPage())


def start(app: DragonbeeApp, level: int, number: int | None = None, rival: str | None = None) -> None:
    """A new game, on a random deal unless given a number. A rival is `human` or `computer`."""
    number = number or routes.random_number()
    if rival:
        from dragonbee.moped.screens.versus.routes import start as start_match

        start_match(app, level, number, rival)
    else:
        _play(app, *routes.begin(app, MopedGame.begin(level, number, app.settings.moped_strict)))


def resume(app: DragonbeeApp, slot: Autosave) -> None:
    assert isinstance(slot.game, MopedGame)
    _play(app, slot.game, slot)


def _play(app: DragonbeeApp, game: MopedGame, slot: Autosave) -> None:
    from dragonbee.moped.screens.model import MopedModel
    from dragonbee.moped.screens.page import MopedPage

    app.open(MopedPage(MopedModel(game), slot))
