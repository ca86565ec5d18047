"""A run in hand: the way from level to level, and its one entry."""

from dragonbee.games import GAMES
from dragonbee.moped.events import LevelBegan, LevelSorted, MopedAct, MopedWhy
from dragonbee.moped.field import LEVELS
from dragonbee.moped.run.records import TABLE
from dragonbee.session.events import Act, Finished, Refused
from dragonbee.session.sharing import Played
from tests.support.runs import nearly_won, run_of, sort_level
from tests.support.saves import entries
from tests.support.sessions import Headless, only


def test_a_run_waits_between_levels_with_its_clock_stopped_and_restarts_from_the_first(home):
    with Headless(home) as player:
        session = player.deal("run", number=7)
        assert session.do(MopedAct.NEXT_LEVEL) == [Refused(MopedWhy.NOT_SORTED)]
        player.wait(2)
        assert only(sort_level(session), LevelSorted)
        assert (player.wait(100), session.seconds) == ([], 2)
    with Headless(home) as player:
        session = player.open("run")
        assert only(player.wait(100), LevelSorted)
        assert (session.seconds, session.running) == (2, False)
        session.do(Act.PAUSE)
        assert only(session.do(MopedAct.NEXT_LEVEL), LevelBegan)
        assert (session.game.level, session.running) == (2, True)
        assert player.saves.unfinished("run").game.level == 2
        session.do(Act.RESTART, confirmed=True)
        assert (session.game.level, session.game.few_shots, session.level.repeated) == (1, (), True)
    assert entries(home) == []


def test_colour_changes_keep_each_levels_own_time(home):
    with Headless(home) as player:
        session = player.begin(nearly_won())
        due = session.level.next_change.seconds
        session.do(Act.GO_ON)
        assert player.wait(due - 0.1) == []
        assert session.next_wakeup <= 0.12
        player.wait(0.2)
        assert [change.seconds for change in session.level.log] == [due]


def test_a_finished_run_comes_back_until_its_result_is_seen_and_enters_once(home):
    with Headless(home) as player:
        assert only(sort_level(player.begin(nearly_won())), Finished)
    with Headless(home) as player:
        session = player.open("run")
        assert only(session.tick(), Finished)
        session.sign("Ada")
        session.result_seen()
        assert player.saves.to_continue() is None
    assert [(each.name, each.score, each.table) for each in entries(home)] == [
        ("Ada", session.game.score, TABLE)
    ]


def test_a_race_lasts_the_whole_run(home):
    with Headless(home) as player:
        session = player.race(Played(GAMES["run"], run_of(), run_of().seconds, "Ann"))
        for level in LEVELS:
            assert (session.game.level, session.rival.name, session.race_verdict) == (level, "Ann", "")
            sort_level(session)
            session.do(MopedAct.NEXT_LEVEL)
        assert session.rival.result.score == run_of().score
        assert "Ann" in session.race_verdict
