"""Deal numbers."""

from datetime import date

MAX_DEAL = 4_294_967_295
FIRST_DAY = date(1970, 1, 1)
"""Of the dailies. It is where a clock with a flat battery starts."""
RHYTHM_BEGINS = date(2027, 1, 1)
"""From this day the dailies are easiest on Monday and hardest on Sunday."""


def daily_deal(day: date) -> int:
    """The day's deal for everyone. It spells the date, so that a hiscore shows which day it was."""
    return day.year * 10_000 + day.month * 100 + day.day


def day_spelt(number: int) -> date | None:
    """The day whose deal has this number, if any."""
    if number < daily_deal(FIRST_DAY):
        return None
    try:
        return date(number // 10_000, number // 100 % 100, number % 100)
    except ValueError:
        return None
