"""Deals a new game of Dragon, and starts it."""

from dragonbee.dragon import dealing
from dragonbee.dragon.game import GRADES, Deal, DragonGame
from dragonbee.dragon.layout import DRAGON, Layout
from dragonbee.dragon.library.finding import named_layout
from dragonbee.dragon.settings import DIFFICULTY, LAYOUT, PURIST
from dragonbee.errors import DragonbeeError
from dragonbee.storage.settings import Settings
from dragonbee.ui import routes
from dragonbee.ui.app import DragonbeeApp


def start_new(
    app: DragonbeeApp, layout: Layout | None = None, number: int | None = None, difficulty: str | None = None
) -> None:
    """Whatever is not given follows the settings."""
    try:
        deal = _deal(app.settings, layout or named_layout(app.home, app.settings[LAYOUT]), number, difficulty)
    except DragonbeeError as error:
        app.notice(f"Playing the dragon layout instead: {error}", trouble=True)
        deal = _deal(app.settings, DRAGON, number, difficulty)
    routes.start(app, DragonGame.begin(deal), difficulty=difficulty)


def _deal(settings: Settings, layout: Layout, number: int | None, difficulty: str | None) -> Deal:
    if number is None and difficulty is None:
        if settings[PURIST]:
            return dealing.unchecked_deal(layout, routes.random_number())
        difficulty = settings[DIFFICULTY]
    number = number or routes.random_number()
    if difficulty in GRADES:
        return dealing.deal_of_grade(layout, difficulty, number)
    return dealing.deal(layout, number)
