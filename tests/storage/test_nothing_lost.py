"""Wrong clocks, copied folders, links, second windows and the move from version 1.0's files."""

import os
import shutil
import tempfile
import zlib
from concurrent.futures import ThreadPoolExecutor
from dataclasses import replace
from datetime import UTC, datetime, timedelta
from functools import partial
from itertools import count
from pathlib import Path
from unittest.mock import patch

import pytest
from hypothesis import example, given, settings
from hypothesis import strategies as st

from dragonbee.dragon.layout import Layout
from dragonbee.dragon.records import table_for
from dragonbee.errors import DragonbeeError
from dragonbee.games import GAMES
from dragonbee.moped.versus.match import Match
from dragonbee.session.results import Results
from dragonbee.storage import folder as pruning
from dragonbee.storage import savefile
from dragonbee.storage.document import date_text
from dragonbee.storage.hiscores import hiscores_text
from dragonbee.storage.home import Home
from dragonbee.storage.saves import SaveStore
from dragonbee.storage.settings import SettingsStore
from dragonbee.text import plain
from tests.support.disks import dies_at, read_only
from tests.support.saves import ROW, contents, dragon, entries, moped, put, table_files, tables_of, win
from tests.support.shared import REPOSITORY

RELEASED = REPOSITORY / "tests" / "data" / "released-1.0"


def clock_at(when):
    return patch.object(savefile, "datetime", **{"now.return_value": when.replace(tzinfo=UTC)})


@settings(max_examples=12, deadline=None, derandomize=True, database=None)
@example(datetime(1970, 1, 1), 'order = 9\n"""\\', 0.0, 0)
@example(datetime(9999, 12, 28), "e\u200e\u0301", 1e12, 10**9)
@given(
    st.datetimes(datetime(1, 1, 4), datetime(9999, 12, 28)),
    st.text(st.characters(), max_size=60),
    st.floats(0, 1e12),
    st.integers(0, 10**9),
)
def test_whatever_is_written_is_read_back(when, name, seconds, hints):
    with tempfile.TemporaryDirectory() as folder, clock_at(when):
        home, title = Home.under(Path(folder)), name if plain(name) else "game"
        layout = Layout.of(plain(title, 40), ROW.slots)
        won = [
            win(home, game, seconds, name)
            for game in (replace(dragon(3, layout=layout), hints=hints), moped(2))
        ]
        games = (dragon(1, layout=layout), moped(1), Match.starting_with(moped(1)))
        kept = [put(home, game, seconds, f"{number}{name}") for number, game in enumerate(games)]
        chosen = SettingsStore(home, GAMES).update(name=name)
        store, scores = SaveStore(home, GAMES), Results(home, GAMES)
        assert entries(home) == won
        assert [scores.tally(entry.table).won for entry in won] == [1, 1]
        for saved in kept:
            read = savefile.read_save(saved.path, GAMES)
            assert (read.name, read.game, read.date) == (saved.name, saved.game, saved.date)
            assert date_text(read.date)
        assert store.listing().problems == store.take_notices() == scores.take_notices() == []
        assert SettingsStore(home, GAMES).settings == chosen


def test_a_game_too_long_to_read_is_not_written_over_its_last_good_state(home, monkeypatch):
    monkeypatch.setattr("dragonbee.dragon.records.MAX_STEPS", 1)
    autosave = SaveStore(home, GAMES).begin(dragon())
    autosave.write(dragon(1), 1)
    with pytest.raises(DragonbeeError, match="past the limit of 1 moves"):
        autosave.write(dragon(2), 2)
    autosave.close()
    assert SaveStore(home, GAMES).unfinished().game == dragon(1)


