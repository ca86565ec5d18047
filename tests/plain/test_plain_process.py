"""How plain play starts and ends, and what it makes of bytes that are no command."""

import os
import signal
import subprocess
import sys
import time

import pytest

from tests.support.commands import call
from tests.support.plain import Talk, facts, script
from tests.support.shared import REPOSITORY
from tests.support.terminal import DRAGONBEE, PATIENCE, Terminal, run
from tests.support.unix import needs_unix

SEVEN = ("dragon", "--deal", "7")
MOVE = "take 111 131"


@pytest.mark.parametrize("game", ["dragon", "moped"])
def test_textual_is_never_imported(game):
    command = [sys.executable, "-X", "importtime", "-m", "dragonbee", game, "--plain"]
    result = subprocess.run(command, input="help\ncommands\nrules\n", capture_output=True, text=True)
    assert (result.returncode, "Help: " in result.stdout, "textual" in result.stderr) == (0, True, False)


def test_odd_bytes_get_one_sentence_each():
    with Talk(*SEVEN) as game:
        assert game.tell(b"take " + b"1" * 3_000_000) == "That line is too long to be a command."
        assert game.tell(b"take \xff\xfe 131") == "That line is not UTF-8 text."
        assert game.tell(b"\x1b[31mred\0") == "'[31mred' is not a command: type commands for a list."
        assert game.tell(b"", b" \t\r") == ""
        assert game.tell(b"\xef\xbb\xbf TAKE\t111  131 \r").startswith("Took")


def test_the_last_line_needs_no_end_and_nothing_is_read_after_quit():
    assert run(*SEVEN, "--plain", stdin=MOVE).returncode == 0
    assert (script("dragon", lines=["quit", "backup"]), facts()["tiles"]) == ([], 142)


@pytest.mark.parametrize("ending", ["SIGINT", "SIGTERM", "SIGHUP", "closed output"])
def test_however_it_is_ended_the_time_is_saved_too(ending):
    needs_unix("signals")
    with Talk(*SEVEN) as game:
        game.tell(MOVE)
        assert facts()["tiles"] == 142
        at_the_move = facts()["seconds"]
        # Time played is kept in hundredths.
        time.sleep(0.02)
        if ending == "closed output":
            game.process.stdout.close()
            game.send("pairs")
        else:
            game.process.send_signal(getattr(signal, ending))
        assert (game.process.wait(), game.process.stderr.read()) == (0, b"")
    assert facts()["seconds"] > at_the_move


def test_a_signal_ends_it_while_nobody_reads_its_answers():
    needs_unix("signals")
    with Talk(*SEVEN) as game:
        game.send("\n".join([MOVE, *["row"] * 100]))
        game.line()
        # Long enough for the answers to fill the pipe.
        time.sleep(0.3)
        game.process.terminate()
        assert game.process.wait() == 0


def test_a_dumb_terminal_gets_no_escape_code_and_may_hang_up():
    with Terminal(*SEVEN, "--plain", env={"TERM": "dumb"}) as game:
        game.wait_for("Pairs:")
        game.send("7 bamboo\r")
        game.wait_for("142 tiles left")
        with open(os.devnull) as nothing:  # noqa: PTH123
            os.dup2(nothing.fileno(), game.fd)
        assert (game.process.wait(PATIENCE), b"\x1b" in game.output) == (0, False)
    assert facts()["tiles"] == 142


def test_closed_input_is_the_end_of_input():
    needs_unix("a shell")
    result = subprocess.run(
        ["sh", "-c", '"$0" moped --plain <&-', DRAGONBEE], capture_output=True, timeout=PATIENCE
    )
    assert (result.returncode, result.stderr, facts()["game"]) == (0, b"", "moped")


def test_a_game_that_another_copy_is_playing_goes_on_in_a_copy():
    with Talk(*SEVEN) as first:
        first.tell(MOVE)
        assert script("resume", lines=["3 bamboo"])[0].endswith("140 tiles left.")
        assert first.tell("status").startswith("142 tiles left")
    assert sorted(save["tiles"] for save in facts("saves")) == [140, 142]


def test_a_folder_that_cannot_be_written_is_told_once_and_asked_about(home):
    home.saves.parent.mkdir()
    home.saves.write_text("in the way")
    result = run(*SEVEN, "--plain", stdin=f"{MOVE}\nquit\nyes\n")
    assert (result.stdout.count("not being saved"), "Quit all the same?" in result.stdout) == (1, True)
    assert (result.returncode, "could not be saved" in result.stderr) == (1, True)


@pytest.mark.parametrize(
    ("args", "code", "words"),
    [
        (("moped", "--versus", "computer", "--plain"), 1, "needs the full screen"),
        (("resume", REPOSITORY / "saves" / "versus.toml", "--plain"), 1, "versus.toml: "),
        (("resume", "nosuch", "--plain"), 1, "nosuch"),
        (("--plain",), 2, "dragonbee dragon --plain"),
        (("dragon",), 1, "add --plain"),
    ],
)
def test_a_refusal_says_what_to_do_and_starts_no_game(args, code, words):
    result = call(*args)
    assert (result.returncode, words in result.stderr, result.stdout, facts("saves")) == (code, True, "", [])


def test_no_line_scrolls_out_of_a_screen_readers_sight():
    lines = run(*SEVEN, "--plain", stdin="counts\n").stdout.splitlines()[:-1]
    counts = [line for line in lines if " left, " in line and ": " in line]
    with Terminal(*SEVEN, "--plain", size=(80, 30)) as game:
        game.wait_for("Pairs:")
        assert "for more" not in game.text
        game.send("counts\n")
        game.wait_for("Press Enter for more.")
        assert game.text.split("\n")[0].strip() == counts[0] and counts[-1] not in game.text
        game.send("\n")
        game.wait_for(counts[-1])
        assert all(game.output.count(line.encode()) == 1 for line in counts)
        # A command drops the rest.
        game.send("again\nstatus\n\nquit\n")
        assert game.wait_for_exit() == 0
        assert [game.output.count(counts[at].encode()) for at in (0, -1)] == [2, 1]
