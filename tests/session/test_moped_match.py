"""A match in hand: conversions, the countdown, the tally and the computer."""

from dataclasses import replace

import pytest

from dragonbee.moped.dealing import Change
from dragonbee.moped.events import MopedAct, MopedWhy, Shoot, Steer
from dragonbee.moped.field import Place
from dragonbee.moped.versus.match import News, Tally, Threat
from dragonbee.moped.versus.session import Announced
from dragonbee.session.events import Act, Finished, Refused
from tests.support.matches import match_on, shoot
from tests.support.saves import entries
from tests.support.sessions import Headless, LateSearcher, only


def test_a_conversion_is_announced_and_then_lands(home):
    with Headless(home) as player:
        session = player.begin(match_on("YYY", "Y", "BR"))
        assert only(session.do(Shoot((1, 0))), Announced) == Announced(0, News.ATTACKED)
        assert only(player.wait(3), Announced) == Announced(1, News.CONVERTED)
        second = session.game.games[1]
        assert second.field != second.start


@pytest.mark.parametrize(("rows", "news"), [((1, 0), "Blocked"), ((0,), "Dodged")])
def test_a_defence_is_announced(home, rows, news):
    match = replace(match_on("YYY", "Y", "BR"), threats=(Threat(1, Change(1, Place(0, 2), "G")),))
    with Headless(home) as player:
        player.begin(shoot(match, 1, *rows)).do(Act.GO_ON)
        said = only(player.wait(1), Announced)
        assert (said.player, news in said.news.value) == (1, True)


def test_the_countdown_ends_a_match_which_is_tallied_and_not_entered(home):
    with Headless(home) as player:
        session = player.begin(match_on("BR", "G"))
        session.do(Shoot((0, 4), player=1))
        player.wait(29)
        assert not session.game.finished
        assert only(player.wait(5), Finished)
        assert (session.game.winner, session.seconds, session.result.entry, entries(home)) == (
            1,
            30,
            None,
            [],
        )
        match = player.deal_another().game
        assert (match.finished, match.tally, match.seconds) == (False, Tally(0, 1, 0), 0)


def test_the_same_deal_can_be_played_again_to_another_result(home):
    with Headless(home) as player:
        session = player.begin(match_on("BR"))
        for draws in (1, 2):
            session.do(Shoot((0, 4), player=0))
            assert only(session.do(Shoot((0, 4), player=1)), Finished)
            assert session.game.tally == Tally(0, 0, draws)
            session.do(Act.RESTART)


def test_a_match_resumes_paused_where_it_was_left(home):
    with Headless(home) as player:
        session = player.begin(replace(match_on("YYY", "Y", "BR"), earlier=Tally(2, 1)))
        session.do(Shoot((1, 0)))
        session.do(Steer("down", player=1))
        player.wait(1.5)
        left = session.game
    with Headless(home) as player:
        session = player.open("versus")
        player.wait(100)
        assert left.threats and session.game == left and session.paused


@pytest.mark.parametrize("helper", [LateSearcher.answer, LateSearcher.fail], ids=["works", "fails"])
def test_the_computer_finishes_by_itself(home, helper):
    with Headless(home, searcher := LateSearcher()) as player:
        session = player.begin(match_on("BR", rival="hard"))
        player.wait(60)
        assert (session.awaits_start, session.seconds, session.game.shots) == (True, 0, 0)
        session.do(Act.GO_ON)
        while not session.game.games[1].finished:
            player.wait(session.next_wakeup)
            helper(searcher)
        assert session.game.games[1].score == 10


def test_there_are_no_hints(home):
    with Headless(home) as player:
        assert player.begin(match_on("BR")).do(MopedAct.HELP) == [Refused(MopedWhy.NO_HINTS)]