def test_one_bad_entry_costs_only_itself_and_is_kept(home):
    for seconds in (10, 20, 30):
        win(home, seconds=seconds)
    path = table_files(home)[0]
    path.write_text(spoilt := path.read_text().replace("seconds = 20.0", 'seconds = "soon"'))
    scores = Results(home, GAMES)
    assert [entry.seconds for entry in scores.entries(table_for(ROW))] == [10, 30]
    assert "'entry[2].seconds' must be a number" in scores.take_notices()[0]
    win(home, seconds=40)
    assert [entry.seconds for entry in entries(home)] == [10, 30, 40]
    assert path.with_name(f"{path.name}.damaged").read_text() == spoilt


def test_a_win_reads_and_writes_only_its_own_table(home):
    others = table_files(home, win(home, moped(2)).table)
    for path in others:
        path.write_text("Reading this would set it aside.")
    win(home)
    assert {path.read_text() for path in others} == {"Reading this would set it aside."}
    assert not list(home.saves.parent.rglob("*.damaged"))


@pytest.mark.parametrize(
    ("first", "idled", "played"),
    [(dragon(1), dragon(1), dragon(2)), (moped(), moped().advanced(500), moped(1))],
)
def test_continue_is_the_game_last_played_not_last_written(home, first, idled, played):
    idle = SaveStore(home, GAMES).begin(first)
    idle.write(first, 1)
    second = SaveStore(home, GAMES).resume(SaveStore(home, GAMES).unfinished(), wait=0)
    second.write(played, 2)
    second.close()
    idle.write(idled, 500)
    assert SaveStore(home, GAMES).unfinished().path == second.saved.path
    idle.write(played, 501)
    idle.close()
    assert SaveStore(home, GAMES).unfinished().path == idle.saved.path


def test_order_and_pruning_outlast_copying_and_a_wrong_clock(home, tmp_path, monkeypatch):
    monkeypatch.setitem(pruning.KEPT, savefile.FINISHED, 3)
    for number in (1, 2, 3, 4):
        with clock_at(datetime(2030, 1, 1) - timedelta(days=365 * number)):
            win(home, dragon(3, number))
    copy = Home.under(shutil.copytree(home.saves.parent, tmp_path / "copy"))
    for age, name in enumerate(SaveStore(copy, GAMES).names()):
        os.utime(copy.saves / name, (age, age))
    put(copy, dragon(1, 5))
    assert [saved.game.deal.number for saved in SaveStore(copy, GAMES).listing().games] == [5, 4, 3, 2]


def test_linked_hiscores_keep_their_link_and_the_tables_go_beside_its_target(home, tmp_path):
    elsewhere = Home.under(shutil.copytree(RELEASED, tmp_path / "synced"))
    home.hiscores.parent.mkdir()
    home.hiscores.symlink_to(elsewhere.hiscores)
    entry = win(home)
    assert home.hiscores.is_symlink()
    assert entry in entries(elsewhere) == entries(home)
    assert len(entries(home)) == 6


def test_a_win_waits_while_the_link_dangles(home, tmp_path):
    home.hiscores.parent.mkdir()
    home.hiscores.symlink_to(tmp_path / "away" / "hiscores.toml")
    entry, scores = win(home), Results(home, GAMES)
    tables_of(scores)
    assert "a dangling link to" in scores.take_notices()[0]
    assert not (tmp_path / "away").exists()
    shutil.copytree(RELEASED, tmp_path / "away")
    assert Results(home, GAMES).recover(SaveStore(home, GAMES), "Ann") == [entry]


def test_playing_a_won_deal_again_counts_and_can_break_the_streak(home):
    autosave, scores = SaveStore(home, GAMES).begin(dragon()), Results(home, GAMES)
    for game in (dragon(3), dragon(1)):
        autosave.write(game, 9)
        scores.started(autosave)
        scores.enter(autosave, "Ann")
    autosave.close()
    win(home, dragon(3, 8))
    assert scores.tally(table_for(ROW))[:3] == (3, 2, 1)


