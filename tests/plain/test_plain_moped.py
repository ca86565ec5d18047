"""Moped's commands in plain play."""

import re

import pytest

from dragonbee.games import GAMES
from dragonbee.moped.dealing import Change
from dragonbee.moped.field import parse_position
from dragonbee.moped.game import MopedGame
from dragonbee.moped.planner.plan import plan
from dragonbee.session.results import Results
from tests.support.plain import MopedListener, script
from tests.support.runs import run_of
from tests.support.saves import tables_of


def game_of(rows, strict=False):
    field = parse_position(f"1 {rows}" + " -" * (16 - len(rows.split())))
    return MopedGame(1, field, field, strict=strict)


SMALL = game_of("YYR RRR BBBG GB")


def test_each_shot_says_what_it_did_and_reads_its_row(play):
    answers, _ = play(SMALL, "fire 0", "moves", "1", "FIRE top 1, row 2", "3", "backup", "mixed")
    assert answers[0] == "Took red. Row 0: two yellow."
    assert answers[1].splitlines()[2:] == ["Swap at row 2.", "Destroy at rows 0 and 3."]
    assert answers[2:] == [
        "Placed red. Row 1, complete: four red.",
        "Took yellow. Row 0: yellow.\n"
        "Swapped yellow, and now holding green. Row 2, full: yellow, three blue.",
        "Destroyed green and blue, 2 wasted in all. Row 3: green.",
        "Undid the shot. Row 3: blue, green. Holding green.",
        "Row 2, full: yellow, three blue.\nRow 3: blue, green.",
    ]


@pytest.mark.parametrize(
    "line",
    [
        "fire",
        "fire 16",
        "fire -1",
        "fire 1.2",
        "fire x",
        "fire 9",
        "fire 0 1",
        "0 4 2",
        "top 5",
        "backup",
        "level 6",
    ],
)
def test_a_bad_line_gets_one_sentence_and_changes_nothing(play, line):
    game = game_of("YYR RRR BBBG GB", strict=True)
    (answer,), saved = play(game, line)
    assert re.fullmatch(r"((?!\. ).)*\.", answer) and saved.game == game


def test_colour_changes_are_announced_unasked_and_end_backup(play):
    game = MopedGame.begin(5, 7)
    (rows, shot, news, refused), saved = play(game, "look", "fire 0", 60, "backup")
    changes = [event for event in saved.game.log if isinstance(event, Change)]
    assert len(changes) == news.count("Colour change in row") >= 4
    assert f"5 {MopedListener(rows + shot + news).position}" == saved.game.field.position
    assert (refused, saved.game.seconds) == ("Backup stops at a colour change.", 60)


def test_a_pause_holds_the_changes_back(play):
    answers, saved = play(MopedGame.begin(5, 7), 2, "pause", 60, "go", 1)
    assert (answers[2], saved.game.seconds) == ("", 3)


def test_a_colour_change_can_finish_the_level(play):
    games = (MopedGame(n, *[game_of("YR").field] * 2) for n in range(1, 99))
    game = next(game for game in games if game.advanced(70).finished)
    (news, late), saved = play(game, 70, "3")
    assert ("is sorted" in news, "over" in late, saved.seconds) == (True, True, game.advanced(70).seconds)


def test_help_leads_to_a_marked_win_and_then_the_next_level(play):
    game = SMALL
    saved = None
    for _ in range(30):
        (hint,), saved = play(saved or game, "help")
        (answer,), saved = play(saved, re.search(r"fire \d+", hint)[0])
        if saved.game.finished:
            break
    assert saved.game.helped and "stars" in answer
    assert play(saved, "", "next")[1].game.level == 2


def test_a_run_waits_between_levels_and_then_enters_its_own_table(play, home):
    four = run_of(4)
    (_, refused), saved = play(four, 30, "fire 0")
    assert ("type next" in refused, saved.seconds) == (True, four.seconds)
    shots = [f"fire {row}" for row in plan(four.onward().current.field).fires]
    (rows, early, _, *_, won, _), saved = play(saved, "next", "next", 2, *shots, "Ann")
    assert f"5 {MopedListener(rows).position}" == four.onward().current.field.position
    assert ("not sorted yet" in early, "You win the run!" in won) == (True, True)
    ((entry,),) = tables_of(Results(home, GAMES)).values()
    assert (entry.table.kind, entry.name, entry.seconds) == ("run", "Ann", pytest.approx(four.seconds + 2))


def test_a_run_starts_from_the_command_line_and_goes_on_from_there():
    shots = [f"fire {row}" for row in plan(MopedGame.begin(1, 7).field).fires]
    assert script("moped", "--run", "--deal", 7, lines=shots)[-1].endswith("Type next for level 2.")
    assert script("moped", "--run", lines=["next"])[0].startswith("Level 2.")


def test_a_shot_asked_for_by_its_verb_is_made_only_if_that_is_what_fire_does(play):
    answers, saved = play(SMALL, "take from row zero", "put 3", "take 1", "place in row 1.", "top")
    assert answers == [
        "Took red. Row 0: two yellow.",
        "At row 3 you can only destroy: type fire 3 for that.",
        "At row 1 you can only join: type fire 1 for that.",
        "Placed red. Row 1, complete: four red.",
        "Say which top row: they go from 1 to 4.",
    ]
    assert saved.game.shots == 2


def test_a_win_points_to_the_next_level(play):
    (_, named), _ = play(game_of("YR"), "0 1", "Ann")
    assert "Type next for level 2, or new" in named
