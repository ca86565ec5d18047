"""A stage in hand: what its stars cost, where they are kept, and what it leaves alone."""

import json

import pytest

from dragonbee.core.stars import Progress
from dragonbee.dragon.events import Coach, DragonAct, Help
from dragonbee.dragon.records import table_for
from dragonbee.dragon.tour.events import TourWhy, WentWrong
from dragonbee.dragon.tour.stages import stage
from dragonbee.session.events import Act, Refused
from dragonbee.web.visitors import Visitors
from tests.support.commands import call
from tests.support.disks import dies_at, read_only
from tests.support.plain import facts, script
from tests.support.saves import entries
from tests.support.sessions import Headless, only
from tests.support.stages import losing_line, play, win, winning_line


def best(home):
    return dict(Headless(home).scores.progress("tour").best)


def stars_path(home):
    return home.saves.with_name("stars.toml")


@pytest.mark.parametrize(
    ("actions", "stars"),
    [
        ([], 3),
        ([Help()], 2),
        ([Coach(on=True)], 2),
        ([DragonAct.BACKUP], 2),
        ([DragonAct.BACKUP, DragonAct.REDO], 2),
        ([Help(), Help(another=True), DragonAct.BACKUP], 1),
        ([Help(), DragonAct.BACKUP, Act.RESTART], 3),
        ([DragonAct.SOLVE], 0),
    ],
)
@pytest.mark.parametrize("number", [3, 4])
def test_the_stars_of_a_try_even_if_it_is_put_down_half_way(home, number, actions, stars):
    with Headless(home) as player:
        session = player.open("tour", number=number)
        play(session, winning_line(session.board)[:1])
        for action in actions:
            session.do(action, confirmed=True)
    with Headless(home) as player:
        win(player.open("tour", number=number))
    assert best(home) == ({number: stars} if stars else {})


def test_the_best_try_counts_and_earlier_help_bars_no_star(home):
    with Headless(home) as player:
        for helped, kept in ((True, 2), (False, 3), (True, 3)):
            session = player.open("tour", number=3)
            if helped:
                session.do(Help())
            win(session)
            assert best(home) == {3: kept}
    assert {entry.standing for entry in entries(home)} == {"helped", "repeated and helped"}


def test_help_on_a_whole_board_marks_the_same_deal_outside_the_tour(home):
    with Headless(home) as player:
        player.open("tour", number=3).do(Help())
        session = player.deal("dragon", number=stage(3).deal, layout=stage(3).layout, deal_kind="fair")
        assert session.game.helped


def test_a_whole_board_enters_its_layouts_table_with_its_replay_and_a_puzzle_none(home):
    with Headless(home) as player:
        for number in (1, 2, 3):
            win(player.open("tour", number=number))
        (entry,) = entries(home)
        assert (entry.table, entry.standing) == (table_for(stage(3).layout), "clean")
        assert player.saves.win(entry.id).game.stage == 3
        assert list(player.scores.tallies()) == [entry.table.key]


def test_a_lost_puzzle_is_explained_once_and_for_nothing(home):
    with Headless(home) as player:
        session = player.open("tour", number=4)
        first, *rest = losing_line(session.board)
        assert not any(isinstance(event, WentWrong) for event in play(session, [first]))
        told = only(play(session, rest), WentWrong)
        assert (told.move, told.pair, told.before, told.asked) == (1, first, session.game.deal.board, False)
        assert player.wait(5) == []
        assert only(session.do(DragonAct.EXPLAIN), WentWrong).asked
        assert session.do(DragonAct.SHUFFLE) == [Refused(TourWhy.NO_SHUFFLE)]
        assert session.game.stars_in_reach == 3
        session.do(DragonAct.REWIND)
        assert (session.game.done, session.game.stars_in_reach) == (0, 1)


def test_the_coach_setting_takes_no_star(home):
    with Headless(home, coach=True) as player:
        win(player.open("tour", number=1))
    assert best(home) == {1: 3}


def test_each_stage_is_continued_and_the_ordinary_game_is_left_alone(home):
    with Headless(home, layout="bee") as player:
        ordinary = player.open("dragon")
        play(ordinary, ordinary.board.pairs[:1])
        settings = home.settings.read_text()
        for number in (4, 3, 5):
            session = player.open("tour", number=number)
            play(session, session.board.pairs[:1])
    with Headless(home) as player:
        assert player.saves.to_continue().game.stage == 5
        assert [player.open("tour", number=number).game.done for number in (3, 4, 5, 7)] == [1, 1, 1, 0]
        assert player.take_notices() == []
        assert player.open("dragon").game == ordinary.game
    assert home.settings.read_text() == settings


