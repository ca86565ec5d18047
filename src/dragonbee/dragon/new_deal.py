"""Chooses the deal for a new game, from what was asked for and the player's settings."""

from typing import Any, NamedTuple

from dragonbee.core.deal_numbers import daily_deal, random_number
from dragonbee.core.records import Game
from dragonbee.core.settings import Settings
from dragonbee.dragon import dealing
from dragonbee.dragon.game import GRADES, Deal
from dragonbee.dragon.layout import DRAGON, Layout
from dragonbee.dragon.layouts.finding import named_layout
from dragonbee.dragon.settings import DIFFICULTY, LAYOUT, PURIST
from dragonbee.errors import DragonbeeError
from dragonbee.storage.days import day_of, today
from dragonbee.storage.home import Home
from dragonbee.storage.saves import SaveStore
from dragonbee.storage.settings import SettingsStore


class Chosen(NamedTuple):
    deal: Deal
    trouble: str
    """Why it is on another layout, if it is."""
    remark: str
    """That it has another grade, if it has."""


def todays_number() -> int:
    return daily_deal(today())


def is_todays(game: Game) -> bool:
    return day_of(game) == today()


def asks_for_todays(
    layout: Layout | None = None, number: int | None = None, difficulty: str | None = None
) -> bool:
    return number == todays_number() and layout == DRAGON and not difficulty


def choose_deal(
    home: Home,
    settings: Settings,
    layout: Layout | None = None,
    number: int | None = None,
    difficulty: str | None = None,
) -> Chosen:
    """Whatever is not given follows the settings."""
    trouble = remark = ""
    try:
        deal = _deal(settings, layout or named_layout(home, settings[LAYOUT]), number, difficulty)
    except DragonbeeError as error:
        trouble = f"Playing the dragon layout instead: {error}"
        deal = _deal(settings, DRAGON, number, difficulty)
    asked = difficulty or (settings[DIFFICULTY] if number is None else "")
    if asked in GRADES and deal.grade not in (asked, ""):
        remark = (
            f"No {asked} deal turned up on the {deal.board.layout.name} layout. This one is {deal.grade}."
        )
    return Chosen(deal, trouble, remark)


def first_deal(home: Home, **options: Any) -> Chosen | None:
    """For the command line's options, unless they may continue a game. It changes no file."""
    if asks_for_todays(**options) if options else SaveStore(home, repairs=False).to_continue("dragon"):
        return None
    return choose_deal(home, SettingsStore(home).settings, **options)


def _deal(settings: Settings, layout: Layout, number: int | None, difficulty: str | None) -> Deal:
    if number is None and difficulty is None:
        if settings[PURIST]:
            return dealing.unchecked_deal(layout, random_number())
        difficulty = settings[DIFFICULTY]
    number = number or random_number()
    if difficulty in GRADES:
        return dealing.deal_of_grade(layout, difficulty, number)
    return dealing.deal(layout, number)
