import os
import subprocess
import sys

import pytest

from dragonbee import __version__
from dragonbee.cli.arguments import parse
from dragonbee.dragon.dealing import dealt_board
from dragonbee.dragon.layout import DRAGON
from dragonbee.ui.shell.page import FOLDED_SIZE
from tests.support.commands import call
from tests.support.dragon import keys_for, solved_deal
from tests.support.saves import dragon, put, table_files, win
from tests.support.terminal import DRAGONBEE, Terminal, run
from tests.support.unix import needs_unix


def refusal(*args, env=None):
    with Terminal(*args, size=(300, 24), env=env) as program:
        code = program.wait_for_exit()
        # The terminal may have been asked questions, which leave nothing on the screen.
        lines = [line.rstrip() for line in program.text.strip().splitlines()]
        assert (program.restored, len(lines) <= 2, "Traceback" in lines[0]) == (True, True, False)
    return code, lines[0]


def test_version_and_help_work_as_a_module():
    module = subprocess.run([sys.executable, "-m", "dragonbee", "--version"], capture_output=True, text=True)
    assert module.stdout == f"dragonbee {__version__}\n"
    assert "+P" in call("--help").stdout


def test_commands_ignore_case_and_screen_options_go_anywhere():
    args = parse(["--theme", "Jade", "PLAY", "Dragon", "+p", "--deal", "7", "--difficulty", "HARD"])
    assert (args.command, args.theme, args.force_colour, args.deal) == ("dragon", "Jade", True, 7)
    assert parse(["Resume", "MyFile.toml"]).save == "MyFile.toml"


@pytest.mark.parametrize("number", ["0", "4294967296", "-1", "seven", "1.5", "", "9" * 5000, "\x1b[2J"])
def test_a_bad_deal_number_is_bad_usage(number):
    result = call("dragon", f"--deal={number}")
    assert (result.returncode, "1 to 4294967295" in result.stderr, "\x1b" in result.stderr) == (
        2,
        True,
        False,
    )


def test_no_terminal_is_refused():
    result = run("dragon")
    assert (result.returncode, "needs a terminal" in result.stderr) == (1, True)


def test_a_dumb_terminal_is_refused():
    code, line = refusal("dragon", env={"TERM": "dumb"})
    assert (code, "TERM=dumb" in line) == (1, True)


@pytest.mark.parametrize(
    "args",
    [("--theme", "nosuch"), ("dragon", "--layout", "nosuch"), ("resume", "nosuch"), ("--joystick", "nosuch")],
)
def test_what_is_missing_is_named(args):
    code, line = refusal(*args)
    assert (code, "nosuch" in line) == (1, True)


def test_a_damaged_save_is_named_and_left_alone(tmp_path):
    path = tmp_path / "cut.toml"
    path.write_text('format = 1\ngame = "dra')
    code, line = refusal("resume", path)
    assert (code, "cut.toml" in line, path.read_text()) == (1, True, 'format = 1\ngame = "dra')


def test_commands_without_a_screen_import_nothing_heavy(home):
    put(home, dragon(1))
    script = """
import contextlib, sys
from dragonbee.cli.main import main
for command in sys.argv[1:]:
    with contextlib.suppress(SystemExit):
        assert main(command.split()) == 0, command
    heavy = {"textual", "rich", "PIL", "tomlkit", "asyncio"} & set(sys.modules)
    # Rich measures the columns of a table.
    assert heavy <= ({"rich"} if command in ("saves", "hiscores", "layouts", "themes") else set()), command
"""
    tables = ["saves", "hiscores", "layouts", "themes"]
    commands = [
        "show",
        "--help",
        "deal dragon --deal 1",
        "solve dragon -",
        f"solve moped {os.devnull}",
        *tables,
    ]
    position = str(dealt_board(DRAGON, 1))
    result = subprocess.run(
        [sys.executable, "-c", script, *commands], input=position, capture_output=True, text=True
    )
    assert (result.returncode, result.stderr, "solvable" in result.stdout) == (0, "", True)


