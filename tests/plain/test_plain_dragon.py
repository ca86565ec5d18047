"""Dragon's commands in plain play."""

import re
from dataclasses import replace
from pathlib import Path

import pytest

from dragonbee.dragon.dealing import deal
from dragonbee.dragon.game import Deal, DragonGame
from dragonbee.dragon.layout import DRAGON
from dragonbee.games import GAMES
from dragonbee.session.results import Results
from dragonbee.storage.savefile import read_save
from dragonbee.storage.saves import SaveStore
from dragonbee.storage.settings import SettingsStore
from tests.support import saves
from tests.support.dragon import board_of, row_of, solved_deal
from tests.support.saves import tables_of

SEVEN = DragonGame.begin(deal(DRAGON, 7))


def game_of(*rows):
    return DragonGame.begin(Deal(row_of(*rows), 1))


TRAP = game_of("b1 d1 b1 d1", "b1", "b1")
"""Taking slots 4 and 5 leaves no move."""


@pytest.mark.parametrize(
    "line",
    [
        *(
            "5 bamboo",
            "  TAKE  Five   Bamboos ",
            "take b5",
            "bamboo 5",
            "the 5 of bamboo",
            "take 3 0",
            "0, 3",
        ),
        *("take 5 bamboo at 0 and 3.", "5 bamboo 5 bamboo", "take 5 bamboo at 3"),
    ],
)
def test_a_pair_is_taken_however_it_is_named_and_only_the_changes_are_said(play, line):
    (answer,), _ = play(game_of("b5 dr dr b5", "we d2 d2 we"), line)
    assert answer.splitlines() == [
        "Took 5 bamboo at 0 and 3. 6 tiles left.",
        "Now free: red dragon at 1 on layer 1, red dragon at 2 on layer 1.",
        "New pair: red dragon.",
    ]


@pytest.mark.parametrize("line", ["flowers", "plum", "lotus and plum", "take f4"])
def test_flowers_match_each_other(play, line):
    assert play(game_of("f1 s1 s2 f4"), line)[0][0].startswith("Took plum at 0 and lotus at 3.")


def test_three_free_twins_bring_a_question(play):
    (asked, taken), _ = play(TRAP, "1 bamboo", "0 4")
    assert "1 bamboo at 0: layer 1, row 1, column 1. It frees 1 dot at 1." in asked
    assert (asked.splitlines()[-1][:10], taken[:24]) == ("Which two?", "Took 1 bamboo at 0 and 4")


def test_a_bad_line_gets_one_sentence_and_changes_nothing(play):
    causes = {
        "xyzzy": "not a command",
        "backup twice": "not a command",
        "take": "Name one pair",
        "take 0 105 143": "Name one pair",
        "take 143": "needs two slots",
        "take 0 0": "two different",
        "take 0 144": "no slot",
        "take -1 0": "no slot",
        "take 0.5 143": "names no tile",
        "take 10 bamboo": "names no tile",
        "take 0 11": "do not match",
        "2 bamboo and north wind": "do not match",
        "take 0 1": "lies between",
        "take 139 19": "lies under 2 bamboo at 143",
        "east wind": "no free twin",
        "red dragon": "No red dragon is free",
        "row 9": "no row",
        "new 0": "no deal",
        "backup": "no move",
        "redo": "no move",
        "finish": "every tile is free",
        "why": "still moves",
        "yes": "no question",
        "share": "not finished",
    }
    answers, saved = play(SEVEN, *causes)
    for cause, answer in zip(causes.values(), answers, strict=True):
        assert cause in answer and re.fullmatch(r"((?!\. ).)*\.", answer), answer
    assert (saved.game, saved.seconds) == (SEVEN, 0)


