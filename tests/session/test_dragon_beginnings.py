"""Which game a player is given: a deal, the one they left, the daily or a race."""

import pytest

from dragonbee.cli.arguments import parse
from dragonbee.core.deal_numbers import daily_deal
from dragonbee.dragon.events import Help, Take
from dragonbee.errors import DragonbeeError
from dragonbee.games import GAMES
from dragonbee.moped.events import Shoot
from dragonbee.session.daily import today
from dragonbee.session.sharing import Played
from dragonbee.storage.savefile import read_save
from tests.support.days import dragon_daily
from tests.support.dragon import row_of, solved_deal
from tests.support.saves import tables_of
from tests.support.sessions import Headless


def take_all(session, moves):
    for pair in moves:
        session.do(Take(*pair))


@pytest.mark.parametrize("grade", ["easy", "hard"])
def test_difficulty_picks_a_deal_of_that_grade(home, grade):
    player = Headless(home)
    assert player.open("dragon", difficulty=grade, number=1).game.deal.grade == grade


def test_a_stored_difficulty_that_the_layout_does_not_give_is_any(home):
    player = Headless(home, layout="duck", difficulty="hard")
    assert (player.deal("dragon").game.board.layout.name, player.take_notices()) == ("duck", [])


@pytest.mark.parametrize(("stored", "flags"), [("crown", ()), ("dragon", ("--layout", "crown"))])
def test_the_command_line_refuses_a_difficulty_that_the_layout_does_not_give(home, stored, flags):
    Headless(home, layout=stored, deal_kind="shuffled")
    with pytest.raises(DragonbeeError, match="crown layout gives no easy deals, only normal and hard ones"):
        parse(["dragon", "--difficulty", "easy", *flags])


def test_another_deal_does_not_destroy_the_unfinished_game(home):
    for number in (7, 8):
        with Headless(home) as player:
            take_all(player.open("dragon", number=number), solved_deal(number)[1][:1])
    assert sorted(saved.game.deal.number for saved in player.saves.listing().games) == [7, 8]


def test_the_daily_goes_on_where_it_was_left_and_counts_towards_the_streak(home):
    deal, moves = (won := dragon_daily(today())).deal, won.log
    request = {"number": deal.number, "layout": deal.board.layout, "deal_kind": "fair" if deal.fair else None}
    for part in (moves[:9], moves[9:]):
        with Headless(home) as player:
            take_all(session := player.open("dragon", **request), part)
    assert (session.day, session.result.daily) == (today(), "That was the daily deal. Your streak is 1 day.")


def test_a_half_played_daily_of_moped_is_continued_too(home):
    with Headless(home) as player:
        session = player.daily("moped", today())
        session.do(Shoot((next(row for row, shapes in enumerate(session.game.field.rows) if shapes),)))
    assert Headless(home).open("moped", number=daily_deal(today()), level=session.game.level).game.shots == 1


def test_an_old_win_that_has_no_code_is_shared_as_a_file_and_counts_only_once(home):
    player = Headless(home)
    take_all(won := player.on(row_of("b1 b1")), [(0, 1)])
    won.result_seen()
    table = won.result.entry.table
    tally = player.scores.tally(table)
    saved = player.resume(won.saved).saved
    assert player.share(saved).code == ""
    assert read_save(saved.path, GAMES).game == won.game
    player.close()
    player.recover()
    assert (len(player.scores.entries(table)), player.scores.tally(table)) == (1, tally)


def test_a_race_against_ones_own_win_is_a_repeat_and_help_can_lose_it(home):
    player, moves = Headless(home), ((0, 3), (1, 2))
    take_all(won := player.on(row_of("b1 b2 b2 b1")), moves)
    race = player.race(Played(GAMES["dragon"], won.game, 20.0, "Ann"))
    assert (race.percent_done, race.race_verdict) == (0, "")
    race.do(Help())
    take_all(race, moves)
    assert "Ann wins by" in race.race_verdict
    ((_, second),) = tables_of(player.scores).values()
    assert second.marks == ("repeated", "helped")