def test_the_next_stage_is_the_first_not_won_and_then_the_first_to_lack_a_star():
    assert [Progress(3, won).next_stage for won in ({}, {1: 1, 3: 3}, {1: 3, 2: 3, 3: 2})] == [1, 2, 3]


def test_two_windows_lose_none_of_each_others_stars(home):
    with Headless(home) as one, Headless(home) as other:
        first, second = one.open("tour", number=1), other.open("tour", number=2)
        assert one.scores.progress("tour").won == other.scores.progress("tour").won == 0
        win(first)
        win(second)
        assert one.scores.progress("tour").best == {1: 3, 2: 3}


def test_each_visitor_has_their_own(home):
    ann, bob = map(Visitors(home).home, ("ann", "bob"))
    with Headless(ann) as player:
        win(player.open("tour", number=1))
    assert [best(each) for each in (ann, bob, home)] == [{1: 3}, {}, {}]


def test_stars_that_the_disk_refuses_are_shown_and_stored_later(home):
    with Headless(home) as player:
        session = player.open("tour", number=1)
        with read_only():
            win(session)
            assert (player.scores.progress("tour").stars, best(home)) == (3, {})
            assert player.not_saved
    assert best(home) == {1: 3}


def test_a_kill_at_any_step_loses_no_star(home, tmp_path):
    for step in range(100):
        own = home.under(tmp_path / str(step))
        with Headless(own) as player:
            session = player.open("tour", number=1)
            play(session, winning_line(session.board)[:-1])
        died = dies_at(step, lambda own=own: win(Headless(own).open("tour", number=1)))
        peeked = Headless(own).scores.peek_progress("tour").best
        with Headless(own) as player:
            assert player.scores.progress("tour").best == peeked
            assert peeked == {1: 3} or player.saves.unfinished("tour").game.board.count == 2
        if not died:
            break
    assert (step > 1, peeked) == (True, {1: 3})


def test_a_damaged_file_comes_back_from_its_backup_and_a_bad_row_costs_only_itself(home):
    with Headless(home) as player:
        for number in (1, 2):
            win(player.open("tour", number=number))
    text = stars_path(home).read_text()
    stars_path(home).write_text(text.replace("stars = 3", "stars = 4", 1))
    assert best(home) == {2: 3}
    stars_path(home).write_text(text[:60])
    assert "stars.toml" in call("tour").stderr
    assert best(home) == {1: 3, 2: 3}


def test_the_commands(home):
    with Headless(home) as player:
        win(player.open("tour", number=1))
    listed = json.loads(call("tour", "--json").stdout)
    assert len(listed) == 51
    assert listed[0] == {"stage": 1, "layout": "duck", "tiles": 8, "puzzle": True, "stars": 3}
    assert listed[50] == {"stage": 51, "layout": "dragon", "tiles": 144, "puzzle": False, "stars": 0}
    assert "1 of 51 stages won, 3 of 153 stars" in call("tour").stdout
    for words in ("0", "52", "x", "--daily", "3 --deal 4", "--layout bee", "--difficulty easy", "--fair"):
        assert call("dragon", "--plain", "--tour", *words.split()).returncode == 2


def test_plain_play_wins_loses_and_moves_on(home):
    def typed(line):
        return [f"{first} {second}" for first, second in line]

    boards = {number: stage(number).begin().board for number in (1, 2)}
    lines = [*typed(winning_line(boards[1])), "next", *typed(losing_line(boards[2])), "stage 52", "map"]
    said = "\n".join(script("dragon", "--tour", lines=lines))
    for words in (
        "Stage 1 won, with 3 of 3 stars.",
        "Row 2, from the left: 2 dot at 2,",
        "Move 1 went wrong: 2 dot at 0 and 1.",
        "There is no stage '52'",
        "Stages 1 to 3, duck. Stars: 3, 0, 0.",
    ):
        assert words in said
    script("dragon", "--tour", lines=["restart"])
    assert {"game": "tour", "stage": 2, "puzzle": True, "moves": 0}.items() <= facts().items()
