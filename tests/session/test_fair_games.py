"""Fair games: who gets one, what Help teaches in them, and what a loss is blamed on."""

from itertools import islice
from random import Random

import pytest

from dragonbee.dragon.dealing import deal
from dragonbee.dragon.events import DragonAct, Explained, Help, Hinted, Take
from dragonbee.dragon.fair.deals import fair_deal
from dragonbee.dragon.fair.sweeps import is_seen, moves_of, safe_path
from dragonbee.dragon.fair.wording import about_step, why_safe
from dragonbee.dragon.game import Deal, DragonGame
from dragonbee.dragon.layout import DRAGON, Layout
from dragonbee.dragon.racing import RACING
from dragonbee.dragon.solver.why_lost import why_lost
from dragonbee.games import GAMES
from dragonbee.session.sharing import Played, read_code, share_of
from dragonbee.storage.settings import SettingsStore
from tests.support.dragon import row_of
from tests.support.sessions import Headless, LateSearcher, only

CHAINED = row_of("d5 d5 b3", "d5 d5 b3")


def fair(player, number):
    return player.deal("dragon", deal_kind="fair", number=number)


def hint(session, another=False):
    return only(session.do(Help(another)), Hinted)


def win(session):
    for pair in moves_of(safe_path(session.board)):
        session.do(Take(*pair))


def careless_losses(player):
    for number in range(2, 200, 3):
        session, chance = fair(player, number), Random(number)
        game = session.game
        while game.board.pairs:
            game = game.take(*chance.choice(game.board.pairs))
        if game.stuck:
            yield player.begin(game)


def test_a_newcomer_gets_easy_fair_deals_until_they_win_one(home):
    player = Headless(home)
    assert {(each.fair, each.grade) for each in (player.deal("dragon").game.deal for _ in range(6))} == {
        (True, "easy")
    }
    win(player.session)
    assert len({player.deal("dragon").game.deal.grade for _ in range(15)}) > 1


def test_a_number_alone_keeps_its_board(home):
    assert Headless(home).open("dragon", number=7).game.deal == deal(DRAGON, 7)


@pytest.mark.parametrize(("purist", "kind"), [("true", (False, False)), ("false", (True, True))])
def test_a_player_who_chose_unchecked_shuffles_keeps_them(home, purist, kind):
    home.settings.parent.mkdir(parents=True, exist_ok=True)
    home.settings.write_text(f"purist = {purist}\n")
    dealt = Headless(home).open("dragon").game.deal
    assert (dealt.checked, dealt.fair) == kind
    assert SettingsStore(home, GAMES).problems == []


def test_a_fair_deal_that_was_asked_for_holds_for_the_next_game(home):
    player = Headless(home, deal_kind="shuffled")
    fair(player, 5)
    assert player.deal_another().game.deal.fair


@pytest.mark.parametrize(
    ("slots", "told", "is_fair"),
    [
        ([(x, 0, z) for x in (0, 4) for z in range(2)], "no fair deals, so this one is shuffled", False),
        ([(4 * x, 0, 0) for x in range(8)], "no hard fair deals, so this one is easy", True),
    ],
)
def test_a_shape_without_the_usual_deal_says_so_and_deals_what_it_has(home, slots, told, is_fair):
    player = Headless(home, difficulty="hard")
    assert player.deal("dragon", layout=Layout.of("mine", slots)).game.deal.fair == is_fair
    assert [notice.text for notice in player.take_notices()] == [f"The mine layout has {told}."]


def test_saves_hiscores_and_codes_know_the_kind(home):
    with Headless(home) as player:
        fair(player, 5).do(Take(*safe_path(player.session.board)[0].moves[0]))
    player = Headless(home)
    session = player.open("dragon")
    assert session.game.deal == fair_deal(DRAGON, 5)
    win(session)
    (entry,) = Headless(home).scores.entries(session.kind.records.table_of(session.game))
    assert (entry.deal, entry.variants, entry.marks) == (fair_deal(DRAGON, 5), ("fair",), ())
    code = share_of(Played.of(session.saved, "Al")).code
    assert RACING.afresh(read_code(code, GAMES).game).deal == fair_deal(DRAGON, 5)


@pytest.mark.parametrize("number", [1, 2, 3])
def test_following_help_wins_by_seen_tiles_and_pays_once_for_each_sweep(home, number):
    session, paid_for = fair(Headless(home), number), set()
    while not session.game.finished:
        shown, board = hint(session), session.board
        assert all(is_seen(DRAGON, board.present, tile) for tile in shown.sweep.tiles)
        assert len(why_safe(board, shown.sweep)) <= 76
        assert shown.charged == (shown.pair not in paid_for)
        paid_for.update(shown.sweep.moves)
        session.do(Take(*shown.pair))
    assert 12 <= session.game.hints <= 36


def test_asking_again_steps_through_the_sweep_for_nothing(home):
    session = Headless(home).on(CHAINED)
    hints = [hint(session, another=True) for _ in range(3)]
    assert [(each.step, each.charged) for each in hints] == [(0, True), (1, False), (0, False)]
    assert [about_step(CHAINED, each.sweep, each.step) for each in hints[:2]] == [
        "All four 5 dots can go: take these two, and the others come free.",
        "Then these two. None is left to get stuck, so it is safe.",
    ]


def test_the_rest_of_a_sweep_is_free_after_a_reload(home):
    with Headless(home) as player:
        session = fair(player, 3)
        first = hint(session)
        session.do(Take(*first.pair))
    session = Headless(home).open("dragon")
    assert (hint(session).sweep.moves, session.game.hints) == (first.sweep.moves[1:], 1)


def test_a_late_answer_turns_a_guess_into_a_sweep_for_nothing(home):
    session = fair(Headless(home, searcher := LateSearcher()), 3)
    assert hint(session).checking
    searcher.answer()
    assert (only(session.tick(), Hinted).sweep, session.game.hints) == (safe_path(session.board)[0], 1)


def test_a_loss_goes_back_to_the_move_that_left_the_safe_path(home):
    for session in islice(careless_losses(Headless(home)), 4):
        told, boards = only(session.do(DragonAct.EXPLAIN), Explained), session.game.boards
        assert told.sweep == safe_path(boards[told.done])[0]
        assert not any(map(safe_path, boards[told.done + 1 :]))
        assert "luck" not in why_lost(*boards[told.last_winnable :][:2], fair=True).words
        session.do(DragonAct.REWIND)
        assert session.game.done == told.done


def test_a_shuffle_gives_a_fair_position_where_there_is_one(home):
    session = fair(Headless(home), 2)
    for pair in moves_of(safe_path(session.board))[:20]:
        session.do(Take(*pair))
    before = session.board
    session.do(DragonAct.SHUFFLE, confirmed=True)
    assert (session.board != before, session.board.is_shuffle_of(before)) == (True, True)
    assert safe_path(session.board)


def test_a_shuffle_that_cannot_be_fair_can_still_be_won(home):
    stacks = deal(Layout.of("stacks", [(x, 0, z) for x in (0, 4) for z in range(2)]), 1).board
    session = Headless(home).begin(DragonGame.begin(Deal(stacks, 1, "easy", fair=True)))
    session.do(DragonAct.SHUFFLE, confirmed=True)
    assert (session.game.shuffles, hint(session).verdict) == (1, "solvable")
