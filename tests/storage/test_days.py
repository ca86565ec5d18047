"""Days won, streaks and the days' tables, through the real saves and scores, under a clock that is set."""

import json
import tomllib
from dataclasses import replace
from datetime import date, timedelta
from random import Random

import pytest
import tomli_w

from dragonbee.cli.dispatch import dispatch
from dragonbee.core.deal_numbers import daily_deal
from dragonbee.core.racing import Result
from dragonbee.games import GAMES
from dragonbee.moped.events import Shoot
from dragonbee.moped.game import MopedGame
from dragonbee.session.daily import today
from dragonbee.session.medals import Medal
from dragonbee.session.results import Results
from dragonbee.session.streaks import best_streak, streak
from dragonbee.storage.days import Day, diary_file
from dragonbee.storage.saves import SaveStore
from dragonbee.storage.shared_file import SharedFile
from dragonbee.web.visitors import Visitors
from tests.support import saves
from tests.support.days import WallClock, dragon_daily, moped_daily
from tests.support.sessions import Headless

DAY, ONE = date(2027, 3, 10), timedelta(1)


@pytest.fixture
def clock(monkeypatch):
    return WallClock(monkeypatch)


def diary_of(home):
    return Results(home, GAMES).peek_days()


def begin(home, day):
    """Makes the first move and quits."""
    autosave = SaveStore(home, GAMES).begin(moped_daily(day, 0))
    autosave.write(moped_daily(day, 1), 1.0)
    Results(home, GAMES).started(autosave)
    autosave.close()
    return autosave.saved


def finish(home, saved, day):
    autosave, scores = SaveStore(home, GAMES).resume(saved), Results(home, GAMES)
    autosave.write(moped_daily(day), 2.0)
    scores.started(autosave)
    scores.enter(autosave, "Ann")
    autosave.close()


@pytest.fixture
def tables_in_memory(monkeypatch):
    """Reading a year's tables afresh for every win takes far longer than the wins."""
    contents = {}

    def peek(file):
        return contents.get(file.path, file._empty)

    def change(file, edit, durable=True, always=False):
        contents[file.path] = edit(peek(file))
        return contents[file.path]

    monkeypatch.setattr(SharedFile, "peek", peek)
    monkeypatch.setattr(SharedFile, "change", change)


def test_streaks_over_weeks_of_missed_late_and_midnight_games(home, clock):
    play_and_check_streaks(home, clock, 20)


@pytest.mark.slow
def test_streaks_over_a_leap_year(home, clock, tables_in_memory):
    play_and_check_streaks(home, clock, 366)


def play_and_check_streaks(home, clock, length):
    random, expected, best, won = Random(3), 0, 0, set()
    for day in (date(2028, 1, 1) + timedelta(number) for number in range(length)):
        clock.set(day)
        assert streak(diary_of(home), "moped", today()) == expected
        [what] = random.choices(["won", "midnight", "late", "missed"], [12, 3, 1, 1])
        if what == "won":
            saves.win(home, moped_daily(day))
        elif what == "midnight":
            clock.set(day, 23, 59)
            saved = begin(home, day)
            clock.set(day + ONE, 0, 3)
            finish(home, saved, day)
        elif what == "late":
            clock.set(day + ONE, 0, 3)
            saves.win(home, moped_daily(day))
        expected = expected + 1 if what in ("won", "midnight") else 0
        best, won = max(best, expected), won | ({day} if what != "missed" else set())
    diary = diary_of(home)
    assert {when for (_, when), each in diary.items() if each.won} == won
    assert (best_streak(diary, "moped"), best_streak(diary, "dragon")) == (best, 0)


def test_a_deal_opened_before_midnight_counts_though_its_first_move_came_after(home, clock):
    clock.set(DAY, 23, 59)
    autosave = SaveStore(home, GAMES).begin(moped_daily(DAY, 0))
    clock.set(DAY + ONE, 0, 1)
    autosave.write(moped_daily(DAY, 1), 1.0)
    Results(home, GAMES).started(autosave)
    autosave.close()
    finish(home, autosave.saved, DAY)
    assert streak(diary_of(home), "moped", today()) == 1


def test_any_game_begun_on_the_day_counts_and_not_only_the_last(home, clock):
    begin(home, DAY), begin(home, DAY)
    clock.set(DAY + ONE)
    finish(home, SaveStore(home, GAMES).listing().games[-1], DAY)
    assert diary_of(home)["moped", DAY].counts


