"""Dragon's deal for each date. The choice may never change, since a date names its board for good."""

from datetime import date
from typing import NamedTuple

from dragonbee.core.deal_numbers import RHYTHM_BEGINS, daily_deal, day_spelt
from dragonbee.core.game import Daily
from dragonbee.core.settings import Settings
from dragonbee.dragon import dealing
from dragonbee.dragon.built_in_shapes import title_of
from dragonbee.dragon.fair.deals import fair_deal
from dragonbee.dragon.game import GRADES, Deal, DragonGame
from dragonbee.dragon.layout import DRAGON
from dragonbee.dragon.layouts.library import built_in_layout
from dragonbee.dragon.records import DragonRecords, table_for
from dragonbee.language import tr, with_commas

_WEEK = (
    ("easy", "duck quavers umbrella"),
    ("easy", "joystick anchor sailboat"),
    ("normal", "teapot kangaroo bee"),
    ("normal", "cassette floppy"),
    ("normal", "moped locomotive whale"),
    ("hard", "kangaroo bee teapot"),
    ("hard", "dragon crown skull whale"),
)
"""From Monday: the grade, and the layouts that take it in turns, a week each."""


class Pick(NamedTuple):
    layout: str
    number: int
    grade: str = ""
    """Of a fair deal. Before the week had its rhythm, the deals were shuffled."""


def pick(day: date) -> Pick:
    if day < RHYTHM_BEGINS:
        return Pick(DRAGON.name, daily_deal(day))
    grade, names = _WEEK[day.weekday()]
    layouts, week = names.split(), (day - RHYTHM_BEGINS).days // len(_WEEK)
    # Fair numbers take the grades in turn, so one more digit after the date chooses the grade.
    first = daily_deal(day) * 10
    return Pick(layouts[week % len(layouts)], first + (GRADES.index(grade) + 1 - first) % len(GRADES), grade)


def deal_of(day: date) -> Deal:
    name, number, grade = pick(day)
    return (fair_deal if grade else dealing.deal)(built_in_layout(name), number)


class RecordsWithDailies(DragonRecords):
    """Apart from the rest, because the layouts come from files."""

    has_daily = True

    def daily(self, day: date) -> Daily:
        name, number, grade = pick(day)
        title = title_of(name)
        phrase = tr("{layout} layout", layout=title)
        phrase = with_commas(phrase, tr(grade))
        return Daily(
            number, table_for(built_in_layout(name)), phrase, title, {"layout": name, "fair": bool(grade)}
        )

    def daily_game(self, day: date, settings: Settings) -> DragonGame:
        return DragonGame.begin(deal_of(day))

    def day_of(self, game: DragonGame) -> date | None:
        deal = game.deal
        if (day := self.day_numbered(deal.number)) is None:
            return None
        name, number, grade = pick(day)
        if (deal.number, deal.checked, deal.fair) != (number, True, bool(grade)):
            return None
        if deal.board.layout.shape != (layout := built_in_layout(name)).shape:
            return None
        board = fair_deal(layout, number).board if grade else dealing.dealt_board(layout, number)
        return day if deal.board.faces == board.faces else None

    def day_numbered(self, number: int) -> date | None:
        return day_spelt(number) or day_spelt(number // 10)


RECORDS = RecordsWithDailies()
