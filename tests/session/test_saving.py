"""What a player finds on coming back, and what a session does when the disk fails."""

from dataclasses import replace

import pytest

from dragonbee.dragon.daily import deal_of
from dragonbee.dragon.events import DragonAct, Take
from dragonbee.dragon.game import DragonGame
from dragonbee.games import GAMES
from dragonbee.moped.events import Shoot
from dragonbee.moped.versus.match import Match, Tally
from dragonbee.session.daily import today
from dragonbee.session.events import Act, FellAsleep, Finished, SaveFailed, SavingAgain
from dragonbee.session.player import Player
from dragonbee.session.waking_time import WakingTime
from dragonbee.storage.savefile import read_save
from tests.support.disks import full_disk, read_only
from tests.support.saves import dragon, entries, moped, put
from tests.support.sessions import FakeClock, Headless, only

ALL_TO_REDO = dragon(3).backed_up().backed_up().backed_up()


@pytest.mark.parametrize(("nearly", "last"), [(dragon(2), Take(2, 3)), (moped(1), Shoot((1,)))])
def test_a_result_comes_back_until_it_is_answered(home, nearly, last):
    with Headless(home) as player:
        assert only(player.begin(nearly).do(last), Finished)
    with Headless(home) as player:
        session = player.resume(player.saves.to_continue())
        assert only(session.tick(), Finished)
        session.sign("Ann")
        session.result_seen()
    with Headless(home) as player:
        [entry] = entries(home)
        assert (entry.name, entry.marks, player.scores.tally(entry.table)[:2]) == ("Ann", (), (1, 1))
        assert (player.saves.to_continue(), len(player.saves.names())) == (None, 1)


def test_a_match_result_comes_back_with_its_tally_ahead_of_an_older_game(home):
    put(home, moped(1))
    with Headless(home) as player:
        session = player.begin(replace(Match.starting_with(moped()), earlier=Tally(4, 2, 0)))
        for side in (0, 1):
            session.do(Shoot((0, 1), side))
    with Headless(home) as player:
        assert only(player.resume(player.saves.to_continue()).tick(), Finished)
        assert player.deal_another().game.earlier == Tally(4, 2, 1)


@pytest.mark.parametrize("under_way", [dragon(1), moped(1), Match.starting_with(moped().advanced(5))])
def test_a_resumed_clock_waits_for_the_player(home, under_way):
    put(home, under_way)
    with Headless(home) as player:
        session = player.open(under_way.kind)
        player.wait(100)
        assert not session.running and session.seconds <= 5
        session.do(Act.GO_ON)
        assert session.running


@pytest.mark.parametrize("counts_sleep", [True, False])
def test_the_machines_sleep_is_not_counted_and_pauses_the_game(home, counts_sleep):
    put(home, dragon(1), 10)
    clock, wall = FakeClock(), FakeClock()
    with Player(home, GAMES, WakingTime(clock, wall)) as player:
        session = player.open("dragon")
        session.do(Act.GO_ON)
        events = []
        for gap in (1, 1, 3600, 1):
            clock.now += gap if counts_sleep else 1
            wall.now += gap
            events += session.tick()
        assert (session.seconds, session.paused, bool(only(events, FellAsleep))) == (12, True, True)
        wall.now += 3600
        session.do(Act.GO_ON)
        assert session.running


@pytest.mark.parametrize("under_way", [dragon(1), moped(1).advanced(5)])
def test_silence_is_not_charged_and_the_clock_waits_for_a_sign_of_life(home, under_way):
    put(home, under_way, 5)
    with Headless(home) as player:
        session = player.open(under_way.kind)
        session.do(Act.GO_ON)
        player.clock.now += 15
        session.out_of_reach(12)
        player.wait(100)
        assert (session.running, session.paused, session.saved.seconds) == (False, True, 8)
        session.wake()
        session.tick()
        assert session.running


def test_todays_deal_continues_even_after_another_game(home):
    dealt = DragonGame.begin(deal_of(today()))
    half = dealt.take(*dealt.board.pairs[0])
    put(home, half)
    put(home, dragon(1))
    with Headless(home) as player:
        assert player.daily("dragon", today()).game == half
        assert "is kept in Saved games" in player.take_notices()[0].text


@pytest.mark.parametrize("fault", [full_disk, read_only])
def test_play_goes_on_without_the_disk_and_saving_resumes(home, fault):
    path = put(home, ALL_TO_REDO).path
    with Headless(home) as player:
        session = player.open("dragon")
        with fault():
            events, safe = session.do(DragonAct.REDO), player.can_leave()
        assert (only(events, SaveFailed).again, safe) == (False, False)
        assert (session.game.done, read_save(path, GAMES).game.done) == (1, 0)
        assert only(session.do(DragonAct.REDO), SavingAgain)
        assert (read_save(path, GAMES).game.done, player.can_leave()) == (2, True)


def test_a_damaged_game_comes_back_with_a_word(home):
    put(home, dragon(1)).path.write_bytes(b"\0")
    with Headless(home) as player:
        assert player.open("dragon").game == dragon(1)
        assert "not a text file" in player.take_notices()[0].text


def test_two_copies_both_keep_their_game_and_their_score(home):
    put(home, ALL_TO_REDO)
    with Headless(home) as one, Headless(home) as other:
        first, second = one.open("dragon"), other.open("dragon")
        for session in (first, second, second):
            session.do(DragonAct.REDO)
        assert sorted(saved.game.done for saved in one.saves.listing().games) == [1, 2]
        for session in (first, first, second):
            session.do(DragonAct.REDO)
    assert len(entries(home)) == 2
