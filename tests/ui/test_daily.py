"""Today on the home screen, and the calendar."""

from datetime import date, timedelta

import pytest

from dragonbee.core.deal_numbers import daily_deal
from dragonbee.core.racing import Result
from dragonbee.dragon.daily import deal_of
from dragonbee.dragon.drawing.characters.outline import outline
from dragonbee.games import GAMES
from dragonbee.moped.events import Shoot
from dragonbee.moped.planner.plan import plan
from dragonbee.session.daily import today
from dragonbee.session.medals import Medal
from dragonbee.storage.days import Day, diary_file
from dragonbee.ui import routes
from dragonbee.ui.daily.page import DailyPage
from dragonbee.ui.shell import guards
from dragonbee.web.visitors import Visitors
from tests.support import saves
from tests.support.app import playing
from tests.support.days import WallClock, dragon_daily, moped_daily
from tests.support.screens import stock
from tests.support.visitors import visiting

DAY, ONE = date(2027, 3, 10), timedelta(1)


@pytest.fixture
def clock(monkeypatch):
    return WallClock(monkeypatch)


def calendar(app):
    routes.home(app)
    app.open(DailyPage())


def a_good_week(home, clock):
    """Dragon on the 8th, 9th and 10th; Moped on the 9th, and on the 7th too late."""
    for day in (DAY - 2 * ONE, DAY - ONE, DAY):
        clock.set(day)
        saves.win(home, dragon_daily(day), 200.0)
        if day == DAY - ONE:
            saves.win(home, moped_daily(day))
    saves.win(home, moped_daily(DAY - 3 * ONE))


def win_moped(game):
    page = game.app.pages[0]
    page.send(Shoot(tuple(plan(page.model.game.field, stop=lambda: True).fires)))


async def test_home_says_what_is_done_and_fire_plays_what_is_not(home, clock):
    stock(home, "moped_level = 4\n", records=False)
    a_good_week(home, clock)
    async with playing() as game:
        await game.wait_for("Daily won, streak 3")
        assert "Daily to play, streak 1" in game.text
        assert "1 of 2" in game.text
        await game.press("down", "down", "space", "space")
        assert "Daily 20270310" in game.text
        assert game.page.model.game.level == 2
        win_moped(game)
        await game.wait_for("is 2 days.")


async def test_home_turns_over_by_itself_at_the_players_midnight(home, clock):
    clock.travel("America/Los_Angeles", "2027-03-10 23:59")
    saves.win(home, dragon_daily(DAY))
    async with playing() as game:
        await game.wait_for("Daily won, streak 1")
        clock.travel("America/Los_Angeles", "2027-03-11 00:00")
        await game.wait_for("Daily to play, streak 1")
        assert "0 of 2" in game.text


@pytest.mark.parametrize("kind", ["dragon", "moped"])
async def test_the_board_is_the_one_that_the_flag_deals_and_says_so(kind):
    async with playing(kind, "--daily") as game:
        assert f"Daily {daily_deal(today())}" in game.text.replace("-", "")
        dealt = game.page.session.summary.facts
        game.app.play(game.app.player.daily(kind, today()))
        assert game.page.session.summary.facts == dealt


async def test_the_month_shows_each_day_and_an_earlier_one_mends_no_streak(home, clock):
    stock(home, 'glyphs = "ascii"\n', records=False)
    a_good_week(home, clock)
    async with playing(calendar, size=(44, 30)) as game:
        assert game.text.isascii()
        assert " 7 m" in game.text
        assert " 8D    9DM [10D ]" in game.text
        await game.click_on(" 8D")
        assert "Mon 8 March 2027" in game.text
        assert "Won in 3:20" in game.text
        await game.click_on("Play Moped")
        assert game.page.session.day == DAY - 2 * ONE
        win_moped(game)
        await game.wait_for("medal")
        calendar(game.app)
        await game.wait_for(" 8Dm")
        assert "Streak 1, best 1" in game.text


async def test_a_day_shows_its_layout_or_its_results_and_a_whole_month_its_medal(home, clock):
    february = {("moped", day): Day(Result(9.0, 200 + day.day), True) for day in Medal("moped", 2027, 2).days}
    february["dragon", date(2027, 2, 1)] = Day(Result(83.0, None, "clean"), True, clean=True)
    diary_file(home, GAMES, []).change(lambda _: february)
    async with playing(calendar) as game:
        assert all(line.strip() in game.text for line in outline(deal_of(DAY).board.layout, 6, 2))
        assert "0/31" in game.text and "Moped medal" not in game.text
        await game.press("a")
        assert all(words in game.text for words in ("★1:23", " 228", "1/28", "★ Moped medal ★", "1 medal"))


async def test_the_result_leads_to_the_other_games_daily_of_that_day(home, clock, monkeypatch):
    monkeypatch.setattr(guards, "QUIET_SECONDS", 0)
    stock(home, 'name = "Ann"\n', records=False)
    async with playing(lambda app: app.play(app.player.daily("moped", DAY - ONE))) as game:
        win_moped(game)
        await game.wait_for("Dragon's daily")
        await game.click_on("Dragon's daily")
        assert (game.page.session.kind.name, game.page.session.day) == ("dragon", DAY - ONE)


async def test_a_stick_and_one_button_reach_any_day_and_the_way_out(clock):
    async with playing(calendar) as game:

        async def push(*actions):
            for action in actions:
                await game.app.perform(action, pad=0)
            await game.settle()

        model = game.page.model
        await push("up", "right", "up", "up", "left")
        assert model.day == date(2027, 2, 23)
        assert "February 2027" in game.text
        await push("down", "down", "down")
        assert model.day == DAY
        await push("down", "left", "fire")
        assert "Saved games" in game.text
        await push("down", "down", "fire", "up", "left", "fire", "fire")
        assert (game.page.model.game.kind, game.page.session.day) == ("dragon", DAY - ONE)


async def test_months_turn_as_far_as_today_and_the_first_day(clock):
    clock.set(date(1970, 3, 31))
    async with playing(calendar) as game:
        model = game.page.model
        await game.press("a")
        assert model.day == date(1970, 2, 28)
        await game.click_on("‹")
        await game.press("a", "a", "up", "up", "left")
        assert model.day == date(1970, 1, 1)
        await game.press(*"f" * 14)
        assert model.day == date(1970, 3, 31)


async def test_the_calendar_follows_midnight_and_keeps_days_that_the_clock_went_back_over(home, clock):
    a_good_week(home, clock)
    async with playing(calendar) as game:
        clock.set(DAY + ONE, 0)
        game.page.model.reload()
        await game.wait_for("Today, 11 March")
        clock.set(DAY - 2 * ONE)
        game.page.model.reload()
        await game.press("up", "right", "right", "right")
        assert "Wed 10 March 2027" in game.text
        assert "Won in 3:20" in game.text


async def test_a_visitor_sees_the_others_and_their_own_place_however_low(home, clock):
    visitors = Visitors(home)
    saves.win(visitors.home("own"), dragon_daily(DAY), 999.0, "Slow")
    for place in range(1, 9):
        saves.win(visitors.home(f"other {place}"), dragon_daily(DAY), 60.0 + place, f"[i]Quick {place}")

    async with visiting(calendar, token="own") as game:
        assert " 1 [i]Quick 1" in game.text
        assert " 9 Slow" in game.text
