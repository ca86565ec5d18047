"""A level of Moped in hand: its clock, colour changes, backup, hints and result."""

import pytest

from dragonbee.moped.dealing import Change
from dragonbee.moped.events import BackedUp, Happened, Hinted, MopedAct, MopedWhy, Shoot, Steer
from dragonbee.moped.field import parse_position
from dragonbee.moped.game import MopedGame
from dragonbee.moped.rules import Refusal
from dragonbee.moped.settings import LEVEL
from dragonbee.session.events import Act, Finished, NeedsConsent, Refused, SearchFailed, Searching, Why
from tests.support.saves import entries, moped
from tests.support.sessions import Headless, LateSearcher, only


def position(text):
    field = parse_position(text)
    return MopedGame(1, field, field)


def test_a_colour_change_comes_on_time_with_no_action_and_is_saved(home):
    with Headless(home) as player:
        session = player.deal("moped", number=7)
        due = session.game.next_change
        assert player.wait(due.seconds - 0.1) == []
        assert session.next_wakeup <= 0.12
        assert only(player.wait(0.2), Happened).what.seconds == due.seconds
        assert session.saved.game.field == session.game.field != session.game.start


def test_the_clock_stops_in_a_pause_and_while_nobody_is_looking(home):
    with Headless(home) as player:
        session = player.deal("moped", number=7)
        player.wait(2)
        session.do(Act.PAUSE)
        assert (player.wait(1000), session.running, session.next_wakeup) == ([], False, None)
        session.do(Act.GO_ON)
        session.attend(False)
        assert player.wait(1000) == []
        session.attend(True)
        player.wait(1)
        assert (session.seconds, session.game.seconds, session.game.log) == (3, 3, ())


def test_the_same_game_comes_back_and_a_restart_marks_it(home):
    with Headless(home) as player:
        session = player.deal("moped", number=7)
        for action in (Steer("right"), Steer("right"), Steer("up"), Shoot(), Steer("down")):
            session.do(action)
        before = session.game
    with Headless(home) as player:
        session = player.open("moped")
        after = session.game
        assert (after.field, after.moper, after.log) == (before.field, before.moper, before.log)
        assert after.field.carried
        assert (session.do(Act.RESTART), session.game) == ([NeedsConsent(Act.RESTART)], after)
        session.do(Act.RESTART, confirmed=True)
        assert (session.game.field, session.game.repeated, session.game.log) == (before.start, True, ())


def test_backup_takes_a_shot_back_marks_the_save_and_stops_at_a_change(home):
    with Headless(home) as player:
        session = player.deal("moped", number=7)
        assert session.do(MopedAct.BACKUP) == [Refused(MopedWhy.NO_SHOT)]
        session.do(Shoot((3,)))
        assert session.do(MopedAct.BACKUP) == [BackedUp(3)]
        assert (session.game.field, session.game.helped) == (session.game.start, True)
        assert session.saved.game.helped
        session.do(Shoot((3,)))
        player.wait(session.game.next_change.seconds)
        assert session.do(MopedAct.BACKUP) == [Refused(MopedWhy.PAST_A_CHANGE)]


def test_hints_obey_the_strict_rule_follow_a_colour_change_and_mark_the_save(home):
    with Headless(home, searcher := LateSearcher(), moped_strict=True) as player:
        session = player.deal("moped", number=7)
        for turn in range(6):
            if turn == 3:
                assert isinstance(only(player.wait(session.game.next_change.seconds), Happened).what, Change)
            events = session.do(MopedAct.HELP)
            if turn in (0, 3):
                assert events == [Searching(MopedAct.HELP)]
                searcher.answer()
                events = session.tick()
            session.do(Shoot((only(events, Hinted).row,)))
            assert session.game.shots == turn + 1
        assert session.saved.game.helped and session.saved.game.strict


def test_a_hint_that_is_overtaken_or_fails_leaves_no_mark(home):
    with Headless(home, searcher := LateSearcher()) as player:
        session = player.deal("moped", number=7)
        session.do(MopedAct.HELP)
        session.do(Shoot())
        assert searcher.waiting == []
        session.do(MopedAct.HELP)
        searcher.fail()
        assert only(session.tick(), SearchFailed) and not session.game.helped


def test_a_strict_refusal_changes_nothing(home):
    with Headless(home, moped_strict=True) as player:
        session = player.deal("moped", number=7)
        session.do(Shoot())
        assert (session.do(Shoot()), session.game.shots) == ([Refused(Refusal.SAME_ARM, 0)], 1)


def test_a_sorted_level_is_entered_and_signed(home):
    with Headless(home) as player:
        session = player.begin(position("2 YYYB - BBB" + " -" * 13))
        assert only(session.do(Shoot((0, 2))), Finished)
        session.sign("[b]Sdx q")
        assert (session.running, session.result.place, player.settings.name) == (False, 1, "[b]Sdx q")
        assert session.do(Shoot()) == [Refused(Why.GAME_OVER)]
    assert [(entry.name, entry.score, entry.table.board) for entry in entries(home)] == [("[b]Sdx q", 33, 2)]


def test_a_change_that_finishes_the_level_enters_the_hiscores_at_its_own_time(home):
    with Headless(home) as player:
        session = player.begin(position("5 YB" + " -" * 15))
        assert only(player.wait(10_000), Finished)
        assert [entry.seconds for entry in entries(home)] == [pytest.approx(session.game.log[-1].seconds)]


def test_only_moving_to_another_level_changes_the_chosen_one(home):
    with Headless(home, moped_level=4) as player:
        player.begin(moped(level=2)).do(Shoot((0, 1)))
        assert (player.deal_another().game.level, player.settings[LEVEL]) == (2, 4)
        assert (player.deal_another(level=3).game.level, player.settings[LEVEL]) == (3, 3)
