"""The ways from one part of the program to another. A page is imported when it is first opened."""

from datetime import date
from pkgutil import resolve_name
from typing import Any

from dragonbee.core.deal_numbers import daily_deal
from dragonbee.core.racing import Rival
from dragonbee.core.records import Game, keeper_of
from dragonbee.storage.days import day_of
from dragonbee.storage.savefile import SavedGame
from dragonbee.ui.app import DragonbeeApp
from dragonbee.ui.game_screens import screens_of
from dragonbee.ui.shell.page import Page

PAGES = {
    "home": "dragonbee.ui.home:HomePage",
    "daily": "dragonbee.ui.daily.page:DailyPage",
    "settings": "dragonbee.ui.settings:SettingsPage",
    "saved_games": "dragonbee.ui.records.saves:SavesPage",
    "hiscores": "dragonbee.ui.records.hiscores:HiscoresPage",
}

_KEPT = "Your unfinished game is kept in Saved games."


def page(name: str, *args: object) -> Page[None]:
    made: Page[None] = resolve_name(PAGES[name])(*args)
    return made


def start(app: DragonbeeApp, game: Game, rival: Rival | None = None, **options: Any) -> None:
    """Closes every page, and plays a new game in a save of its own."""
    app.close_all()
    if app.saves.keeps_another(game.kind):
        app.notice(_KEPT)
    autosave = app.saves.begin(app.scores.as_dealt(game), rival=rival)
    app.open(screens_of(game.kind).page(autosave.game, autosave, **options))
    app.tell_storage_notices()


def resume(app: DragonbeeApp, saved: SavedGame) -> None:
    """Continues a game of any kind. One that is over is replayed, unless its result is still to answer."""
    if saved.game.finished and not app.saves.result_waits(saved):
        if not app.pages:
            home(app)
        replay(app, saved.game)
        return
    app.close_all()
    if app.saves.keeps_another(saved.game.kind, saved):
        app.notice(_KEPT)
    autosave = app.saves.resume(saved)
    app.open(screens_of(saved.game.kind).page(autosave.game, autosave))
    app.tell_storage_notices()


def daily(app: DragonbeeApp, kind: str, day: date) -> None:
    """Plays that day's deal, or continues it if it is half played."""
    if saved := app.saves.half_played(kind, lambda game: day_of(game) == day):
        resume(app, saved)
    else:
        start(app, keeper_of(kind).daily_game(daily_deal(day), app.settings))


def home(app: DragonbeeApp) -> None:
    # A game must be saved and closed before the home screen can offer to continue it.
    app.close_all()
    app.open(page("home"))
    app.tell_storage_notices()


def calendar(app: DragonbeeApp) -> None:
    app.open(page("daily"))


def settings(app: DragonbeeApp) -> None:
    app.open(page("settings"))


def saved_games(app: DragonbeeApp) -> None:
    app.open(page("saved_games"))


def hiscores(app: DragonbeeApp, game: Game | None = None) -> None:
    """Opens at the table that the game belongs to, if it belongs to one."""
    app.open(page("hiscores", game))


def replay(app: DragonbeeApp, game: Game) -> None:
    app.open(screens_of(game.kind).replay(game))


def friends(name: str, *args: object) -> Any:
    """Calls one of `ui.friends.routes`, which no start should pay for."""
    return resolve_name(f"dragonbee.ui.friends.routes:{name}")(*args)


def rules(app: DragonbeeApp, kind: str) -> None:
    if leaves := screens_of(kind).rules():
        app.open(leaves)
