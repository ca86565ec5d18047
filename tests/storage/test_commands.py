import json

import pytest

from dragonbee.cli.main import main
from dragonbee.drawing.canvas import width_of
from dragonbee.moped.versus.match import Match
from tests.support.saves import contents, dragon, moped, put, win
from tests.support.unix import needs_unix


@pytest.fixture
def cli(capsys):
    return lambda *args: (main([str(arg) for arg in args]), *capsys.readouterr())


def test_show_prints_the_latest_or_a_name_or_a_file(home, cli):
    path = put(home, dragon(1), 12.5, name="Row").path
    put(home, moped(1))
    wanted = {
        "game": "dragon",
        "deal": 7,
        "position": "-- f1 wn wn f2 --",
        "seconds": 12.5,
        "finished": False,
    }
    for which in ("row", path):
        assert wanted.items() <= json.loads(cli("show", which, "--json")[1]).items()
    latest = json.loads(cli("show", "--json")[1])
    assert (latest["game"], latest["carried"], latest["position"]) == ("moped", "B", "1 YYY BBB" + " -" * 14)
    assert "4 tiles left" in cli("show", "row")[1]


def test_show_has_both_players_of_a_match(home, cli):
    put(home, Match.starting_with(moped()).fired(1))
    assert [player["carried"] for player in json.loads(cli("show", "--json")[1])["players"]] == [None, "B"]
    assert "carrying B" in cli("show")[1].split("Player 2")[1]


@pytest.mark.parametrize(
    ("args", "message"),
    [
        ((), "no saved game yet"),
        (("nope",), "nope: no such saved game"),
        (("x" * 5000,), "no such saved game"),
    ],
)
def test_show_names_what_is_missing(cli, args, message):
    code, out, err = cli("show", *args)
    assert (code, out) == (1, "")
    assert message in err


def test_empty_lists_make_no_folder(home, cli):
    assert cli("saves", "--json") == cli("hiscores", "--json") == (0, "[]\n", "")
    assert (cli("saves")[1], cli("hiscores")[1]) == ("No saved games.\n", "No hiscores yet.\n")
    assert not home.saves.parent.exists()


def test_damage_is_named_and_no_file_changes(home, cli):
    win(home)
    put(home, dragon(1), name="bad one").path.write_text("format = 1\n")
    home.hiscores.write_text("")
    before = contents(home.saves.parent)
    code, out, err = cli("saves", "--json")
    assert (code, len(json.loads(out))) == (0, 2)
    assert "bad-one.toml: cut short" in err
    for args, message in ((("show", "Bad One"), "bad-one.toml: cut short"), (("hiscores",), "is empty")):
        code, out, err = cli(*args)
        assert (code, out) == (1, "")
        assert message in err
    assert contents(home.saves.parent) == before


def test_odd_names_keep_the_columns_in_line(home, cli):
    for name in ("[bold]x", "麻将麻将", "🐉", "plain"):
        put(home, dragon(), name=name)
        win(home, name=name)
    for command, after in (("saves", "Dragon"), ("hiscores", "1:00  ")):
        lines = [line for line in cli(command)[1].splitlines() if after in line]
        assert len({width_of(line[: line.index(after)]) for line in lines}) == 1
        assert any("[bold]x" in line for line in lines)


def test_hiscores_as_json(home, cli):
    win(home, dragon(3).hinted(), 10)
    win(home, moped(2), name="Bob")
    first, second = json.loads(cli("hiscores", "--json")[1])
    assert {"game": "dragon", "layout": "row", "seconds": 40, "marks": ["helped"]}.items() <= first.items()
    assert {"game": "moped", "level": 1, "score": 32, "name": "Bob", "deal": 9}.items() <= second.items()


def test_a_penalty_is_shown_beside_the_time(home, cli):
    put(home, moped(1))
    assert "Penalty" not in cli("saves")[1] + cli("show")[1]
    put(home, dragon(1).hinted().hinted().hinted(), 12)
    heading, helped, _ = cli("saves")[1].splitlines()
    assert ("Time  Penalty" in heading, "0:12    +1:30" in helped) == (True, True)
    assert "Time      0:12\nPenalty   +1:30\n" in cli("show")[1]


def test_a_file_name_of_control_characters_does_not_reach_the_terminal(home, cli):
    needs_unix("control characters in file names")
    put(home, dragon(1)).path.rename(home.saves / "\x1b\x0e.toml")
    for command in ("saves", "show"):
        out = cli(command)[1]
        assert ("unnamed" in out, "\x1b" in out) == (True, False)
