"""The ways into a game of Dragon."""

from __future__ import annotations

from typing import TYPE_CHECKING, cast

from dragonbee.dragon.game import GRADES, Deal, DragonGame
from dragonbee.dragon.layout import DRAGON, Layout
from dragonbee.errors import DragonbeeError
from dragonbee.ui import routes

if TYPE_CHECKING:
    from dragonbee.storage.autosave import Autosave
    from dragonbee.ui.app import DragonbeeApp


def enter(app: DragonbeeApp) -> None:
    """Continues the unfinished game, or else deals one."""
    if saved := app.saves.unfinished("dragon"):
        routes.resume(app, saved)
    else:
        start_new(app)


def start_new(
    app: DragonbeeApp, layout: Layout | None = None, number: int | None = None, difficulty: str | None = None
) -> None:
    """Whatever is not given follows the settings."""
    try:
        deal = _deal(app, layout or _preferred_layout(app), number, difficulty)
    except DragonbeeError as error:
        app.notice(f"Playing the dragon layout instead: {error}", trouble=True)
        deal = _deal(app, DRAGON, number, difficulty)
    start(app, deal, difficulty)


def start(app: DragonbeeApp, deal: Deal, difficulty: str | None = None) -> None:
    _, slot = routes.begin(app, DragonGame.begin(deal))
    resume(app, slot, difficulty)


def resume(app: DragonbeeApp, slot: Autosave, difficulty: str | None = None) -> None:
    from dragonbee.dragon.screens.model import DragonModel
    from dragonbee.dragon.screens.page import DragonPage

    model = DragonModel(cast("DragonGame", slot.game), slot.seconds, slot.cursor)
    app.open(DragonPage(model, slot, difficulty))


def choose(app: DragonbeeApp) -> None:
    """Lets the player pick the layout and the deal of a new game."""
    from dragonbee.dragon.screens.chooser import Chooser

    app.open(Chooser())


def _preferred_layout(app: DragonbeeApp) -> Layout:
    from dragonbee.dragon.library.finding import named_layout

    return named_layout(app.home, app.settings.layout)


def _deal(app: DragonbeeApp, layout: Layout, number: int | None, difficulty: str | None) -> Deal:
    from dragonbee.dragon import dealing

    if number is None and difficulty is None:
        if app.settings.purist:
            return dealing.unchecked_deal(layout, routes.random_number())
        difficulty = app.settings.difficulty
    number = number or routes.random_number()
    if difficulty in GRADES:
        return dealing.deal_of_grade(layout, difficulty, number)
    return dealing.deal(layout, number)
