"""Whole games through a pipe, played from the printed words alone."""

import json
import re

from dragonbee.dragon.board import Board
from dragonbee.dragon.layout import DRAGON
from dragonbee.dragon.solver.solve import solve
from tests.support.commands import call
from tests.support.dragon import keys_for, solved_deal
from tests.support.pads import stop_playing
from tests.support.plain import DragonListener, MopedListener, Talk, facts, script
from tests.support.terminal import ENTER, Terminal


def take_by_name(game, listener):
    """Help picks the pair. It is asked for by the name that was heard, and by slots only if asked which."""
    slots = [int(slot) for slot in re.search(r"take (\d+) (\d+)", game.tell("help")).groups()]
    answer = game.tell(" and ".join(dict.fromkeys(listener.free[slot] for slot in slots)))
    if "Which two?" in answer:
        answer = game.tell("{} {}".format(*slots))
    assert answer.startswith("Took")
    listener.hear(answer)
    return answer


def test_dragon_is_won_by_names_and_enters_the_hiscores():
    with Talk("dragon", "--deal", 7) as game:
        listener = DragonListener(game.opening)
        assert len(listener.free) == 35
        while "You win!" not in (answer := take_by_name(game, listener)):
            assert listener.free == DragonListener(game.tell("free")).free
        assert "36 minutes for help" in answer and "place 1" in answer
        assert "Entered as Ann Lee." in game.tell("Ann Lee")
        assert re.search(
            r"Place 1: Ann Lee, 36 minutes.*helped\.\nYou have won 1 of 1", game.tell("hiscores")
        )
        assert game.end() == (0, b"")
    (entry,) = facts("hiscores")
    assert (entry["name"], entry["marks"], entry["seconds"] >= 72 * 30) == ("Ann Lee", ["helped"], True)


def test_moped_is_won_by_solving_the_rows_that_were_read_out():
    with Talk("play", "moped", "--deal", 7) as game:
        listener, answer = MopedListener(game.opening), ""
        game.tell("pause")
        solved = json.loads(call("solve", "moped", "-", "--json", stdin=f"1 {listener.position}").stdout)
        for row in solved["fires"]:
            listener.hear(answer := game.tell(f"fire {row}"))
        assert f"score of {solved['score']}" in answer
        assert "3 of 3 stars" in answer
        game.tell("Bo")
        assert game.end() == (0, b"")
    assert facts()["position"] == f"1 {listener.position}"
    (entry,) = facts("hiscores")
    assert (entry["name"], entry["marks"], entry["figures"]["stars"]) == ("Bo", [], 3)


def test_a_game_begun_in_lines_is_finished_on_the_board():
    with Talk("dragon", "--deal", 7) as game:
        listener = DragonListener(game.opening)
        for _ in range(60):
            take_by_name(game, listener)
        assert game.end() == (0, b"")
    left = Board.parse(DRAGON, facts()["position"])
    with Terminal("dragon") as board:
        board.wait_for("Tiles 24 ")
        board.send("".join(keys_for(left, solve(left).moves)))
        board.wait_for("You win!")
        stop_playing(board)
        board.send("Both" + ENTER)
        board.wait_for_no("Your name")
        board.wait_for("Both")
    assert [entry["name"] for entry in facts("hiscores")] == ["Both"]


def test_a_game_begun_on_the_board_is_finished_in_lines_and_raced():
    board, moves = solved_deal(7)
    takes = [f"take {first} {second}" for first, second in moves]
    with Terminal("dragon", "--deal", 7) as game:
        game.wait_for("Tiles 144")
        game.send(next(keys_for(board, moves)) + "QY")
        assert game.wait_for_exit() == 0
    code = script("resume", lines=[*takes[1:], "Ann", "share"])[-1]
    raced = "\n".join(script("race", code, lines=["status", "help", *takes, "quit"]))
    assert "Race: you have done 0 percent." in raced and "Ann wins by" in raced
    assert [entry["marks"] for entry in facts("hiscores")] == [[], ["repeated", "helped"]]
