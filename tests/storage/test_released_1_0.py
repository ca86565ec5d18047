"""A player's folder that the first release wrote. `printed/` has what its `--json` commands gave for it."""

import json
import shutil
from pathlib import Path

import pytest

from dragonbee.cli.main import main
from dragonbee.dragon.layouts.finding import named_layout
from dragonbee.dragon.layouts.formats import native
from dragonbee.dragon.layouts.library import find_entry, open_library
from dragonbee.dragon.records import table_for
from dragonbee.dragon.settings import DEAL_KIND, LAYOUT
from dragonbee.games import GAMES
from dragonbee.session.results import Results
from dragonbee.storage.document import read_document
from dragonbee.storage.files import read_toml
from dragonbee.storage.hiscores import hiscores_text
from dragonbee.storage.savefile import read_save
from dragonbee.storage.saves import SaveStore
from dragonbee.storage.settings import SettingsStore, all_settings
from dragonbee.storage.statistics import parse_statistics, statistics_text
from tests.support.saves import contents, entries, with_todays_marks, without_later_keys
from tests.support.shared import REPOSITORY

RELEASED = REPOSITORY / "tests" / "data" / "released-1.0"


@pytest.fixture(autouse=True)
def folder(home):
    return shutil.copytree(RELEASED, home.saves.parent)


def test_all_of_it_opens_without_a_complaint_or_a_change(home, folder):
    before, store, scores = contents(folder), SaveStore(home, GAMES), Results(home, GAMES)
    games, problems = store.listing()
    assert {(saved.game.kind, saved.game.finished) for saved in games} == {
        (kind, finished) for kind in ("dragon", "moped", "versus") for finished in (False, True)
    }
    assert [store.win(entry.id).game.finished for entry in entries(home)] == [True] * 5
    assert scores.bests()[table_for(named_layout(home, SettingsStore(home, GAMES).settings[LAYOUT])).key] == 9
    assert scores.recover(store, "Ann") == open_library(home).faults == []
    assert problems == store.take_notices() == scores.take_notices() == []
    assert main(["themes", "check", str(home.themes / "mine.toml")]) == 0
    assert contents(folder) == before


def test_each_save_and_entry_is_written_back_whole(home):
    games, before = SaveStore(home, GAMES).listing().games, entries(home)
    for saved in games:
        saved.path.write_bytes(saved.text.encode())
    home.hiscores.write_bytes(hiscores_text(GAMES, tuple(before)).encode())
    assert [read_save(saved.path, GAMES) for saved in games] == games
    assert entries(home) == before


def test_the_statistics_and_the_layout_are_written_back_the_same(home):
    texts = {home.statistics: statistics_text(parse_statistics(read_document(home.statistics), []))}
    layout = find_entry(home, "Zoë's steps")
    texts[Path(layout.file)] = native.write(layout.read())
    assert {path: path.read_bytes() for path in texts} == {path: texts[path].encode() for path in texts}


def test_every_setting_is_read_and_written_back_the_same(home):
    store, stored, before = SettingsStore(home, GAMES), read_toml(home.settings), home.settings.read_bytes()
    assert (stored.pop("purist"), store.settings[DEAL_KIND]) == (True, "unchecked")
    before = before.replace(b"purist = true\n", b"")
    values = {
        setting.key: store.settings[setting] for setting in all_settings(GAMES) if setting.key in stored
    }
    values |= {"keys": store.settings.keys, "buttons": store.settings.buttons}
    assert (json.loads(json.dumps({"format": 1, **values})), store.problems) == (stored, [])
    home.settings.unlink()
    SettingsStore(home, GAMES).update(**{key: values[key] for key in stored if key in values})
    assert home.settings.read_bytes() == before


@pytest.mark.parametrize("command", ["saves", "hiscores"])
def test_the_json_is_the_same(command, capsys):
    assert main([command, "--json"]) == 0
    rows = json.loads(capsys.readouterr().out)
    printed = json.loads((RELEASED / "printed" / f"{command}.json").read_text())
    if command == "hiscores":
        printed = list(map(with_todays_marks, printed))
    else:
        rows = sorted(map(without_later_keys, rows), key=lambda row: row["name"])
    assert rows == printed
