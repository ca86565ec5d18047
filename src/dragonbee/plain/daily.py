"""The `daily` command of plain play."""

import re
from collections.abc import Callable
from contextlib import suppress
from datetime import date

from dragonbee.core.deal_numbers import FIRST_DAY
from dragonbee.language import listed
from dragonbee.plain.words import RefusedError
from dragonbee.session.daily import daily_kinds, day_name, today
from dragonbee.session.daily_report import Report
from dragonbee.session.player import Player
from dragonbee.text import quoted

DAILY_LESSON = "plays today's deal, or with a date an earlier one; daily alone tells your streaks and medals"


def daily(player: Player, say: Callable[..., None], text: str) -> None:
    kinds = {kind.name: kind for kind in daily_kinds(player.kinds)}
    words = text.lower().replace(",", " ").rstrip(". ").split()
    ways = listed((f"daily {name}" for name in kinds), "or")
    if not words:
        diary, day = player.scores.diary(), today()
        lines = (line for kind in kinds.values() for line in Report.of(kind, diary, day).lines)
        say(f"Today is {day_name(day)}.", *lines, f"Type {ways} to play. For an earlier day, add its number.")
    elif words[0] in kinds:
        player.daily(words[0], _day_in(" ".join(words[1:])))
    else:
        raise RefusedError(f"{quoted(words[0])} has no daily: type {ways}.")


def _day_in(text: str) -> date:
    """A date, or a day of this month."""
    last = today()
    with suppress(ValueError):
        is_number = re.fullmatch("[0-9]{1,2}", text)
        day = last.replace(day=int(text)) if is_number else date.fromisoformat(text) if text else last
        if FIRST_DAY <= day <= last:
            return day
    raise RefusedError(f"{quoted(text)} is not a day that has come: type one such as {last.day} or {last}.")
