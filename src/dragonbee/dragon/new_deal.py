"""Chooses the deal for a new game, from what was asked for and the player's settings."""

from dragonbee.core.settings import Settings
from dragonbee.dragon import dealing
from dragonbee.dragon.game import Deal
from dragonbee.dragon.layout import DRAGON, Layout
from dragonbee.dragon.layouts.finding import named_layout
from dragonbee.dragon.settings import DEAL_KIND, DIFFICULTY, LAYOUT
from dragonbee.errors import DragonbeeError
from dragonbee.session.chance import random_number
from dragonbee.session.services import Notice
from dragonbee.storage.home import Home


def choose_deal(
    home: Home,
    settings: Settings,
    layout: Layout | None = None,
    number: int | None = None,
    difficulty: str | None = None,
    deal_kind: str | None = None,
) -> tuple[Deal, list[Notice]]:
    """Whatever is not given follows the settings. The notices say where the deal differs from that."""
    notices = []
    if number is None and difficulty is None:
        deal_kind, difficulty = deal_kind or settings[DEAL_KIND], settings[DIFFICULTY]
    try:
        deal = _deal(deal_kind, layout or named_layout(home, settings[LAYOUT]), number, difficulty)
    except DragonbeeError as error:
        notices.append(Notice(f"Playing the dragon layout instead: {error}", trouble=True))
        deal = _deal(deal_kind, DRAGON, number, difficulty)
    return deal, notices


def _deal(kind: str | None, layout: Layout, number: int | None, difficulty: str | None) -> Deal:
    number = number or random_number()
    if kind == "unchecked":
        return dealing.unchecked_deal(layout, number)
    if difficulty and dealing.gives(layout, difficulty):
        return dealing.deal_of_grade(layout, difficulty, number)
    return dealing.deal(layout, number)
