"""When Dragon's clock runs."""

from dragonbee.dragon.events import DragonAct, Help, Select, Take
from dragonbee.session.events import Act
from tests.support.dragon import TRAP, solved_deal
from tests.support.sessions import Headless


def test_the_clock_starts_with_the_first_free_tile_and_not_with_help_or_a_blocked_one(home):
    player = Headless(home)
    session = player.on(TRAP)
    session.do(Help())
    session.do(Select(1))
    player.wait(9)
    session.do(Select(0))
    player.wait(2)
    assert session.seconds == 2


def test_the_clock_stops_in_a_pause_out_of_sight_and_until_a_resumed_game_is_touched(home):
    first, second, third = (Take(*pair) for pair in solved_deal(7)[1][:3])
    player = Headless(home)
    session = player.deal("dragon", number=7)
    for seconds, action in ((9, first), (5, Act.PAUSE), (9, second)):
        player.wait(seconds)
        session.do(action)
    for seconds, looking in ((2, False), (9, True)):
        player.wait(seconds)
        session.attend(looking)
    player.wait(1)
    session = player.open("dragon")
    assert (session.saved.seconds, session.game.times, session.paused) == (8, (0, 5), True)
    player.wait(9)
    session.do(third)
    player.wait(3)
    assert session.seconds == 11


def test_the_clock_stops_at_a_dead_end_and_goes_on_after_a_backup(home):
    player = Headless(home)
    session = player.on(TRAP)
    for action, running in (
        (Take(4, 5), True),
        (Take(6, 7), False),
        (Help(), False),
        (DragonAct.BACKUP, True),
    ):
        session.do(action)
        player.wait(3)
        assert session.running == running
    assert session.seconds == 6
