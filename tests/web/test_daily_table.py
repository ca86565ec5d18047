"""Two visitors to one server: one wins the daily, and the other finds that in the day's table."""

import pytest

from dragonbee.core.deal_numbers import daily_deal
from dragonbee.session.daily import today
from tests.support.dragon import keys_for, solved_deal
from tests.support.web import Profile, Server

pytestmark = pytest.mark.slow


async def open_the_calendar(visitor):
    tab = await visitor.tab()
    await tab.wait_for("0 of 2")
    await tab.click_on("Today")
    await tab.wait_for("Play Dragon")
    return tab


async def test_a_days_table_is_shared_and_a_streak_is_not():
    with Server() as server:
        async with Profile(server.url) as first, Profile(server.url) as second:
            watching, playing = await open_the_calendar(second), await open_the_calendar(first)
            await playing.keys(" ")
            await playing.wait_for(f"Daily {daily_deal(today())}")
            await playing.keys("".join(keys_for(*solved_deal(daily_deal(today())))))
            await playing.wait_for("Your streak is 1 day")
            await watching.wait_for(" 1 Player")
            assert "streak 1" not in watching.text
    assert server.errors == ""
