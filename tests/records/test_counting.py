"""What the statistics count, what they keep of 1.0 and 1.1, and what clearing takes away."""

import json
import shutil
from dataclasses import replace
from datetime import date
from itertools import count

import pytest

from dragonbee.core import ranking
from dragonbee.core.racing import Result
from dragonbee.dragon.events import DragonAct, Take
from dragonbee.dragon.layout import Layout
from dragonbee.dragon.records import table_for
from dragonbee.games import GAMES
from dragonbee.session.results import Results
from dragonbee.storage import statistics as stored
from dragonbee.storage.days import Day, diary_file
from dragonbee.storage.home import Home
from dragonbee.storage.statistics import Count
from tests.support import stages
from tests.support.commands import call
from tests.support.runs import run_of
from tests.support.saves import (
    ROW,
    WINNING_LINE,
    build_in_the_row,
    contents,
    dragon,
    entries,
    moped,
    put,
    table_files,
    win,
)
from tests.support.sessions import Headless, summary
from tests.support.shared import REPOSITORY

TABLE = table_for(ROW)


def report(home, game="dragon"):
    return next(each for each in Headless(home).records().games if each.kind.name == game)


def row(home):
    return next(board for board in report(home).boards if board.key == TABLE.key)


def printed(home):
    before = contents(home.saves.parent)
    result = call("statistics", "--json")
    assert (result.returncode, result.stderr, contents(home.saves.parent)) == (0, "", before)
    return json.loads(result.stdout)


def play(player, game, *actions, line=WINNING_LINE):
    session = player.begin(game)
    for action in (*actions, *(Take(*pair) for pair in line)):
        session.do(action, confirmed=True)
        player.wait(1)
    return session


def release(home, version):
    shutil.copytree(REPOSITORY / "tests" / "data" / f"released-{version}", home.saves.parent)


def test_each_way_of_ending_is_counted_apart(home):
    player = Headless(home)
    clean, repeated = play(player, dragon()).game, play(player, dragon()).game
    rescued = play(player, dragon().hinted()).game
    solved = play(player, dragon(), DragonAct.SOLVE).game
    play(player, dragon(), line=WINNING_LINE[:1])
    player.close()
    assert report(home).games == Count(played=5, won=3, clean=1, helped=1, repeated=1, solver=1)
    outcomes = [each.outcome for each in Headless(home).records().recent]
    assert outcomes == ["not finished", "solver's win", "won with help", "won on a repeat", "won clean"]
    progress = [summary(game).progress for game in (clean, repeated, rescued, solved)]
    assert progress == ["Won", "Won", "Won with help", "Solver's win"]


def test_a_result_that_comes_back_is_counted_once(home):
    with Headless(home) as player:
        play(player, dragon(), DragonAct.SOLVE)
    with Headless(home) as player:
        player.open("dragon").tick()
    assert report(home).games == Count(played=1, solver=1)


def test_grades_add_up_across_layouts_and_a_run_counts_under_moped(home):
    other = Layout.of("wide", [(3 * x, 0, 0) for x in range(6)])
    for layout, grade in ((ROW, "easy"), (other, "easy"), (ROW, "hard"), (ROW, "")):
        game = dragon(3, layout=layout)
        win(home, replace(game, deal=game.deal._replace(grade=grade)))
    win(home, replace(game, deal=game.deal._replace(fair=True)))
    win(home, moped(2, level=2))
    win(home, run_of())
    grades = [(grade.name, grade.games.won) for grade in report(home).grades]
    assert grades == [("Fair easy", 1), ("Shuffled easy", 2), ("Shuffled hard", 1), ("No grade", 1)]
    assert [(board.name, board.games.won) for board in report(home).boards] == [
        ("Dragon", 0),
        ("Row", 4),
        ("Wide", 1),
    ]
    assert [board.name for board in report(home, "moped").boards if board.games.won] == ["Level 2", "The run"]


