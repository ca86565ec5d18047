"""The boards that the dates name, and what a daily says when it is won or shared."""

import json
import shutil
from datetime import date, timedelta

import pytest

from dragonbee.cli.arguments import parse
from dragonbee.cli.main import main
from dragonbee.core.attempt import fingerprint
from dragonbee.core.racing import Result
from dragonbee.dragon.built_in_shapes import BUILT_IN_SHAPES
from dragonbee.dragon.daily import deal_of, pick
from dragonbee.dragon.events import Take
from dragonbee.dragon.game import GRADES
from dragonbee.dragon.layouts.library import built_in_layout
from dragonbee.games import GAMES
from dragonbee.moped.daily import daily_level
from dragonbee.moped.events import Shoot
from dragonbee.moped.planner.plan import plan
from dragonbee.session.daily import today
from dragonbee.session.medals import Medal
from dragonbee.session.sharing import read_code, share_of
from dragonbee.session.streaks import streak
from dragonbee.storage.days import Day, diary_file
from tests.support import saves
from tests.support.days import WallClock, dragon_daily, moped_daily
from tests.support.sessions import Headless
from tests.support.shared import REPOSITORY

DATA = REPOSITORY / "tests" / "data" / "dailies"
MONDAY, ONE = date(2027, 1, 4), timedelta(1)


@pytest.fixture(autouse=True)
def clock(monkeypatch):
    clock = WallClock(monkeypatch)
    clock.set(MONDAY)
    return clock


def line_of(player, day):
    dragon, moped = (GAMES[kind].records.daily_game(day, player.settings) for kind in ("dragon", "moped"))
    deal, layout = dragon.deal, dragon.board.layout
    words = day, layout.name, deal.number, deal.grade, fingerprint(layout.shape, deal.board)
    return " ".join(map(str, (*words, moped.level, fingerprint(moped.start.position))))


def win(session):
    if session.kind.name == "moped":
        session.do(Shoot(tuple(plan(session.game.field, stop=lambda: True).fires)))
    else:
        for pair in dragon_daily(session.day).log[session.game.done :]:
            session.do(Take(*pair))
    return session


def test_a_date_names_its_boards_for_good(home):
    lines, player = (DATA / "boards.txt").read_text().splitlines(), Headless(home)
    assert [line_of(player, date.fromisoformat(line[:10])) for line in lines] == lines


def test_every_week_goes_from_short_and_easy_to_the_hardest():
    weeks = [[MONDAY + (7 * week + day) * ONE for day in range(7)] for week in range(24)]
    for week in weeks:
        picks = list(map(pick, week))
        efforts = [(GRADES.index(each.grade), len(built_in_layout(each.layout).slots)) for each in picks]
        assert efforts == sorted(efforts) and efforts[0] <= (0, 60) and efforts[5] < efforts[6] == (2, 144)
        assert list(map(daily_level, week)) == [1, 2, 2, 3, 3, 4, 5]
    layouts = [pick(day).layout for week in weeks for day in week]
    assert len(set(layouts)) == 17 and set(layouts) <= set(BUILT_IN_SHAPES.values())
    assert all(map(str.__ne__, layouts, layouts[1:]))


@pytest.mark.slow
def test_each_days_layout_gives_its_grade():
    days = [date(2027, 1, 1) + number * ONE for number in range(366)]
    assert [deal_of(day).grade for day in days] == [pick(day).grade for day in days]


@pytest.mark.parametrize("day", [date(2026, 12, 31), date(2027, 1, 1), MONDAY])
@pytest.mark.parametrize("kind", ["dragon", "moped"])
def test_the_flag_deals_what_the_command_says_and_goes_on_with_it(home, clock, capsys, kind, day):
    clock.set(day)
    main(["daily", "--json"])
    said, request = json.loads(capsys.readouterr().out)[kind], parse([kind, "--daily"]).request
    with Headless(home) as player:
        session = player.open(kind, **request)
        facts = session.summary.facts
        session.do(
            Take(*session.game.board.pairs[0]) if kind == "dragon" else Shoot((moped_daily(day).log[0].row,))
        )
    keys = ("deal", "layout", "fair") if kind == "dragon" else ("deal", "level")
    assert [said[key] for key in keys] == [facts[key] for key in keys]
    assert kind == "moped" or said["fair"] == (day.year > 2026)
    again = Headless(home).open(kind, **request)
    assert (again.day, again.summary.touched) == (day, True)


