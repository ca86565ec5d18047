import threading

import pytest

from dragonbee.dragon.records import table_for
from dragonbee.errors import DragonbeeError
from dragonbee.games import GAMES
from dragonbee.session.results import Results
from dragonbee.storage import autosave as autosaving
from dragonbee.storage.rescue import backup_of
from dragonbee.storage.savefile import read_save
from dragonbee.storage.saves import SaveStore
from tests.support.saves import ROW, contents, dragon, entries, moped, put, table_files, tables_of, win

DAMAGE = {
    "the file is empty": lambda data: b"",
    "cut short": lambda data: data[: data.index(b"[end]")],
    "not valid TOML": lambda data: data[: data.index(b"wn wn")],
    "not a text file": lambda data: bytes(range(256)),
    "'seconds' must be a number": lambda data: data.replace(b"seconds = 5.0", b'seconds = "5"'),
    "move 2 is illegal: a tile is blocked": lambda data: data.replace(b"\n1 4\n", b"\n2 3\n"),
    "move 2 is illegal: a tile is not on": lambda data: data.replace(b"\n1 4\n", b"\n1 400\n"),
    "the shuffle changes": lambda data: data.replace(b"\n1 4\n", b"\nshuffle -- b2 b2 b2 b2 --\n"),
    "larger than the limit": lambda data: data + b"#" * 2**21,
}


@pytest.mark.parametrize("cause", DAMAGE)
def test_a_damaged_save_is_kept_aside_and_its_last_good_state_offered(home, cause):
    path = put(home, dragon(2)).path
    damaged = DAMAGE[cause](path.read_bytes())
    path.write_bytes(damaged)
    store = SaveStore(home, GAMES)
    with pytest.raises(DragonbeeError, match=f"{path.name}: .*{cause}.*last good state"):
        store.find()
    assert path.read_bytes() == damaged
    assert store.unfinished().game == dragon(2)
    [notice] = store.take_notices()
    assert path.name in notice
    assert cause in notice
    assert path.with_name(f"{path.name}.damaged").read_bytes() == damaged
    assert store.take_notices() == []


def test_no_cut_goes_unnoticed(home):
    for game in (dragon(2), moped(1)):
        path = put(home, game).path
        whole = path.read_bytes().rstrip()
        for length in range(len(whole)):
            path.write_bytes(whole[:length])
            with pytest.raises(DragonbeeError):
                read_save(path, GAMES)


def test_one_bad_save_hides_no_other_and_earlier_damage_is_not_overwritten(home):
    put(home, dragon(1), name="good")
    for junk in ("first", "second"):
        (home.saves / "bad.toml").write_text(junk)
        games, [problem] = SaveStore(home, GAMES).listing()
        assert [saved.name for saved in games] == ["", "good"]
        assert "bad.toml" in str(problem.error)
    assert [path.read_text() for path in sorted(home.saves.glob("bad*"))] == ["first", "second"]


def test_a_backup_is_made_while_the_game_is_still_open(home, monkeypatch):
    monkeypatch.setattr(autosaving, "CHECKPOINT_SECONDS", 0.01)
    autosave = SaveStore(home, GAMES).begin(dragon())
    autosave.write(dragon(1), 1)
    for thread in threading.enumerate():
        if isinstance(thread, threading.Timer) and thread.interval == 0.01:
            thread.join()
    assert read_save(backup_of(autosave.saved.path), GAMES).game == dragon(1)


def test_files_of_a_newer_format_say_so_and_are_left_alone(home):
    win(home)
    newer = {put(home, dragon(1)).path, *table_files(home)}
    for path in newer:
        path.write_bytes(b"format = 2\nsomething = 'new'\n")
    store, scores = SaveStore(home, GAMES), Results(home, GAMES)
    assert store.unfinished() is None
    assert "format 2 is from a newer Dragonbee" in store.take_notices()[0]
    assert tables_of(scores) == {}
    assert ".toml: format 2 is from a newer" in scores.take_notices()[0]
    for _ in range(12):
        put(home, dragon(1))
    win(home)
    assert {contents(home.saves.parent)[path] for path in newer} == {b"format = 2\nsomething = 'new'\n"}


@pytest.mark.parametrize(
    "damage", [b"", b"\0\1", b"format = 1\n", b"format = 1\nentry = 3\ntable = 3\n[end]"]
)
def test_damaged_hiscores_and_statistics_come_back(home, damage):
    win(home, name="Ann")
    for path in table_files(home):
        path.write_bytes(damage)
    win(home, name="Bob", seconds=70)
    assert [entry.name for entry in entries(home)] == ["Ann", "Bob"]
    assert Results(home, GAMES).tally(table_for(ROW)).won == 2
    assert [path.read_bytes() for path in home.hiscores.parent.rglob("*.damaged")] == [damage] * 2


def test_resuming_when_the_only_save_is_past_repair_names_it(home):
    path, store = put(home, dragon(1)).path, SaveStore(home, GAMES)
    backup_of(path).unlink()
    path.write_text("")
    assert store.unfinished() is None
    with pytest.raises(DragonbeeError, match=f"{path.name}: the file is empty. It is kept as"):
        store.find()