def test_only_a_win_on_a_built_in_layout_clears_it(home, monkeypatch):
    win(home)
    assert printed(home)["dragon"]["layouts_cleared"] == {"earned": 0, "of": 17}
    build_in_the_row(monkeypatch)
    assert printed(home)["dragon"]["layouts_cleared"] == {"earned": 1, "of": 18}


def test_medals_are_counted_for_each_game_and_outlast_clearing(home):
    february = {("moped", date(2026, 2, day)): Day(Result(9, 32)) for day in range(1, 29)}
    diary_file(home, GAMES, []).change(lambda _: february)
    win(home, moped(2))
    Headless(home).clear_statistics(["moped"])
    assert [printed(home)[game]["medals"]["earned"] for game in ("dragon", "moped")] == [0, 1]
    assert report(home, "moped").figures == {"Played": "0", "Won": "0", "Won clean": "0", "Medals": "1"}


def test_the_tour_gives_stars_and_its_whole_boards_count_as_fair_deals(home):
    with Headless(home) as player:
        for stage in (
            1,
            next(number for number in count(1) if not player.deal("tour", number=number).game.puzzle),
        ):
            stages.win(player.deal("tour", number=stage))
    facts = printed(home)
    assert (facts["dragon"]["tour_stars"], facts["dragon"]["clean"]) == ({"earned": 6, "of": 153}, 1)
    assert [each["grade"][:5] for each in facts["dragon"]["grades"]] == ["fair-"]
    assert [game["kept"] for game in facts["recent"]] == [True]
    assert report(home).figures["Tour stars"] == "6 of 153"


def test_a_renamed_layout_is_renamed_here_even_without_a_win(home):
    with Headless(home) as player:
        play(player, dragon(), line=WINNING_LINE[:1])
        player.retitle(table_for(replace(ROW, name="[b]line")))
    assert row(home).name == "[b]line"


@pytest.mark.parametrize(
    ("times", "direction"),
    [
        ([90, 80, 70], None),
        ([90, 80, 50, 40], "better"),
        ([40, 50, 80, 90], "worse"),
        ([40, 90, 45, 95], "steady"),
        ([60] * 4, "steady"),
    ],
)
def test_the_trend_tells_progress_from_luck(home, times, direction):
    for seconds in times:
        win(home, seconds=seconds)
    trend = row(home).trend()
    assert (row(home).results(), trend and trend.direction) == (times, direction)
    as_scores = row(home)._replace(scored=True).trend()
    assert (as_scores and as_scores.direction) == {"better": "worse", "worse": "better"}.get(
        direction, direction
    )


def test_a_win_that_a_crash_kept_out_is_printed_as_it_will_be_counted(home):
    put(home, dragon(3))
    before = printed(home)
    with Headless(home):
        assert (before["dragon"]["clean"], before) == (1, printed(home))


@pytest.mark.parametrize(
    ("version", "dragons", "mopeds"),
    [("1.0", (5, 3, 2, 1, 0), (3, 2)), ("1.1", (2, 2, 1, 1, 0), (3, 3))],
)
def test_what_a_release_recorded_is_counted(home, version, dragons, mopeds):
    release(home, version)
    facts = printed(home)
    assert tuple(facts["dragon"][key] for key in ("played", "won", "clean", "helped", "unknown")) == dragons
    assert (facts["moped"]["played"], facts["moped"]["won"]) == mopeds
    assert len(facts["recent"]) == dragons[1] + mopeds[1]
    assert all(game["kept"] for game in facts["recent"])
    Headless(home).records()
    assert printed(home) == facts


def test_what_a_release_did_not_record_is_left_out(home):
    """An old entry had no mark for a rewind or a shuffle, and a lost game had no grade or date."""
    release(home, "1.0")
    shutil.rmtree(home.saves)
    facts = printed(home)["dragon"]
    assert (facts["won"], facts["clean"], facts["helped"], facts["unknown"]) == (3, 0, 1, 2)
    graded = {each["grade"]: (each["played"], each["won"]) for each in facts["grades"]}
    assert graded == {"easy": (1, 1), "normal": (1, 1), None: (3, 1)}


