"""The `daily` command of plain play."""

import re
from collections.abc import Callable
from contextlib import suppress
from datetime import date

from dragonbee.core.deal_numbers import FIRST_DAY
from dragonbee.language import later, listed, tr
from dragonbee.plain.words import RefusedError, narrowed
from dragonbee.session.daily import daily_kinds, day_name, today
from dragonbee.session.daily_report import DailyReport
from dragonbee.session.player import Player
from dragonbee.text import quoted

DAILY_LESSON = later(
    "plays today's deal, or with a date an earlier one; {cmd_daily} alone tells your streaks and medals"
)


def daily(player: Player, say: Callable[..., None], text: str) -> None:
    kinds = {kind.name: kind for kind in daily_kinds(player.kinds)}
    words = narrowed(text).lower().replace(",", " ").rstrip(". ").split()
    ways = listed((f"daily {name}" for name in kinds), "or")
    if not words:
        diary, day = player.scores.diary(), today()
        lines = (line for kind in kinds.values() for line in DailyReport.of(kind, diary, day).lines)
        say(tr("Today is {day}.", day=day_name(day)), *lines)
        say(tr("Type {commands} to play. For an earlier day, add its number.", commands=ways))
    elif words[0] in kinds:
        player.daily(words[0], _day_in(" ".join(words[1:])))
    else:
        raise RefusedError(
            tr("{typed} has no daily: type {commands}.", typed=quoted(words[0]), commands=ways)
        )


def _day_in(text: str) -> date:
    """A date, or a day of this month."""
    last = today()
    with suppress(ValueError):
        is_number = re.fullmatch("[0-9]{1,2}", text)
        day = last.replace(day=int(text)) if is_number else date.fromisoformat(text) if text else last
        if FIRST_DAY <= day <= last:
            return day
    words = later("{typed} is not a day that has come: type one such as {number} or {date}.")
    raise RefusedError(tr(words, typed=quoted(text), number=last.day, date=last))
