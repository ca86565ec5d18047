"""Two visitors to one server: one wins the daily, and the other finds that in the day's table."""

from datetime import datetime
from zoneinfo import ZoneInfo

import pytest

from dragonbee.session.daily import today
from tests.support.days import dragon_daily
from tests.support.dragon import keys_for
from tests.support.web import Profile, Server

pytestmark = pytest.mark.slow


async def open_the_calendar(visitor, query=""):
    tab = await visitor.tab(query=query)
    await tab.wait_for("0 of 2")
    await tab.click_on("Today")
    await tab.wait_for("Play Dragon")
    return tab


async def test_a_days_table_is_shared_and_a_streak_is_not():
    won = dragon_daily(today())
    with Server() as server:
        async with Profile(server.url) as first, Profile(server.url) as second:
            watching, playing = await open_the_calendar(second), await open_the_calendar(first)
            await playing.keys(" ")
            await playing.wait_for(f"Daily {today()}")
            await playing.keys("".join(keys_for(won.deal.board, won.log)))
            await playing.wait_for("That was the daily deal.")
            await watching.wait_for(" 1 Player")
            assert "Streak 1" not in watching.text
    assert server.errors == ""


async def test_a_visitors_day_is_their_browsers():
    with Server() as server:
        for zone in ("Pacific/Kiritimati", "Pacific/Pago_Pago"):
            async with Profile(server.url) as visitor:
                tab, day = await open_the_calendar(visitor, f"&zone={zone}"), datetime.now(ZoneInfo(zone))
                await tab.wait_for(f"Today, {day.day} {day:%B}")