def test_an_old_win_that_a_rewind_rescued_is_not_clean(home):
    release(home, "1.1")
    save = home.saves / "finished-dragon-605ae7c0c42d.toml"
    save.write_text(save.read_text("utf-8").replace("rewinds = 0", "rewinds = 1"), "utf-8")
    assert printed(home)["dragon"]["boards"][0]["helped"] == 1


@pytest.mark.parametrize("version", ["1.0", "1.1"])
def test_old_tables_and_statistics_are_cleared_apart_and_for_good(home, version):
    release(home, version)
    before, player = printed(home), Headless(home)
    for table in player.scores.listed():
        player.clear_table(table)
    assert (entries(home), printed(home)) == ([], before)
    player.clear_statistics(["dragon"])
    after = printed(home)
    assert (after["dragon"]["played"], after["dragon"]["grades"], after["moped"]) == (0, [], before["moped"])


def test_after_clearing_a_repeat_is_still_one_and_the_game_in_hand_counts(home):
    player = Headless(home)
    play(player, dragon())
    session = play(player, dragon(), line=WINNING_LINE[:1])
    player.clear_statistics(["dragon"])
    assert report(home).games == Count()
    for pair in WINNING_LINE[1:]:
        session.do(Take(*pair))
    assert report(home).games == Count(played=1, won=1, repeated=1)
    assert all(map(player.scores.is_own, entries(home)))


def test_a_result_that_comes_back_stays_out_of_what_was_cleared(home):
    with Headless(home) as player:
        play(player, dragon())
        player.clear_table(TABLE)
        player.clear_statistics(["dragon"])
    with Headless(home) as player:
        session = player.open("dragon")
        session.tick()
        assert session.game.finished
    assert (entries(home), report(home).games) == ([], Count())


def test_a_visitor_clears_only_their_own_however_old(home, tmp_path, monkeypatch):
    build_in_the_row(monkeypatch)
    monkeypatch.setattr(stored, "MAX_RECENT", 3)
    monkeypatch.setattr(ranking, "PLACES", 4)
    ann, bob = (Home.under(tmp_path / name)._replace(hiscores=home.hiscores) for name in ("ann", "bob"))
    win(bob, seconds=2, name="Bob")
    win(bob, seconds=3, name="Ann")
    for seconds in range(1, 100, 10):
        win(ann, seconds=seconds)
    player = Headless(ann)
    player.clear_statistics(["dragon"])
    player.clear_table(TABLE)
    assert [entry.seconds for entry in entries(bob)] == [2, 3]
    assert (report(ann).games.won, report(bob).games.won) == (0, 2)


def test_a_visitors_old_statistics_take_in_nobody_elses_wins(home, tmp_path):
    release(home, "1.1")
    visitor = Home.under(tmp_path / "visitor")._replace(hiscores=home.hiscores)
    shutil.copytree(home.statistics.with_suffix(""), visitor.statistics.with_suffix(""))
    win(home, moped(2))
    assert report(visitor, "moped").boards[0].results() == [32, 32]


def test_a_bad_line_costs_only_itself_and_is_named(home):
    win(home, seconds=30)
    win(home, seconds=40)
    path = table_files(home)[1]
    path.write_bytes(b"\xef\xbb\xbf" + path.read_bytes().replace(b" 30 ", b" x ").replace(b"\n", b"\r\n\r\n"))
    scores = Results(home, GAMES)
    assert [game.result for game in scores.tally(TABLE).recent] == [40]
    (notice,) = scores.take_notices()
    assert path.name in notice and "not a game" in notice


def test_the_command_prints_a_table(home):
    assert "Played: 0" in call("statistics").stdout
    win(home, dragon(3).hinted(), 60)
    lines = [" ".join(line.split()) for line in call("statistics").stdout.splitlines()]
    assert {"Won: 1", "Won clean: 0", "Row 1 1 0 1 1:30 1:30", "Shuffled easy 1 1 0 1"} <= {*lines}
    assert lines[-1].endswith("Row Deal 7 1:30 won with help")
