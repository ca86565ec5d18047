"""Whom a shared game names, and which game a race's code opens."""

from dragonbee.dragon.events import Take
from dragonbee.moped.events import Shoot
from dragonbee.session.events import SaveAs
from tests.support.friends import dragon_win
from tests.support.saves import moped
from tests.support.sessions import Headless


def test_share_names_the_winner_and_not_whoever_typed_a_name_last(home):
    player = Headless(home)
    for name, level in (("Ann", 1), ("Bo", 2)):
        session = player.begin(moped(level=level))
        session.do(Shoot((0, 1)))
        session.sign(name)
        session.do(SaveAs(name))
    player.close()
    shares = [player.share(saved).text.splitlines()[:2] for saved in player.saves.listing().games]
    assert len(shares) == 4
    assert {(first.split(", ")[1], second.split()[0]) for first, second in shares} == {
        ("level 1", "Ann"),
        ("level 2", "Bo"),
    }


def test_a_race_that_is_opened_again_goes_on_to_its_result_and_counts_one_game(home):
    played = dragon_win()
    for moves in (played.game.log[:2], played.game.log[2:], ()):
        with Headless(home) as player:
            session = player.race(played)
            for pair in moves:
                session.do(Take(*pair))
            session.tick()
    assert session.result.standing == "clean"
    assert player.scores.tally(session.result.entry.table)[:2] == (1, 1)


def test_another_friends_race_of_the_same_deal_is_another_game(home):
    player = Headless(home)
    player.race(dragon_win()).do(Take(*dragon_win().game.log[0]))
    assert not player.race(dragon_win(name="Bo")).game.log
    assert player.race(dragon_win()).game.done == 1