def test_looking_names_the_neighbours_but_nothing_buried_deeper(play):
    stack = {
        (2, 0, 0): "wn",
        (2, 0, 1): "dg",
        (2, 0, 2): "b1",
        (0, 0, 0): "b1",
        (4, 0, 0): "wn",
        (6, 0, 0): "dg",
    }
    answers, _ = play(
        DragonGame.begin(Deal(board_of(stack), 1)), "look 5", "look 1", "where is north", "row 1", "counts"
    )
    top, buried, winds, row, counts = answers
    assert top.splitlines() == [
        "1 bamboo at 5: free, layer 3, row 1, column 2.",
        "Left: nothing. Right: nothing.",
        "Under it: green dragon at 4.",
    ]
    assert buried == "The tile at 1 is not free: it lies under a hidden tile."
    assert "2 left, 1 out of sight" in winds and "Left: a hidden tile. Right: green dragon at 3." in winds
    assert re.findall(r"at (\d)", row) == ["0", "5", "2", "3"]
    assert "North wind: 2 left, none free." in counts


def test_help_charges_only_for_a_move_not_shown_before(play):
    (first, _, same, other, repeated), saved = play(SEVEN, "help", "pairs", "help", "help", "again")
    assert first.splitlines()[0] == same.splitlines()[0] != other.splitlines()[0]
    assert ("added" in same, repeated, saved.game.penalty) == (False, other, 60)


@pytest.mark.parametrize("command", ["shuffle", "rewind", "restart", "new", "solver", "coach"])
def test_what_costs_asks_first_and_anything_but_yes_declines(play, command):
    for reply in ("no", "pairs"):
        (_, asked, _, late), saved = play(TRAP, "take 0 4", command, reply, "yes")
        assert asked.endswith("? Type yes or no.") and "no question" in late
        assert replace(saved.game, repeated=False) == TRAP.take(0, 4)


def test_out_of_moves_it_explains_and_rewinds_without_asking(play):
    (stuck, why, rewound), saved = play(TRAP, "4 5", "why", "rewind")
    assert "No moves left." in stuck and "Move 1 lost the game: 1 bamboo at 4 and 5." in why
    assert (rewound[:17], saved.game.done, saved.game.penalty) == ("Went back 1 move.", 0, 60)


def test_help_in_a_lost_position_offers_the_reason_and_rewind(play):
    lost = game_of("b1 d1 b1 d1", "b1", "b1", "c1 c1")
    (_, helped, why, rewound), _ = play(lost, "4 5", "help", "why", "rewind")
    assert "Type why for the reason, or rewind" in helped and "Move 1 lost the game" in why
    assert rewound.startswith("Went back 1 move.")


def test_backup_and_redo_go_through_a_shuffle(play):
    answers, saved = play(TRAP, "4 5", "shuffle", "backup", "backup", "redo", "redo")
    assert [answer.split()[0] for answer in answers] == [
        "Took",
        "Shuffled.",
        "Undid",
        "Put",
        "Took",
        "Shuffled",
    ]
    assert "Pairs:" in answers[1] and (saved.game.done, saved.game.penalty) == (2, 60)


def test_a_rewind_that_only_says_the_game_can_be_won_is_help(play):
    assert play(TRAP, "rewind", "y")[1].game.helped


def test_the_coach_speaks_and_marks(play, home):
    under_way = play(TRAP, "0 4")[1]
    SettingsStore(home, GAMES).update(coach=True)
    (silent, _, verdict), saved = play(under_way, "backup", "coach", "y")
    assert ("won" in silent, "can still be won" in verdict, saved.game.helped) == (False, True, True)
    (answer,), saved = play(TRAP, "0 4")
    assert "can still be won" in answer and saved.game.helped


def test_the_clock_runs_from_the_first_pair_but_not_in_a_pause_or_a_question(play):
    first, second, third = ("{} {}".format(*pair) for pair in solved_deal(7)[1][:3])
    _, saved = play(SEVEN, 9, first, 5, "pause", 9, second, 2, "new", 9, "no", 1)
    assert (saved.seconds, saved.game.times) == (8, (0, 5))
    assert play(saved, 9, third, 3)[1].seconds == 20


