"""Backup, rewind, shuffle, restart and finish: when they ask, what they cost and where they lead."""

import pytest

from dragonbee.dragon.events import DragonAct, DragonWhy, Explained, Help, NotShuffled, Take
from dragonbee.dragon.solver.solve import solve
from dragonbee.session.events import Act, Finished, NeedsConsent, Refused
from tests.support.dragon import TRAP, board_of, row_of, solved_deal
from tests.support.saves import tables_of
from tests.support.sessions import Headless, only


def after(player, board, *pairs):
    session = player.on(board)
    for pair in pairs:
        session.do(Take(*pair))
    return session


@pytest.mark.parametrize(
    "action", [DragonAct.SHUFFLE, DragonAct.REWIND, DragonAct.SOLVE, Act.RESTART, Act.LEAVE]
)
def test_what_costs_asks_first_and_changes_nothing(home, action):
    session = after(Headless(home), TRAP, (0, 4))
    before = session.game
    assert (session.do(action), session.game) == ([NeedsConsent(action)], before)


@pytest.mark.parametrize(("action", "tiles"), [(DragonAct.REWIND, 8), (DragonAct.SHUFFLE, 4)])
def test_at_a_dead_end_rewind_and_shuffle_ask_nothing_and_give_a_winnable_board(home, action, tiles):
    session = after(Headless(home), TRAP, (4, 5), (6, 7))
    session.do(action)
    assert (session.board.count, solve(session.board).verdict) == (tiles, "solvable")
    assert session.game.penalty == 60


def test_rewind_costs_a_minute_and_only_when_there_is_something_to_rewind(home):
    session = after(Headless(home), TRAP, (6, 7))
    assert session.do(DragonAct.REWIND, confirmed=True) == [Refused(DragonWhy.STILL_WINNABLE)]
    assert (session.game.penalty, session.game.helped) == (0, True)
    session.do(Take(4, 5))
    session.do(DragonAct.REWIND)
    assert (session.game.done, session.game.penalty) == (1, 60)


def test_the_move_that_lost_is_found_for_nothing(home):
    session = after(Headless(home), TRAP, (6, 7), (4, 5))
    explained = only(session.do(DragonAct.EXPLAIN), Explained)
    assert (explained.done, explained.better in ((0, 4), (0, 5)), session.game.penalty) == (1, True, 0)


def test_shuffle_declines_two_stacked_tiles_for_nothing(home):
    stack = board_of({(0, 0, 0): "b1", (0, 0, 1): "b1", (4, 0, 0): "d1", (8, 0, 0): "d1"})
    session = after(Headless(home), stack, (1, 2))
    assert "No shuffle can help" in only(session.do(DragonAct.SHUFFLE), NotShuffled).reason
    assert session.game.penalty == 0


def test_restart_after_resuming_and_shuffling_gives_the_first_deal_each_time(home):
    with Headless(home) as player:
        first = player.deal("dragon", number=7).board
        player.session.do(DragonAct.SHUFFLE, confirmed=True)
    session = Headless(home).open("dragon")
    for _ in range(2):
        session.do(DragonAct.SHUFFLE, confirmed=True)
        assert session.board != first
        session.do(Act.RESTART, confirmed=True)
        assert session.board == first


def test_backup_goes_to_the_start_and_redo_comes_back_even_after_a_resume(home):
    board, moves = solved_deal(7)
    with Headless(home) as player:
        session = after(player, board, *moves[:4])
        furthest = session.board
        session.do(DragonAct.BACKUP)
    session = Headless(home).open("dragon")
    assert session.board.count == 138
    session.do(DragonAct.REDO)
    assert (session.board, session.do(DragonAct.REDO)) == (furthest, [Refused(DragonWhy.NO_REDO)])
    for _ in range(4):
        session.do(DragonAct.BACKUP)
    assert (session.saved.game.board, session.do(DragonAct.BACKUP)) == (board, [Refused(DragonWhy.NO_BACKUP)])


def test_restart_forgets_the_moves_the_time_and_the_charges_and_marks_the_game(home):
    player = Headless(home)
    session = after(player, TRAP, (0, 4))
    session.do(Help())
    player.wait(5)
    session.do(Act.RESTART, confirmed=True)
    player.wait(5)
    game = session.saved.game
    assert (game.board, game.log, game.penalty, game.repeated, session.seconds) == (TRAP, (), 0, True, 0)


def test_finish_takes_a_pair_at_a_time_to_the_last_and_the_win_enters_once(home):
    player = Headless(home)
    assert player.on(TRAP).do(DragonAct.FINISH) == [Refused(DragonWhy.NOT_ALL_FREE)]
    session = player.on(row_of("b1 d1", "d1 b1"))
    session.do(DragonAct.FINISH)
    assert session.board.count == 2
    assert only(session.do(DragonAct.FINISH), Finished)
    for action in (DragonAct.BACKUP, DragonAct.REDO):
        assert only(session.do(action), Refused)
    session.sign("Ann")
    player.close()
    ((entry,),) = tables_of(player.scores).values()
    assert (entry.name, entry.marks) == ("Ann", ())
