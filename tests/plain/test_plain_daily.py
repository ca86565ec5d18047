"""The dailies in plain play."""

from datetime import date

import pytest

from dragonbee.dragon.game import DragonGame
from tests.support import saves
from tests.support.days import WallClock, dragon_daily, moped_daily

MONDAY = date(2027, 1, 4)


@pytest.fixture(autouse=True)
def clock(monkeypatch):
    WallClock(monkeypatch).set(MONDAY)


def test_a_win_tells_its_streak_and_leads_to_the_other_game(play):
    won = dragon_daily(MONDAY)
    last = "{} {}".format(*won.log[-1])
    (result, other), _ = play(DragonGame.replay(won.deal, won.log[:-1]), last, "daily moped")
    assert "That was the daily deal. Your streak is 1 day." in result and "type daily moped." in result
    assert "Moped, level 1, deal 20270104.\nThis is the daily of Monday 4 January 2027." in other


def test_the_days_to_make_up_are_told_and_can_be_played(play, home):
    saves.win(home, moped_daily(date(2027, 1, 2)))
    lines = "daily", "Daily Moped 3", "daily dragon 2026-12-25", "daily moped 5", "daily chess"
    (told, sunday, christmas, tomorrow, chess), _ = play(saves.dragon(), *lines)
    assert "January 2027: 1 to 3." in told and "January 2027: 1, 3." in told
    assert "level 5, deal 20270103" in sunday and "dragon layout, deal 20261225" in christmas
    assert "not a day that has come" in tomorrow and "daily dragon or daily moped" in chess