def test_the_solver_keeps_a_game_out_of_the_hiscores(play, home):
    answers, saved = play(TRAP, "solver", "y", "solver", "solver")
    assert (saved.game.finished, "do not enter" in answers[-1], tables_of(Results(home, GAMES))) == (
        True,
        True,
        {},
    )


@pytest.mark.parametrize(("answer", "name"), [("no", "Ann"), ("quit", "Ann"), ("", "Ann"), ("yes", "qiut")])
def test_a_slip_for_a_command_is_no_name_unless_the_player_says_so(play, home, answer, name):
    SettingsStore(home, GAMES).update(name="Ann")
    answers, _ = play(game_of("b1 b1"), "finish", "qiut", answer)
    assert "your name? Type yes or no." in answers[1]
    ((entry,),) = tables_of(Results(home, GAMES)).values()
    assert (entry.name, SettingsStore(home, GAMES).settings.name) == (name, name)


def test_an_unanswered_result_comes_back_and_a_command_is_no_name(play, home):
    play(game_of("b1 b1", "d1 d1"), "finish")
    answers, _ = play(
        SaveStore(home, GAMES).to_continue(), "0 1", "help", "Free Willy", "y", "restart", "finish", "quit"
    )
    assert answers[3].startswith("Entered as Free Willy.") and SaveStore(home, GAMES).to_continue() is None
    (entries,) = tables_of(Results(home, GAMES)).values()
    assert [(each.name, each.marks) for each in entries] == [
        ("Free Willy", ()),
        ("Free Willy", ("repeated",)),
    ]


def test_a_named_save_is_replaced_only_after_a_yes(play, home):
    answers, _ = play(TRAP, "save My Game", "0 4", "save my game", "y", "new 5", "y")
    assert (answers[0], answers[2][:7], "deal 5." in answers[-1]) == ("Saved as My Game.", "Replace", True)
    assert SaveStore(home, GAMES).find("my game").game.done == 1


def test_a_near_miss_is_told_what_to_type(play):
    (misspelt, wordy, spoken, figures), _ = play(SEVEN, "halp", "hint please", "row three.", "row 3")
    assert misspelt.endswith("type help, or commands for a list.")
    assert wordy.endswith("type hint by itself.")
    assert spoken == figures


def test_a_name_that_reads_as_a_move_is_told_how_to_be_entered(play):
    (_, refused, entered, shared), saved = play(game_of("b1 b1"), "0 1", "T Rex", "name T Rex", "share")
    assert ("type name and then your name" in refused, entered[:17]) == (True, "Entered as T Rex.")
    assert shared.endswith(f"The file to send is {saved.path}")
    (shared,), _ = play(saved, "share")
    assert read_save(Path(shared.partition("to send is ")[2]), GAMES).game == saved.game


def test_records_are_read_out_and_cleared_only_after_a_yes(play, home):
    for seconds in (200, 190, 100):
        saves.win(home, seconds=seconds)
    saves.win(home, saves.dragon(3).hinted(), 60)
    lines = "records", "recent", "clear", "clear statistics", "no", "clear hiscores", "yes", "clear hiscores"
    answers, _ = play(saves.dragon(), *lines, "stats", "clear statistics", "yes", "records")
    assert answers[0].startswith("Dragon, in all: played 4, won 4, won clean 3. Won with help: 1.")
    assert "Getting faster: the mean of your last 2 wins is 1 minute 35 seconds" in answers[0]
    assert "Row, deal 7, won with help, 1 minute 30 seconds." in answers[1]
    assert answers[2].startswith("Say what to clear")
    assert answers[6:9] == ["Cleared.", "There is nothing to clear.", answers[0]]
    assert answers[11].startswith("Dragon, in all: played 0, won 0, won clean 0.")
