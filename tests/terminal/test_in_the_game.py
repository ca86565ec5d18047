"""What terminals send, to the installed program in a pseudo-terminal."""

import json
import os
import random
import re
import signal
import sys

import pytest

from tests.support.commands import call
from tests.support.dragon import keys_for, solved_deal
from tests.support.noise import REPLIES, noise
from tests.support.terminal import CTRL_C, DRAGONBEE, PATIENCE, Terminal, running

DEAL = ("dragon", "--deal", 7)
AWAY, BACK = "\x1b[O", "\x1b[I"
MOVES = list(keys_for(*solved_deal(7)))


def saved_moves():
    return json.loads(call("show", "--json").stdout)["moves"]


def test_only_pressed_keys_act_and_they_act_by_their_place():
    with Terminal(*DEAL) as game:
        game.send(MOVES[0])
        game.wait_for("Tiles 142")
        os.write(game.fd, b"".join(REPLIES) + b"\x1b[<35;5;5\x1b[113;1:3u\x1b[57441;2u")
        game.send(MOVES[1].translate(str.maketrans("sdex", "ывуч")))
        game.send(MOVES[2].translate(str.maketrans("sdex ", "46825")))
        game.wait_for("Tiles 138")
        game.send("м\x1b[0;;28450:23383:28450:23383:28450uы4\r")
        game.wait_for("Saved as")
        column, row = game.find("Q Quit")
        os.write(game.fd, b"".join(b"\x1b[M" + bytes([code, column + 33, row + 33]) for code in b" #"))
        game.wait_for("Quit?")
        game.send("\x1b[200~never closed" + CTRL_C)
        assert (game.wait_for_exit(), game.restored) == (0, True)
    assert "漢字漢字漢ы4" in call("saves").stdout


def test_the_game_waits_while_the_focus_is_away_and_the_click_back_does_nothing_else():
    with Terminal(*DEAL) as game:
        column, row = game.find("Q Quit")
        click = f"\x1b[<0;{column + 1};{row + 1}M\x1b[<0;{column + 1};{row + 1}m"
        for tiles, keys, coming_back in zip((142, 140), MOVES, (BACK + click, click + BACK), strict=False):
            game.send(AWAY)
            game.wait_for("Paused")
            game.send(coming_back + keys)
            game.wait_for(f"Tiles {tiles}")
        game.send("p" + AWAY + BACK + "m")
        game.wait_for("Back to the game")
        game.wait_for("Paused.")


def test_a_setting_keeps_the_game_going_without_the_focus(home):
    home.settings.parent.mkdir()
    home.settings.write_text("pause_unfocused = false\n")
    with Terminal(*DEAL) as game:
        game.wait_for("Tiles 144")
        game.send(MOVES[0] + AWAY)
        game.wait_until(lambda: re.search(r"0:(?!00)\d\d", game.text), "the clock run")
        assert b"Paused" not in game.output


def test_a_late_answer_of_wide_glyphs_brings_ascii_and_a_resize_asks_again():
    with Terminal(*DEAL, replies="") as game:
        game.wait_for("Q Quit")
        assert not game.text.isascii()
        game.send("\x1b[1;7R\x1b[?62c")
        game.wait_until(lambda: game.text.isascii())
        game.resize(100, 30)
        game.wait_until(lambda: game.output.count(b"\x1b[16t") == 2)


def test_replies_are_not_left_for_the_shell_when_the_program_ends_at_once():
    script = f'{DRAGONBEE} resume; echo ready; read -r line; echo "got <$line>"'
    with Terminal("-c", script, program=["sh"]) as shell:
        shell.wait_for("ready")
        shell.send("typed\n")
        shell.wait_for("got <typed>")
        assert (b"\x1b[c" in shell.output, "62c" in shell.text, shell.restored) == (True, False, True)


def test_doctor_says_what_the_terminal_answered(home):
    replies = "\x1bP>|Term(1)\x1b\\\x1b[?1;0;256S\x1b[1;7R\x1b[6;20;10t\x1b[?62;4c"
    with Terminal("doctor", size=(200, 50), replies=replies) as doctor:
        assert (doctor.wait_for_exit(), doctor.restored) == (0, True)
    for words in ("Term(1)", "200x50, each cell 10x20", "pictures, by Sixel", "two cells", str(home.saves)):
        assert words in doctor.text