def test_a_new_game_after_a_daily_follows_the_settings(home, clock):
    clock.set(MONDAY - ONE)
    player = Headless(home)
    player.change_settings(moped_level=2)
    assert player.open("moped", **parse(["moped", "--daily"]).request).game.level == 5
    assert player.deal_another().game.level == 2
    clock.set(MONDAY)
    assert player.open("dragon", **parse(["dragon", "--daily"]).request).game.board.layout.name == "duck"
    assert player.deal_another().game.board.layout.name == "dragon"


def test_a_shared_daily_names_its_date_and_a_friend_can_race_it(home, clock):
    for day in (MONDAY - ONE, MONDAY):
        clock.set(day)
        saves.win(home, dragon_daily(day), 200.0)
    clock.set(MONDAY + 5 * ONE)
    player = Headless(home)
    share = player.share(player.saves.listing().games[0])
    assert share.text.splitlines() == [
        "Dragonbee daily: Monday 2027-01-04",
        "Dragon, duck layout, easy",
        "Ann finished: 3:20 (clean, fair deal)",
        "Streak: 2 days",
        "Race me with: dragonbee race",
        share.code,
    ]
    played = read_code(share.text, GAMES)
    assert share_of(played).text.startswith("Dragonbee daily: Monday 2027-01-04")
    assert player.race(played).day == MONDAY


def test_the_other_daily_is_offered_until_it_is_won(home):
    player = Headless(home)
    win(player.daily("dragon", MONDAY))
    assert player.other_dailies() == [GAMES["moped"]]
    win(player.daily("moped", MONDAY))
    assert player.other_dailies() == []
    player.deal("moped")
    assert player.other_dailies() == []


def test_a_day_stays_clean_after_a_better_win_that_is_not(home):
    player = Headless(home)
    session = player.daily("dragon", MONDAY)
    session.do(Take(*dragon_daily(MONDAY).log[0]))
    player.clock.now += 60
    win(session)
    win(player.daily("dragon", MONDAY))
    assert player.scores.diary()["dragon", MONDAY].words == "won in 0:00 (repeated), once clean"


def test_the_last_day_that_is_made_up_brings_the_medal_and_no_streak(home, capsys):
    first, *others = Medal("moped", 2026, 11).days
    diary_file(home, GAMES, []).change(
        lambda _: {("moped", day): Day(Result(9.0, 9), True) for day in others}
    )
    session = win(Headless(home).daily("moped", first))
    assert session.result.daily.endswith("Every day of November 2026 is won: the medal is yours!")
    main(["daily", "--json"])
    facts = json.loads(capsys.readouterr().out)
    assert (facts["moped"]["medals"], facts["moped"]["best_streak"]) == (["2026-11"], 29)
    assert facts["dragon"]["medals"] == []


def test_days_that_1_1_won_on_other_boards_keep_their_tables_and_their_streak(home, clock):
    shutil.copytree(DATA / "released-1.1", home.saves.parent)
    player, new_year = Headless(home), date(2027, 1, 1)
    clock.set(MONDAY - ONE)
    assert streak(player.scores.diary(), "moped", today()) == 3
    # It left Sunday's daily half played, at level 1.
    clock.set(MONDAY)
    assert "Your streak is 4 days." in win(player.open("moped")).result.daily
    [old] = player.scores.day_table("dragon", new_year)
    player.clock.now += 999
    new = win(player.daily("dragon", new_year)).result.entry
    assert player.scores.day_table("dragon", new_year) == [new, old]
    assert (old.table.board, new.table.board) == ("dragon", "moped")
    assert streak(player.scores.diary(), "dragon", new_year) == 2


def test_a_streak_of_utc_days_goes_on_where_it_is_already_the_day_after_tomorrow(home, clock):
    shutil.copytree(DATA / "released-1.1", home.saves.parent)
    clock.travel("Australia/Sydney", "2027-01-03 08:00")
    assert "Your streak is 3 days." in win(Headless(home).daily("dragon", today())).result.daily


def test_a_daily_of_1_0_is_still_that_days(home):
    """That release kept no days, only the save and the hiscore."""
    shutil.copytree(DATA / "released-1.0", home.saves.parent)
    player = Headless(home)
    [saved], [entry] = player.saves.listing().games, saves.entries(home)
    assert (entry.number, saved.game.start) == (20261220, moped_daily(date(2026, 12, 20)).start)
    assert player.share(saved).text.startswith("Dragonbee daily: Sunday 2026-12-20\nMoped, level 1\n")
