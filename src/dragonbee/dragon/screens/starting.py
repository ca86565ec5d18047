"""Deals a new game of Dragon, and starts it."""

from typing import Any

from dragonbee.dragon.game import DragonGame
from dragonbee.dragon.layout import Layout
from dragonbee.dragon.new_deal import Chosen, asks_for_todays, choose_deal
from dragonbee.storage.days import today
from dragonbee.ui import routes
from dragonbee.ui.app import DragonbeeApp


def play_todays(app: DragonbeeApp) -> None:
    """Continues it if it is half played."""
    app.close_all()
    routes.daily(app, "dragon", today())


def start_asked(app: DragonbeeApp, chosen: Chosen | None, **options: Any) -> None:
    """As the command line asks. `chosen` is its deal, if that has been dealt already."""
    if asks_for_todays(**options):
        play_todays(app)
    elif chosen:
        _start(app, chosen, options.get("difficulty"))
    else:
        start_new(app, **options)


def start_new(
    app: DragonbeeApp, layout: Layout | None = None, number: int | None = None, difficulty: str | None = None
) -> None:
    _start(app, choose_deal(app.home, app.settings, layout, number, difficulty), difficulty)


def _start(app: DragonbeeApp, chosen: Chosen, difficulty: str | None) -> None:
    deal, trouble, remark = chosen
    if trouble:
        app.notice(trouble, trouble=True)
    routes.start(app, DragonGame.begin(deal), difficulty=difficulty)
    if remark:
        app.notice(remark)
