"""A win is clean, repeated or helped, and that follows the board through saves, copies and kinds of game."""

from dataclasses import replace
from datetime import date

import pytest

from dragonbee.dragon.events import Coach, DragonAct, Help, Hinted, Take
from dragonbee.dragon.game import Deal, DragonGame
from dragonbee.dragon.records import table_for
from dragonbee.dragon.solver.solve import solve
from dragonbee.moped.events import MopedAct, Shoot
from dragonbee.moped.field import parse_position
from dragonbee.moped.run.game import Run
from dragonbee.session.events import Act, SaveAs
from dragonbee.storage.statistics import Statistics, Tally, statistics_text
from tests.support.disks import full_disk
from tests.support.dragon import TRAP, row_of
from tests.support.saves import moped, put, table_files
from tests.support.sessions import Headless, LateSearcher, only

ROW = row_of("b1 b2 b3 b3 b2 b1")
LINE = [Take(0, 5), Take(1, 4), Take(2, 3)]
ACROSS = parse_position("1 YYYB - - - BBB" + " -" * 11)
LOSS = [Take(4, 5), Take(6, 7)]


def play(session, *actions):
    for action in actions:
        session.do(action, confirmed=True)
    return session


def win(session):
    """Plays it out, and gives its standing."""
    for pair in solve(session.board).moves:
        session.do(Take(*pair))
    assert session.result.standing == session.result.entry.standing
    return session.result.standing


def test_a_first_win_is_clean_however_often_it_is_put_down(home):
    with Headless(home) as player:
        play(player.on(ROW), LINE[0])
    with Headless(home) as player:
        play(player.open("dragon"), DragonAct.BACKUP, DragonAct.REDO, SaveAs("half"))
    with Headless(home) as player:
        play(player.resume(player.saves.find("half")), LINE[1])
    assert win(Headless(home).open("dragon")) == "clean"


def test_a_board_that_was_only_looked_at_is_not_repeated(home):
    player = Headless(home)
    player.on(ROW).tick()
    assert win(player.on(ROW)) == "clean"


def test_the_tiles_name_the_board_and_its_number_does_not(home):
    player = Headless(home)
    play(player.on(ROW, number=1), LINE[0])
    assert win(player.on(row_of("b2 b1 b3 b3 b1 b2"), number=1)) == "clean"
    assert win(player.on(ROW, number=2)) == "repeated"


@pytest.mark.parametrize(
    ("meanwhile", "standing"),
    [
        ([], "clean"),
        (LINE[1:2], "repeated"),
        (LINE[1:], "repeated"),
        ([Help(), LINE[1]], "repeated and helped"),
        ([DragonAct.SOLVE, *LINE[1:]], "repeated and helped"),
    ],
)
def test_a_named_save_answers_for_what_was_done_after_it(home, meanwhile, standing):
    with Headless(home) as player:
        play(player.on(ROW), LINE[0], SaveAs("half"), *meanwhile)
    player = Headless(home)
    assert win(player.resume(player.saves.find("half"))) == standing


@pytest.mark.parametrize("action", [Help(), Coach(on=True), DragonAct.SOLVE, DragonAct.REWIND])
def test_help_before_the_first_move_stays_with_the_board(home, action):
    with Headless(home) as player:
        play(player.on(ROW), action)
    assert win(Headless(home).on(ROW)) == "helped"


@pytest.mark.parametrize(
    ("way_out", "standing"),
    [
        ([DragonAct.BACKUP] * 2, "clean"),
        ([DragonAct.EXPLAIN, *[DragonAct.BACKUP] * 2], "helped"),
        ([DragonAct.SOLVE, *[DragonAct.BACKUP] * 2], "helped"),
        ([DragonAct.REWIND], "helped"),
        ([DragonAct.BACKUP, DragonAct.SHUFFLE], "helped"),
        ([Act.RESTART], "repeated"),
        ([DragonAct.EXPLAIN, Act.RESTART], "repeated and helped"),
    ],
)
def test_each_way_out_of_a_loss(home, way_out, standing):
    assert win(play(Headless(home).on(TRAP), *LOSS, *way_out)) == standing


