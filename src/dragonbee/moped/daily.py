"""Moped's level for each date. It may never change, since a date names its field for good."""

from datetime import date

from dragonbee.core.deal_numbers import RHYTHM_BEGINS

_WEEK = (1, 2, 2, 3, 3, 4, 5)
"""From Monday."""


def daily_level(day: date) -> int:
    return _WEEK[day.weekday()] if day >= RHYTHM_BEGINS else 1
