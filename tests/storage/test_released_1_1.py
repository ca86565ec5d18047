"""A player's folder that version 1.1 wrote. `printed/` has its codes, and what `--json` gave for it."""

import json
import shutil
from datetime import date

import pytest

from dragonbee.cli.main import main
from dragonbee.dragon.layouts.editor.draft import read_draft
from dragonbee.dragon.layouts.editor.draft_store import draft_file
from dragonbee.storage.files import read_toml
from tests.support.commands import call
from tests.support.days import WallClock
from tests.support.saves import contents, with_todays_marks, without_later_keys
from tests.support.shared import REPOSITORY

RELEASED = REPOSITORY / "tests" / "data" / "released-1.1"


@pytest.fixture(autouse=True)
def folder(home):
    return shutil.copytree(RELEASED, home.saves.parent)


@pytest.fixture
def ask(capsys, folder):
    """What a command prints. It must neither complain nor change a file."""

    def ask(*words):
        before = contents(folder)
        assert main(list(map(str, words))) == 0
        said = capsys.readouterr()
        assert (said.err, contents(folder)) == ("", before)
        return json.loads(said.out) if "--json" in words else said.out

    return ask


def printed(name):
    return json.loads((RELEASED / "printed" / f"{name}.json").read_text(encoding="utf-8"))


def play(*words, lines=""):
    result = call(*words, "--plain", stdin=lines)
    assert (result.returncode, result.stderr) == (0, "")
    return result.stdout


def test_every_kind_of_save_opens_in_every_state(ask):
    rows = list(map(without_later_keys, ask("saves", "--json")))
    assert sorted(rows, key=lambda row: row["file"]) == printed("saves")
    assert len({tuple(row["file"].split("-")[:2]) for row in rows if row["automatic"]}) == 4 * 4


def test_the_hiscores_are_the_same(ask):
    assert ask("hiscores", "--json") == list(map(with_todays_marks, printed("hiscores")))


def test_the_days_are_the_same(ask, monkeypatch):
    clock = WallClock(monkeypatch)
    clock.set(date.fromisoformat(printed("daily")["date"]))
    said, old = ask("daily", "--json"), printed("daily")
    assert said == old | {kind: said[kind] | old[kind] for kind in ("dragon", "moped")}
    clock.set(date(2026, 12, 21))
    day = ask("daily", "--json")
    assert (day["dragon"]["seconds"], day["moped"]["score"], day["moped"]["streak"]) == (538, 32, 2)


def test_the_theme_the_layout_and_the_draft_open(ask, home):
    ask("themes", "check", home.themes / "mine.toml")
    assert "Zoë's steps" in ask("layouts")
    draft = read_draft(draft_file(home))
    assert (draft.name, draft.author, len(draft.tiles)) == ("Odd one", "Zoë", 3)


@pytest.mark.parametrize(("kind", "rival"), [("dragon", "Ann"), ("moped", "Ann"), ("run", "Zoë")])
def test_each_code_can_be_raced(home, kind, rival):
    play("race", printed("codes")[kind], lines="help\nsave Race\n")
    save = read_toml(home.saves / "race.toml")
    assert (save["game"], save["race"]["name"]) == (kind, rival)


def test_a_saved_race_keeps_its_rival(home):
    play("resume", "Against Ann", lines="save Again\n")
    assert read_toml(home.saves / "again.toml")["race"] == read_toml(home.saves / "against-ann.toml")["race"]


def test_a_named_save_is_played_to_a_win_that_joins_the_old_results(ask, home, folder):
    play("resume", "Before lunch", lines="take 2 3\nBea\n")
    rows = [row for row in ask("hiscores", "--json") if row.get("layout") == "row"]
    assert [(row["name"], row["deal"]) for row in rows] == [("Bea", 8), ("Ann", 7)]
    table = rows[0]["shape"]
    assert read_toml(folder / "statistics" / f"{table}.toml")["table"][table]["won"] == 2
    assert read_toml(home.settings) == read_toml(RELEASED / "settings.toml") | {"name": "Bea"}
    assert not list(folder.rglob("*.damaged*"))
