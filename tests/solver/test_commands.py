import codecs
import json
import subprocess

import pytest

from dragonbee.cli.main import main
from dragonbee.dragon.board import Board
from dragonbee.dragon.dealing import dealt_board
from dragonbee.dragon.layout import DRAGON
from dragonbee.moped import dealing, rules
from tests.support.commands import call
from tests.support.positions import wins
from tests.support.terminal import DRAGONBEE, Terminal, run
from tests.support.unix import WINDOWS

WON = " ".join(["b1", "b1"] + ["--"] * 142)
LOST = " ".join(["b1", "b2", "b1", "b2"] + ["--"] * 140)
ANSWERS = '{"verdict": "solvable", "moves": [[0, 1]]}\n{"verdict": "unsolvable"}\n'


@pytest.fixture
def command(capsys):
    def call(*args):
        code = main([str(arg) for arg in args])
        return code, *capsys.readouterr()

    return call


@pytest.fixture
def file(tmp_path):
    def write(content):
        path = tmp_path / "positions.txt"
        path.write_bytes(content.encode() if isinstance(content, str) else content)
        return path

    return write


def test_dealt_dragons_pipe_into_the_solver():
    positions = call("deal", "dragon", "--deal", 7, "--count", 3).stdout
    assert positions.splitlines() == [str(dealt_board(DRAGON, number)) for number in (7, 8, 9)]
    solved = run("solve", "dragon", "-", "--json", stdin=positions)
    assert (solved.returncode, solved.stderr) == (0, "")
    for position, answer in zip(positions.splitlines(), solved.stdout.splitlines(), strict=True):
        assert wins(Board.parse(DRAGON, position), json.loads(answer)["moves"])


def test_a_dealt_moped_is_solved_by_the_rules(command, file):
    field = dealing.deal(2, 5)
    assert command("deal", "moped", "--deal", 5, "--level", 2) == (0, field.position + "\n", "")
    answer = json.loads(command("solve", "moped", file(field.position), "--json")[1])
    for row in answer["fires"]:
        field = rules.fire(field, row, False)
    assert field.finished
    assert list(answer) == ["fires", "score", "wasted", "ceiling"]
    assert (answer["score"], answer["wasted"]) == (rules.score(field), field.wasted)
    assert answer["score"] <= answer["ceiling"]


def test_a_moped_with_no_finish_says_so(command, file):
    path = file("5 RYYY" + " YYYY" * 15)
    assert command("solve", "moped", path)[1] == "no finish\n"
    assert json.loads(command("solve", "moped", path, "--json")[1])["fires"] is None


def test_both_commands_take_a_layout(command, file):
    _, position, _ = command("deal", "dragon", "--deal", 1, "--layout", "BEE")
    assert position != command("deal", "dragon", "--deal", 1)[1]
    assert command("solve", "dragon", file(position), "--layout", "bee")[1].startswith("solvable ")


def test_answers_in_words(command, file):
    assert command("solve", "dragon", file(f"{WON}\n{LOST}")) == (0, "solvable 0-1\nunsolvable\n", "")


def test_unknown_when_time_runs_out(command, file):
    path = file(str(dealt_board(DRAGON, 1)))
    assert command("solve", "dragon", path, "--json", "--time-limit", 0)[1] == '{"verdict": "unknown"}\n'


@pytest.mark.parametrize(
    "content",
    [
        f"\n  {WON}  \n \t\n\n{LOST}",
        f"{WON}\r\n{LOST}\r\n".upper(),
        f"{WON}\r{LOST}\r".replace(" ", "\t"),
        codecs.BOM_UTF8 + f"{WON}\n".encode() + codecs.BOM_UTF8 + LOST.encode(),
        f"{WON}\r\n{LOST}\r\n".encode("utf-16"),
    ],
    ids=["blank lines", "CRLF and capitals", "CR and tabs", "BOMs", "UTF-16"],
)
def test_files_as_people_save_them(command, file, content):
    assert command("solve", "dragon", file(content), "--json") == (0, ANSWERS, "")


@pytest.mark.parametrize(
    ("line", "cause"),
    [
        (WON.replace("b1", "b0", 1), "token 1, 'b0', is not a tile"),
        (WON.replace("b1", "\x1b[2J", 1), "token 1, '[2j', is not a tile"),
        ("b1 b1", "2 tokens, but the layout has 144 slots"),
        (WON.replace("b1", "--", 1), "an odd count of 1 bamboo"),
        ("b1 " * 100_000, "longer than the limit"),
    ],
    ids=["token", "escape code", "length", "odd count", "endless"],
)
def test_a_bad_line_is_named_after_the_answers_before_it(command, file, line, cause):
    path = file(f"{WON}\n\n{line}\n{WON}\n")
    code, out, err = command("solve", "dragon", path)
    assert (code, out) == (1, "solvable 0-1\n")
    assert err.startswith(f"dragonbee: {path}: line 3: {cause}")


def test_a_bad_moped_line_is_named(command, file):
    code, _, err = command("solve", "moped", file("\n9 - -"))
    assert code == 1
    assert "positions.txt: line 2: " in err


def test_files_that_cannot_be_read(command, file, tmp_path):
    for path, cause in (
        (tmp_path / "none", "No such"),
        (tmp_path, "denied" if WINDOWS else "directory"),
        (file(b"\x89\0"), "not a text"),
    ):
        code, out, err = command("solve", "dragon", path)
        assert (code, out) == (1, "")
        assert err.startswith(f"dragonbee: {path}: ")
        assert cause in err


@pytest.mark.parametrize(
    "line",
    [
        "deal dragon --deal 4294967295 --count 2",
        "deal dragon --deal 1 --level 2",
        "deal moped --deal 1 --layout bee",
        "solve moped - --layout bee",
    ],
)
def test_bad_usage(command, line):
    code, out, err = command(*line.split())
    assert (code, out) == (2, "")
    assert "--help" in err


def test_each_answer_comes_before_the_next_question():
    pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE}
    with subprocess.Popen([DRAGONBEE, "solve", "dragon", "-"], text=True, **pipes) as solver:
        for position, answer in ((WON, "solvable 0-1\n"), (LOST, "unsolvable\n")):
            print(position, file=solver.stdin, flush=True)
            assert solver.stdout.readline() == answer


def test_a_terminal_gets_a_progress_bar_that_stays_out_of_the_answers(file, tmp_path):
    path, answers = file(f"{WON}\n\n{LOST}\n"), tmp_path / "answers"
    script = '"$0" solve dragon "$1" --json > "$2"; echo ended; read _'
    with Terminal("-c", script, DRAGONBEE, path, answers, program=("sh",)) as terminal:
        terminal.wait_for("ended")
        assert b"Solving" in terminal.output
        assert b"2/2" in terminal.output
    assert answers.read_text() == ANSWERS


def test_answers_and_the_bar_share_a_terminal(file):
    script = '"$0" solve dragon "$1"; echo ended; read _'
    with Terminal("-c", script, DRAGONBEE, file(f"{WON}\n{LOST}\n"), program=("sh",)) as terminal:
        terminal.wait_for("ended")
        shown = [line.strip() for line in terminal.screen.display if line.strip()]
    assert shown == ["solvable 0-1", "unsolvable", "ended"]
