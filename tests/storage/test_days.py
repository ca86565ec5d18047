import json
from datetime import UTC, date, datetime, time, timedelta

from dragonbee.cli.dispatch import dispatch
from dragonbee.moped.game import MopedGame
from dragonbee.moped.keeper import table_for
from dragonbee.moped.planner.plan import plan
from dragonbee.play.numbers import daily_deal
from dragonbee.storage.days import Day, Days, day_of, streak, today
from dragonbee.storage.ranking import Entry
from dragonbee.ui import routes
from dragonbee.ui.today import show_day
from tests.support.app import playing


def won_on(day):
    return Entry("a", table_for(1), "Ann", datetime.combine(day, time(0, 5), UTC), 1, 60.0, 200)


def test_streaks_over_a_year():
    diary, expected = {}, 0
    for number in range(366):
        day = date(2028, 1, 1) + timedelta(number)
        assert streak(diary, "moped", day) == expected
        on_time = number % 100 != 40
        diary["moped", day] = Day().with_win(won_on(day), on_time)
        expected = expected + 1 if on_time else 0
    assert (streak(diary, "moped", day), streak(diary, "dragon", day)) == (25, 0)


def test_midnight_and_a_wrong_clock_lose_no_day_and_a_late_game_mends_nothing(home):
    days, day = Days(home, []), date(2027, 3, 1)
    before, after = day - timedelta(1), day + timedelta(1)
    days.begin(MopedGame.begin(1, daily_deal(day)), "first", day)
    days.win("moped", day, won_on(after), "first")
    days.win("moped", day, won_on(date(1970, 1, 1)), "again")
    days.begin(MopedGame.begin(1, daily_deal(before)), "late", after)
    days.win("moped", before, won_on(after), "late")
    diary = Days(home, []).file.peek()
    assert (streak(diary, "moped", after), diary["moped", before].won) == (1, True)


async def test_a_daily_won_from_today_is_in_the_command(home, capsys):
    async with playing(lambda app: (routes.home(app), show_day(app))) as game:
        await game.press("left", "right", "down", "enter")
        model = game.page.model
        assert day_of(model.game) == today()
        for row in plan(model.game.start).fires:
            model.send_to(row)
            model.fire()
        game.page.handled()
    capsys.readouterr()
    assert dispatch(["daily", "--json"]) == 0
    facts = json.loads(capsys.readouterr().out)
    assert facts["moped"] == {"deal": daily_deal(today()), "won": True, "streak": 1}
    assert not facts["dragon"]["won"]
