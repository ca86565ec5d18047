"""What Help, the coach and the solver tell, what they cost, and how they mark a game."""

import pytest

from dragonbee.dragon.events import Coach, DragonAct, DragonWhy, Help, Hinted, Judged, Solved, Take
from dragonbee.session.events import Act, NeedsConsent, Refused, SearchFailed, Searching
from tests.support.dragon import TRAP, UNFAIR_TRAP, row_of, solved_deal
from tests.support.saves import tables_of
from tests.support.sessions import Headless, LateSearcher, only

ROW = row_of("b1 b2 b2 b1")


def hint(session, another=False):
    return only(session.do(Help(another)), Hinted)


def test_help_shows_each_winning_move_in_turn_and_never_the_losing_one(home):
    session = Headless(home).on(UNFAIR_TRAP)
    hints = [hint(session, another=turn > 0) for turn in range(6)]
    assert {each.pair for each in hints} == {(0, 4), (0, 5), (8, 9)}
    assert {each.verdict for each in hints} == {"solvable"}
    assert (sum(each.charged for each in hints), session.game.penalty) == (3, 90)


def test_help_charges_only_for_a_move_not_shown_before(home):
    session = Headless(home).deal("dragon", number=7)
    first, same, other = hint(session), hint(session), hint(session, another=True)
    assert first.pair == same.pair != other.pair
    assert (same.charged, session.game.penalty) == (False, 60)


def test_help_is_charged_once_in_a_position_however_the_player_comes_back_to_it(home):
    session = Headless(home).deal("dragon", number=7)
    for action in (Take(0, 105), Help(), DragonAct.BACKUP, DragonAct.REDO, Help()):
        session.do(action)
    assert (session.game.done, session.game.penalty) == (1, 30)
    for action in (DragonAct.BACKUP, Take(105, 0), Help()):
        session.do(action)
    assert (session.game.done, session.game.penalty) == (1, 30)


def test_help_is_charged_again_after_a_restart(home):
    session = Headless(home).on(ROW)
    hint(session)
    session.do(Act.RESTART, confirmed=True)
    assert (hint(session).charged, session.game.penalty) == (True, 30)


def test_help_in_a_lost_position_shows_a_legal_move(home):
    session = Headless(home).on(TRAP)
    session.do(Take(4, 5))
    assert hint(session) == Hinted((6, 7), "unsolvable", charged=True)


def test_help_at_a_dead_end_is_refused_and_free(home):
    session = Headless(home).on(TRAP)
    session.do(Take(4, 5))
    session.do(Take(6, 7))
    assert (session.do(Help()), session.game.penalty) == ([Refused(DragonWhy.NO_MOVE)], 0)


def test_help_answers_at_once_and_a_late_answer_mends_its_guess_for_nothing(home):
    session = Headless(home, searcher := LateSearcher()).on(TRAP)
    guess = hint(session)
    assert (guess.pair in TRAP.pairs, guess.verdict, guess.checking) == (True, "unknown", True)
    searcher.answer()
    checked = only(session.tick(), Hinted)
    assert (checked.late, checked.verdict, checked.pair != (4, 5)) == (True, "solvable", True)
    assert session.game.penalty == 30


def test_an_answer_for_an_old_position_is_never_given(home):
    session = Headless(home, searcher := LateSearcher(), coach=True).on(TRAP)
    hint(session)
    session.do(Take(4, 5))
    searcher.answer()
    assert (session.tick(), session.verdict) == ([Judged("unsolvable")], "unsolvable")


def test_a_search_that_fails_is_told_and_costs_nothing(home):
    session = Headless(home, searcher := LateSearcher()).on(TRAP)
    assert session.do(DragonAct.SHUFFLE, confirmed=True) == [Searching(DragonAct.SHUFFLE)]
    searcher.fail()
    assert only(session.tick(), SearchFailed)
    assert (session.board, session.game.penalty) == (TRAP, 0)


@pytest.mark.parametrize(
    "number", [*range(1, 3), *(pytest.param(n, marks=pytest.mark.slow) for n in range(3, 51))]
)
def test_following_help_from_the_first_move_wins(home, number):
    session = Headless(home).deal("dragon", number=number)
    charges = 0
    while not session.game.finished:
        shown = hint(session)
        assert shown.charged or shown.sweep
        charges += shown.charged
        assert shown.verdict == "solvable"
        session.do(Take(*shown.pair))
    assert (session.game.penalty, session.result.entry.marks) == (charges * 30, ("helped",))


def test_a_win_after_restarts_and_a_resume_keeps_the_mark_of_help_but_not_its_charge(home):
    with Headless(home) as player:
        session = player.on(ROW)
        for action in (Help(), Act.RESTART, Act.RESTART, Take(0, 3)):
            session.do(action, confirmed=True)
    player = Headless(home)
    player.open("dragon").do(Take(1, 2))
    ((entry,),) = tables_of(player.scores).values()
    assert (entry.marks, player.session.game.penalty) == (("repeated", "helped"), 0)


def test_the_coach_judges_each_position_and_marks_the_game(home):
    session = Headless(home, coach=True).on(TRAP)
    answers = (session.tick(), session.do(Take(4, 5)), session.do(DragonAct.BACKUP))
    assert [only(events, Judged).verdict for events in answers] == ["solvable", "unsolvable", "solvable"]
    assert session.game.helped


def test_the_coach_joins_a_game_under_way_only_with_consent(home):
    player = Headless(home)
    player.on(TRAP).do(Take(0, 4))
    player.change_settings(coach=True)
    session = player.open("dragon")
    assert session.do(Coach(on=True)) == [NeedsConsent(Coach(on=True))]
    assert (session.verdict, session.game.helped) == ("", False)
    session.do(Coach(on=True), confirmed=True)
    assert (session.verdict, session.game.helped) == ("solvable", True)


def test_a_game_that_the_solver_plays_asks_once_and_stays_out_of_the_hiscores(home):
    player = Headless(home)
    session = player.on(TRAP)
    assert (session.do(DragonAct.SOLVE), session.solution) == ([NeedsConsent(DragonAct.SOLVE)], ())
    assert only(session.do(DragonAct.SOLVE, confirmed=True), Solved)
    assert only(session.do(DragonAct.SOLVE), Solved)
    for pair in session.solution:
        session.do(Take(*pair))
    assert (session.game.finished, session.result.entry, tables_of(player.scores)) == (True, None, {})


def test_help_alone_gives_no_solution_away(home):
    session = Headless(home).on(solved_deal(7)[0])
    assert (hint(session).verdict, session.solution, session.verdict) == ("solvable", (), "")
