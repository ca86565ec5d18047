"""The ways from one part of the program to another. Each imports its page only when it is taken."""

from __future__ import annotations

import os
from dataclasses import replace
from importlib import import_module
from typing import TYPE_CHECKING, Any, TypeVar

from dragonbee.play.numbers import daily_deal

if TYPE_CHECKING:
    from dragonbee.storage.autosave import Autosave
    from dragonbee.storage.kinds import Game
    from dragonbee.storage.savefile import SavedGame
    from dragonbee.ui.app import DragonbeeApp

AnyGame = TypeVar("AnyGame", bound=Any)

# Short enough to read out to a friend, and still more than anyone will play.
_RANDOM_DEALS = 999_999


def random_number() -> int:
    return int.from_bytes(os.urandom(4)) % _RANDOM_DEALS + 1


def todays_number() -> int:
    from datetime import UTC, datetime

    return daily_deal(datetime.now(UTC).date())


def begin(app: DragonbeeApp, game: AnyGame) -> tuple[AnyGame, Autosave]:
    """Closes every page and gives a new game its save. The game comes back marked if it is a repeat."""
    from dragonbee.storage.kinds import summary

    app.close_all()
    unfinished = app.saves.unfinished(game.kind)
    if unfinished is not None and summary(unfinished.game).touched and app.saves.retry():
        app.notice("Your unfinished game is kept in Saved games.")
    if hasattr(game, "repeated") and app.scores.played_before(game):
        game = replace(game, repeated=True)
    slot = app.saves.begin(game)
    app.tell_storage_notices()
    return game, slot


def resume(app: DragonbeeApp, saved: SavedGame) -> None:
    """Continues a game of any kind, or replays it if it is over."""
    if saved.game.finished:
        if not app.pages:
            home(app)
        replay(app, saved.game)
        return
    app.close_all()
    slot = app.saves.resume(saved)
    import_module(f"dragonbee.ui.{slot.game.kind}.routes").resume(app, slot)
    app.tell_storage_notices()


def home(app: DragonbeeApp) -> None:
    from dragonbee.ui.home import HomePage

    app.close_all()
    app.open(HomePage(app.saves.unfinished()))
    app.tell_storage_notices()


def moped(
    app: DragonbeeApp, level: int | None = None, number: int | None = None, versus: str | None = None
) -> None:
    from dragonbee.moped.screens.routes import enter

    enter(app, level, number, versus)


def settings(app: DragonbeeApp) -> None:
    from dragonbee.ui.settings import SettingsPage

    app.open(SettingsPage())


def saved_games(app: DragonbeeApp) -> None:
    from dragonbee.ui.records.saves import SavesPage

    app.open(SavesPage())


def hiscores(app: DragonbeeApp, game: Game | None = None) -> None:
    """Opens at the table that the game belongs to, if it belongs to one."""
    from dragonbee.ui.records.hiscores import HiscoresPage

    app.open(HiscoresPage(game))


def replay(app: DragonbeeApp, game: Game) -> None:
    from dragonbee.ui.records.replay import ReplayPage

    app.open(ReplayPage(game))