def test_only_the_code_for_unix_needs_unix_at_import():
    needs_unix("the parts of Unix that it takes away")
    script = """
import asyncio, importlib, os, pkgutil, select, signal, subprocess, sys, zoneinfo
import aiohttp.web, dragonbee, textual.app, textual_serve.server
for name in ("fcntl", "termios", "tty", "pty", "pwd", "grp", "resource"):
    sys.modules[name] = None
for name in ("SIGHUP", "SIGKILL", "SIGWINCH", "SIGPIPE", "SIGUSR1", "SIGTSTP"):
    delattr(signal, name)
for name in ("fork", "getuid", "geteuid", "mkfifo", "nice", "setsid", "killpg", "O_NONBLOCK", "O_CLOEXEC"):
    delattr(os, name)
sys.platform = "win32"
for module in pkgutil.walk_packages(dragonbee.__path__, "dragonbee."):
    if not module.name.endswith(("__main__", "unix_driver")) and ".joystick.linux" not in module.name:
        importlib.import_module(module.name)
        print(module.name)
"""
    result = subprocess.run([sys.executable, "-c", script], capture_output=True, text=True)
    assert result.returncode == 0, result.stderr
    assert "dragonbee.ui.app" in result.stdout


def test_an_unforeseen_error_saves_the_game_and_restores_the_terminal(home):
    script = """
import sys
from dragonbee.cli.main import main
from dragonbee.dragon.screens.page import DragonPage
DragonPage.action_help = lambda page: 1 / 0
sys.exit(main(["dragon", "--deal", "7"]))
"""
    with Terminal("-c", script, program=[sys.executable]) as game:
        game.wait_for("Tiles 144")
        game.send(next(keys_for(*solved_deal(7))) + "h")
        assert (game.wait_for_exit(), game.restored, b"Traceback" in game.output) == (1, True, False)
        assert b"ZeroDivisionError" in game.output
    assert "Traceback" in (home.saves.parent / "crash.log").read_text()
    assert '"tiles": 142' in call("show", "--json").stdout


@pytest.mark.skipif(not os.access("/dev/full", os.W_OK), reason="needs /dev/full")
@pytest.mark.parametrize(
    ("redirection", "outcome"),
    [(">/dev/full", (1, b"dragonbee: No space left on device\n")), (">&-", (0, b""))],
)
@pytest.mark.parametrize("command", ["saves", "deal moped --deal 1"])
def test_output_that_cannot_be_written_gives_no_traceback(command, redirection, outcome):
    result = subprocess.run(["sh", "-c", f'"$0" {command} {redirection}', DRAGONBEE], capture_output=True)
    assert (result.returncode, result.stderr) == outcome


def test_a_home_under_an_unknown_user_is_taken_as_it_is_written(monkeypatch):
    needs_unix("a list of users for ~name")
    monkeypatch.setenv("DRAGONBEE_HOME", "~no-such-user/games")
    result = call("show")
    assert (result.returncode, "~no-such-user/games/saves: there is no" in result.stderr) == (1, True)


@pytest.mark.parametrize("command", ["layouts", "themes"])
def test_a_listing_keeps_within_the_terminal_and_loses_no_word(command):
    with Terminal(command) as listing:
        listing.wait_for_exit()
        shown = listing.output.decode()
    assert max(map(len, shown.splitlines())) <= 80
    assert shown.split() == call(command).stdout.split()


@pytest.mark.parametrize("short_by", [(0, 0), (1, 0), (0, 1)])
def test_doctor_calls_a_window_too_small_only_if_the_game_does(short_by, monkeypatch):
    size = FOLDED_SIZE - short_by
    monkeypatch.setenv("COLUMNS", str(size.width))
    monkeypatch.setenv("LINES", str(size.height))
    said = call("doctor").stdout
    assert ("too small" in said) == any(short_by)


def test_doctor_names_the_folder_that_a_win_goes_to(home):
    win(home)
    assert f"{table_files(home)[0].parent}\n" in call("doctor").stdout