@pytest.mark.parametrize("wrong", [date(1970, 1, 1), DAY - ONE, date(2099, 12, 31)])
def test_a_wrong_clock_loses_no_day(home, clock, wrong):
    for day in (DAY - ONE, DAY):
        clock.set(day)
        saves.win(home, moped_daily(day))
    clock.set(DAY + ONE)
    saved = begin(home, DAY + ONE)
    clock.set(wrong)
    finish(home, saved, DAY + ONE)
    saves.win(home, moped_daily(DAY))
    saves.win(home, moped_daily(wrong))
    clock.set(DAY + ONE)
    diary = diary_of(home)
    assert (streak(diary, "moped", today()), diary["moped", wrong].counts) == (3, True)


LOS_ANGELES, SYDNEY, LONDON = "America/Los_Angeles", "Australia/Sydney", "Europe/London"


@pytest.mark.parametrize(
    ("wins", "expected"),
    [
        ([(LOS_ANGELES, "02-08 15:00"), (LOS_ANGELES, "02-09 17:00")], 2),
        ([(SYDNEY, "02-08 00:01"), (SYDNEY, "02-09 23:59")], 2),
        # Summer time begins, and ends.
        ([(LOS_ANGELES, "03-13 23:59"), (LOS_ANGELES, "03-14 23:59"), (LOS_ANGELES, "03-15 00:01")], 3),
        ([(LONDON, "10-30 00:01"), (LONDON, "10-31 23:59"), (LONDON, "11-01 00:01")], 3),
        # The 9th never happens on this flight.
        ([(LOS_ANGELES, "02-08 15:00"), (SYDNEY, "02-10 21:00"), (SYDNEY, "02-11 09:00")], 3),
        # At home it is still the 9th.
        ([(LOS_ANGELES, "02-08 15:00"), (LONDON, "02-10 07:00")], 2),
        # The date goes back.
        ([(SYDNEY, "02-09 09:00"), (SYDNEY, "02-10 09:00"), ("Pacific/Honolulu", "02-09 22:00")], 2),
        # Days that were simply missed.
        ([(LOS_ANGELES, "02-08 15:00"), (LONDON, "02-10 09:00")], 1),
        ([(LOS_ANGELES, "02-08 15:00"), (SYDNEY, "02-11 09:00")], 1),
        ([(LONDON, "02-08 15:00"), (LOS_ANGELES, "02-10 00:01")], 1),
        ([(SYDNEY, "02-08 15:00"), (SYDNEY, "02-10 00:01")], 1),
    ],
)
def test_the_day_is_the_players_own_and_travel_costs_no_streak(home, clock, wins, expected):
    for zone, when in wins:
        clock.travel(zone, f"2027-{when}")
        saves.win(home, moped_daily(today()))
    diary = diary_of(home)
    assert (streak(diary, "moped", today()), best_streak(diary, "moped")) == (expected, expected)


def test_a_traveller_has_their_streak_before_they_play_and_across_midnight(home, clock):
    clock.travel(LOS_ANGELES, "2027-02-08 15:00")
    saves.win(home, moped_daily(today()))
    clock.travel(SYDNEY, "2027-02-10 23:58")
    assert streak(diary_of(home), "moped", today()) == 1
    saved = begin(home, day := today())
    clock.travel(SYDNEY, "2027-02-11 00:03")
    finish(home, saved, day)
    assert streak(diary_of(home), "moped", today()) == 2


def test_a_month_with_every_day_won_earns_a_medal_that_stays(home, clock, tables_in_memory):
    *days, last = Medal("moped", 2028, 2).days
    for day in days:
        clock.set(day)
        saves.win(home, moped_daily(day))
    clock.set(date(2028, 3, 2))
    assert (last.day, Results(home, GAMES).medals()) == (29, [])
    saves.win(home, moped_daily(last))
    assert best_streak(diary_of(home), "moped") == 28
    for day in (date(2028, 3, 2), date(1970, 1, 1), date(2099, 1, 1)):
        clock.set(day)
        assert Results(home, GAMES).medals() == [Medal("moped", 2028, 2)]


def test_days_read_the_same_as_we_write_them_and_in_any_other_toml(home):
    random, diary = Random(1), {}
    for number in range(400):
        standing = random.choice(["", "clean", "helped", "repeated and helped"])
        best = Result(random.randrange(10**6) / 100, random.choice([None, 0, -7, 300]), standing)
        zone, flag = random.choice([0, -480, 345]), lambda: random.random() < 0.5
        days = Day(best, flag(), flag(), zone), Day(zone=zone, begun=("a1", "b2")), Day(excused=True)
        diary[random.choice(["dragon", "moped"]), DAY + number * ONE] = random.choices(days, [8, 1, 1])[0]
    file = diary_file(home, GAMES, [])
    file.change(lambda _: diary)
    assert diary_file(home, GAMES, []).peek() == diary
    file.path.write_text(tomli_w.dumps(tomllib.loads(file.path.read_text())))
    assert diary_file(home, GAMES, []).peek() == diary