@pytest.mark.slow
def test_a_fault_in_reading_saves_logs_and_fails(home):
    fault = "from dragonbee.devices.terminal.reader import Reader; Reader._mouse = None"
    with Terminal(*DEAL, program=running(fault)) as game:
        game.send(MOVES[0])
        game.wait_for("Tiles 142")
        game.hover(1, 1)
        assert (game.wait_for_exit(), game.restored, saved_moves()) == (1, True, 1)
    assert "TypeError" in home.saves.with_name("crash.log").read_text()


@pytest.mark.slow
def test_kill_ends_a_game_whose_terminal_has_stopped_reading(tmp_path):
    termios = pytest.importorskip("termios")
    if not sys.platform.startswith("linux"):
        pytest.skip("it finds the terminal through /proc")
    stuck = tmp_path / "stuck"
    marker = f"import queue; queue.Full.__init__ = lambda _: open({str(stuck)!r}, 'w').close()"
    with Terminal(*DEAL, program=running(marker)) as game:
        game.wait_for("Tiles 144")
        game.send(MOVES[0])
        game.wait_for("Tiles 142")
        own_side = os.open(f"/proc/{game.process.pid}/fd/0", os.O_RDWR | os.O_NOCTTY)
        termios.tcflow(own_side, termios.TCOOFF)
        # Each Ctrl+L repaints the screen, until the queue of writes is full.
        game.wait_until(lambda: game.send("\x0c") or stuck.exists(), "the game get stuck")
        game.process.terminate()
        assert game.process.wait(PATIENCE) == 0
        os.close(own_side)
    assert saved_moves() == 1


@pytest.mark.slow
def test_kill_ends_a_suspended_game():
    with Terminal("--norc", "-ib", program=["bash"], env={"PS1": "shell> ", "HISTFILE": ""}) as shell:
        shell.send(f"{DRAGONBEE} dragon --deal 7\n")
        shell.wait_for("Tiles 144")
        shell.send(MOVES[0] + "\x1a")
        shell.wait_until(lambda: b"Stopped" in shell.output, "the job stop")
        shell.send("kill %1\n")
        shell.wait_until(lambda: b"Terminated" in shell.output, "the job end")
    assert saved_moves() == 1


@pytest.mark.slow
@pytest.mark.parametrize(
    ("module", "ending"),
    [
        ("argparse", signal.SIGINT),
        ("textual.screen", signal.SIGINT),
        ("textual.screen", signal.SIGTERM),
        ("textual.drivers.linux_driver", signal.SIGINT),
    ],
)
def test_ctrl_c_or_a_kill_during_the_start_is_quiet(module, ending):
    hook = (
        "import os\n"
        f"interrupt = lambda: os.kill(os.getpid(), {ending:d})\n"
        f"sys.addaudithook(lambda event, args: event == 'import' and args[0] == {module!r} and interrupt())"
    )
    with Terminal("dragon", program=running(hook)) as game:
        assert (game.wait_for_exit(), game.restored, b"Traceback" in game.output) == (130, True, False)


@pytest.mark.slow
@pytest.mark.parametrize("command", [DEAL, ("moped", "--deal", 7, "--level", 1)])
def test_no_bytes_end_the_game(command):
    rng = random.Random(3)
    with Terminal(*command) as game:
        game.wait_for("Quit")
        for _ in range(150):
            # Without the keys by which a player quits or suspends.
            os.write(game.fd, noise(rng, 12).translate(None, b"\x03\x11\x1aqQyY"))
            game.read(0.01)
        game.send("\x1b[201~\x07\x07\x07")
        asked = game.output.count(b"\x1b[16t")
        game.resize(100, 30)
        game.wait_until(lambda: game.output.count(b"\x1b[16t") > asked)
        assert game.process.poll() is None
        game.send(CTRL_C)
        assert (game.wait_for_exit(), game.restored) == (0, True)