def test_help_in_another_window_is_looked_at_when_the_game_is_won(home):
    session = play(Headless(home).on(ROW), *LINE[:2])
    play(Headless(home).on(ROW), Help())
    assert win(session) == "helped"


def test_help_after_a_win_leaves_the_win_as_it_was(home):
    player = Headless(home)
    session = player.on(ROW)
    assert win(session) == "clean"
    player.watch(session.game)
    player.close()
    again = Headless(home).open("dragon")
    again.tick()
    assert (again.game.helped, again.result.standing) == (False, "clean")


def test_a_replay_is_help(home):
    Headless(home).watch(moped(2))
    assert play(Headless(home).begin(moped()), Shoot((0, 1))).result.standing == "helped"


@pytest.mark.parametrize("actions", [[MopedAct.HELP], [Shoot((0,)), MopedAct.BACKUP]])
def test_mopeds_help_and_backup_outlast_a_restart(home, actions):
    session = play(Headless(home).begin(moped()), *actions, Act.RESTART, Shoot((0, 1)))
    assert session.result.standing == "repeated and helped"


def test_the_strict_rule_spoils_nothing(home):
    session = Headless(home).begin(replace(moped(), start=ACROSS, field=ACROSS, strict=True))
    entry = play(session, Shoot((0, 4))).result.entry
    assert (entry.standing, entry.marks, entry.variants) == ("clean", (), ("strict",))


def test_help_in_a_run_follows_the_board_into_the_daily(home):
    player = Headless(home)
    play(player.deal("run", number=20261221), MopedAct.HELP, Shoot((0,)))
    game = Headless(home).daily("moped", date(2026, 12, 21)).game
    assert (game.repeated, game.helped) == (True, True)


def test_a_run_is_marked_when_it_comes_to_a_level_that_was_played_alone(home):
    player = Headless(home)
    play(player.deal("moped", number=9, level=2), Shoot((0,)))
    run = play(player.begin(Run((moped(),))), Shoot((0, 1)), MopedAct.NEXT_LEVEL).game
    assert [level.repeated for level in run.levels] == [False, True]


def test_a_match_plays_the_board(home):
    player = Headless(home)
    play(player.deal("versus", number=9, level=2), Shoot((0,), 1))
    assert player.deal("moped", number=9, level=2).game.repeated


def test_the_deals_in_old_statistics_count_but_not_against_the_game_that_put_them_there(home):
    table = table_for(ROW.layout)
    path = table_files(home, table)[1]
    path.parent.mkdir(parents=True)
    path.write_text(statistics_text(Statistics({table.key: Tally(played=1, deals=("1",))})))
    put(home, DragonGame.begin(Deal(ROW, 1)).take(0, 5))
    player = Headless(home)
    assert not player.open("dragon").game.repeated
    assert (player.on(ROW, number=1).game.repeated, player.on(ROW, number=2).game.repeated) == (True, False)


def test_help_on_a_full_disk_is_written_later(home):
    with Headless(home) as player, full_disk():
        play(player.on(ROW), Help())
        assert player.on(ROW).game.helped
    player.close()
    assert Headless(home).on(ROW).game.helped


@pytest.mark.parametrize("searcher", [None, LateSearcher()])
def test_help_charges_once_for_a_move_though_the_game_is_closed_in_between(home, searcher):
    with Headless(home) as player:
        session = player.deal("dragon", number=7)
        play(session, Take(0, 105), Help(), Help(another=True))
        shown = session.game.shown_here
    session = Headless(home, searcher).open("dragon")
    hint = only(session.do(Help()), Hinted)
    assert (hint.charged, session.game.penalty) == (False, 60)
    assert searcher or hint.pair == shown[-1]
