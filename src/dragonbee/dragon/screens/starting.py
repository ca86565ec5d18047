"""Deals a new game of Dragon, and starts it."""

from datetime import UTC, datetime
from typing import Any

from dragonbee.dragon import dealing
from dragonbee.dragon.game import GRADES, Deal, DragonGame
from dragonbee.dragon.layout import DRAGON, Layout
from dragonbee.dragon.library.finding import named_layout
from dragonbee.dragon.settings import DIFFICULTY, LAYOUT, PURIST
from dragonbee.errors import DragonbeeError
from dragonbee.play.numbers import daily_deal
from dragonbee.storage.settings import Settings
from dragonbee.ui import routes
from dragonbee.ui.app import DragonbeeApp


def todays_number() -> int:
    return daily_deal(datetime.now(UTC).date())


def is_todays(game: Any) -> bool:
    deal = game.deal
    return bool((deal.number, deal.checked, deal.board.layout.shape) == (todays_number(), True, DRAGON.shape))


def play_todays(app: DragonbeeApp) -> None:
    """Continues it if it is half played."""
    app.close_all()
    if saved := app.saves.half_played("dragon", is_todays):
        routes.resume(app, saved)
    else:
        start_new(app, DRAGON, todays_number())


def start_asked(app: DragonbeeApp, **options: Any) -> None:
    """As the command line asks."""
    number, layout = options.get("number"), options.get("layout")
    if number == todays_number() and layout == DRAGON and not options.get("difficulty"):
        play_todays(app)
    else:
        start_new(app, **options)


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
    asked = difficulty or (app.settings[DIFFICULTY] if number is None else "")
    if asked in GRADES and deal.grade not in (asked, ""):
        app.notice(
            f"No {asked} deal turned up on the {deal.board.layout.name} layout. This one is {deal.grade}."
        )


def _deal(settings: Settings, layout: Layout, number: int | None, difficulty: str | None) -> Deal:
    if number is None and difficulty is None:
        if settings[PURIST]:
            return dealing.unchecked_deal(layout, routes.random_number())
        difficulty = settings[DIFFICULTY]
    number = number or routes.random_number()
    if difficulty in GRADES:
        return dealing.deal_of_grade(layout, difficulty, number)
    return dealing.deal(layout, number)