def test_tomorrows_deal_won_today_is_still_to_win_tomorrow(home, clock):
    saves.win(home, moped_daily(DAY + ONE))
    assert Results(home, GAMES).day_table("moped", DAY + ONE) == []
    clock.set(DAY + ONE)
    assert streak(diary_of(home), "moped", today()) == 0
    saves.win(home, moped_daily(DAY + ONE))
    assert streak(diary_of(home), "moped", today()) == 1


def test_only_the_board_that_daily_deals_is_the_daily():
    number = daily_deal(DAY)
    assert (
        GAMES["moped"].records.day_of(MopedGame.begin(2, number))
        == GAMES["dragon"].records.day_of(dragon_daily(DAY))
        == DAY
    )
    others = MopedGame.begin(1, number), MopedGame.begin(1, 20270231), saves.dragon(number=number)
    assert [GAMES[game.kind].records.day_of(game) for game in others] == [None] * 3


def test_a_save_that_is_edited_to_a_days_number_is_no_daily():
    number, dragon = daily_deal(DAY), dragon_daily(DAY + 21 * ONE)
    edited = (
        replace(dragon, deal=dragon.deal._replace(number=dragon_daily(DAY).deal.number)),
        saves.moped(number=number),
    )
    assert [GAMES[game.kind].records.day_of(game) for game in edited] == [None, None]


def test_an_earlier_daily_that_is_half_played_says_so_and_mends_no_streak(home, clock):
    with Headless(home) as player:
        player.daily("moped", DAY - ONE).do(Shoot((moped_daily(DAY - ONE).log[0].row,)))
    assert diary_of(home)["moped", DAY - ONE].words == "begun"
    saves.win(home, moped_daily(DAY - ONE))
    assert not diary_of(home)["moped", DAY - ONE].counts


def test_a_day_keeps_its_best_result(home, clock):
    for seconds in (90.0, 70.0, 80.0):
        saves.win(home, dragon_daily(DAY), seconds)
    assert diary_of(home) == {("dragon", DAY): Day(Result(70.0, None, "clean"), counts=True, clean=True)}


def test_visitors_share_each_days_table_and_keep_their_own_streaks(home, clock):
    ann, bob = Visitors(home).home("ann"), Visitors(home).home("bob")
    saves.win(ann, dragon_daily(DAY), 90.0, "Ann")
    entry = saves.win(bob, dragon_daily(DAY), 80.0, "Player")
    Results(bob, GAMES).rename(entry, "[b]Bob")
    clock.set(DAY + ONE)
    saves.win(ann, dragon_daily(DAY + ONE), 70.0, "Ann")
    assert [entry.name for entry in Results(ann, GAMES).day_table("dragon", DAY)] == ["[b]Bob", "Ann"]
    assert [entry.name for entry in Results(bob, GAMES).day_table("dragon", DAY + ONE)] == ["Ann"]
    assert [streak(diary_of(each), "dragon", today()) for each in (ann, bob)] == [2, 1]
    assert len(Results(ann, GAMES).listed()) == 2
    assert Results(home, GAMES).day_table("dragon", DAY) == []


def test_the_command_counts_a_win_that_a_kill_kept_out_and_changes_no_file(home, clock, capsys):
    saves.put(home, moped_daily(DAY))
    before = saves.contents(home.saves.parent)
    assert dispatch(["daily", "--json"]) == 0
    facts = json.loads(capsys.readouterr().out)
    result = {"seconds": 2.0, "score": moped_daily(DAY).score, "clean": True, "level": 2, "medals": []}
    assert facts["moped"] == {"deal": 20270310, "won": True, "streak": 1, "best_streak": 1, **result}
    assert (facts["date"], facts["dragon"]["won"], facts["dragon"]["streak"]) == ("2027-03-10", False, 0)
    assert saves.contents(home.saves.parent) == before


def test_a_damaged_diary_is_named_and_its_last_good_state_comes_back(home, clock, capsys):
    saves.win(home, moped_daily(DAY))
    path = diary_file(home, GAMES, []).path
    path.write_text(path.read_text()[:70])
    assert dispatch(["daily"]) == 1
    assert "days.toml" in capsys.readouterr().err
    assert streak(Results(home, GAMES).diary(), "moped", DAY) == 1


def test_a_bad_day_costs_only_itself(home, clock):
    for day in (DAY - ONE, DAY):
        saves.win(home, moped_daily(day))
    path = diary_file(home, GAMES, []).path
    path.write_bytes(
        path.read_text().replace("2027-03-09", '"soon"').replace("\n", "\r\n").encode("utf-8-sig")
    )
    scores = Results(home, GAMES)
    assert streak(scores.diary(), "moped", DAY) == 1
    assert "must be a date" in scores.take_notices()[0]