def test_renaming_keeps_a_hiscore_its_replay_and_continue_its_game(home):
    entry, store = win(home), SaveStore(home, GAMES)
    store.rename(store.rename(store.win(entry.id), "first"), "second")
    store.rename(put(home, dragon(1)), "under way")
    assert SaveStore(home, GAMES).win(entry.id).name == "second"
    assert SaveStore(home, GAMES).unfinished().game == store.find("under way").game == dragon(1)


@pytest.mark.slow
@pytest.mark.filterwarnings("ignore:.*fork:DeprecationWarning")
def test_a_kill_anywhere_in_the_migration_loses_nothing(tmp_path):
    def held(home):
        scores = Results(home, GAMES)
        return {table: (rows, scores.tally(table)) for table, rows in tables_of(scores).items()}

    before = held(Home.under(shutil.copytree(RELEASED, tmp_path / "before")))
    assert sum(len(rows) for rows, _ in before.values()) == 5
    for step in count():
        home = Home.under(shutil.copytree(RELEASED, tmp_path / str(step)))
        died = dies_at(step, partial(win, home))
        assert held(home) | before == held(home)
        win(home, seconds=1)
        for old in (home.hiscores, home.statistics):
            assert old.read_bytes() == (RELEASED / old.name).read_bytes()
            old.unlink()
        assert held(home) | before == held(home)
        if not died:
            break
    assert step > 2 * len(before)


def copied_by_1_1(home):
    """Version 1.1 copied the tables in the same way, but left a checksum."""
    (table_files(home)[0].parent / ".migrated").unlink()
    (table_files(home)[0].parent / ".copied").write_text(f"{zlib.crc32(home.hiscores.read_bytes()):08x}\n")


def test_what_1_0_added_after_1_1_had_copied_is_migrated_and_undoes_no_renaming(home, tmp_path):
    shutil.copytree(RELEASED, home.saves.parent)
    old, late = entries(home), win(Home.under(tmp_path / "other"))
    renamed = Results(home, GAMES).rename(old[0], "Renamed")
    copied_by_1_1(home)
    home.hiscores.write_text(hiscores_text(GAMES, (*old, late)))
    before, names = contents(home.saves.parent), {entry.id: entry.name for entry in (*old, renamed, late)}
    assert {entry.id: entry.name for entry in entries(home)} == names
    assert contents(home.saves.parent) == before
    new = win(home, moped(2))
    home.hiscores.unlink()
    assert {entry.id: entry.name for entry in entries(home)} == names | {new.id: new.name}


@pytest.mark.parametrize("by_1_1", [False, True])
def test_a_migrated_table_that_is_deleted_does_not_come_back(home, by_1_1):
    shutil.copytree(RELEASED, home.saves.parent)
    gone = entries(home)[0]
    win(home)
    if by_1_1:
        copied_by_1_1(home)
    table_files(home, gone.table)[0].unlink()
    assert gone not in entries(home)
    win(home, seconds=1)
    assert gone not in entries(home)


def test_the_old_file_is_not_read_after_the_migration(home):
    shutil.copytree(RELEASED, home.saves.parent)
    win(home)
    home.hiscores.write_text("Reading this would set it aside.")
    win(home, seconds=1)
    assert (len(entries(home)), list(home.saves.parent.rglob("*.damaged"))) == (7, [])


def test_in_a_read_only_folder_the_old_entries_show_and_the_migration_waits(home):
    shutil.copytree(RELEASED, home.saves.parent)
    old, before = entries(home), contents(home.saves.parent)
    with read_only():
        Results(home, GAMES).rename(old[0], "Renamed")
        assert entries(home) == old
    assert contents(home.saves.parent) == before
    win(home)
    assert len(entries(home)) == 6


def test_copies_that_migrate_at_once_lose_nothing(home):
    shutil.copytree(RELEASED, home.saves.parent)
    old = entries(home)
    with ThreadPoolExecutor(3) as copies:
        new = list(copies.map(lambda seconds: win(home, seconds=seconds), (1, 2, 3)))
    home.hiscores.unlink()
    assert {entry.id for entry in entries(home)} == {entry.id for entry in (*old, *new)}
