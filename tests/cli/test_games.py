"""What the games add to the command line."""

from dataclasses import replace
from datetime import date

import pytest

from dragonbee.cli.arguments import parse
from dragonbee.cli.main import main
from dragonbee.commands.grammar import GameCommands, Tool
from dragonbee.dragon.layout import DRAGON
from dragonbee.errors import DragonbeeError
from dragonbee.games import GAMES
from tests.support.days import WallClock
from tests.support.layouts import SAMPLES


@pytest.fixture
def add_snap(monkeypatch):
    def add(**commands):
        snap = replace(GAMES["moped"], name="snap", title="Snap", commands=GameCommands(**commands))
        monkeypatch.setitem(GAMES, "snap", snap)

    return add


@pytest.mark.parametrize(
    ("command", "kind", "asked"),
    [
        ("", None, {}),
        ("resume", None, {}),
        ("dragon", "dragon", {}),
        ("dragon --difficulty hard", "dragon", {"difficulty": "hard"}),
        ("play dragon --deal 7", "dragon", {"number": 7, "layout": DRAGON}),
        ("moped --run --deal 7", "run", {"number": 7}),
        ("moped --level 3", "moped", {"level": 3}),
        ("moped --deal 7 --versus human", "versus", {"number": 7, "level": 1, "rival": "human"}),
    ],
)
def test_the_arguments_say_which_game_to_open_and_how(command, kind, asked):
    args = parse(command.split())
    assert (args.kind, args.request) == (kind, asked)


def test_the_daily_is_todays_and_a_match_on_it_has_its_level(monkeypatch):
    WallClock(monkeypatch).set(sunday := date(2027, 1, 3))
    assert parse(["moped", "--daily"]).request == {"day": sunday}
    match = parse(["moped", "--daily", "--versus", "human"]).request
    assert (match["number"], match["level"]) == (20270103, 5)


def test_a_visitor_is_not_given_the_hosts_layouts(home, monkeypatch, capsys):
    main(["layouts", "import", str(SAMPLES / "native.toml")])
    name = capsys.readouterr().out.split("'")[1]
    assert parse(["dragon", "--layout", name]).request["layout"].name == name
    monkeypatch.setenv("TEXTUAL_DRIVER", "textual.drivers.web_driver:WebDriver")
    with pytest.raises(DragonbeeError):
        parse(["dragon", "--layout", name])


def test_a_game_without_commands_can_be_played(add_snap):
    add_snap()
    args = parse(["PLAY", "Snap", "--deal", "7"])
    assert (args.kind, args.request) == ("snap", {"number": 7})
    with pytest.raises(SystemExit):
        parse(["deal", "snap", "--deal", "7"])


def test_two_games_may_have_the_same_flag(add_snap, capsys):
    add_snap(deal=Tool(lambda args: lambda n: f"{args.level} {n}", {"--level": {"choices": ["quick"]}}))
    assert main(["deal", "snap", "--deal", "7", "--level", "quick"]) == 0
    assert capsys.readouterr().out == "quick 7\n"
    assert parse(["deal", "moped", "--deal", "7", "--level", "2"]).level == 2
    assert main(["deal", "snap", "--deal", "7", "--layout", "bee"]) == 2
    assert "--layout is for Dragon; Snap takes --level" in capsys.readouterr().err
