import os
import threading
from dataclasses import replace
from types import SimpleNamespace

import pytest

from dragonbee.core.rng import Rng
from dragonbee.errors import DragonbeeError
from dragonbee.games import GAMES
from dragonbee.moped.versus.match import Match
from dragonbee.storage import locks
from dragonbee.storage.folder import KEPT
from dragonbee.storage.home import Home
from dragonbee.storage.savefile import ASIDE, FINISHED, LEFT, NameTakenError, read_save
from dragonbee.storage.saves import MAX_PLAYING, SaveStore
from tests.support.saves import contents, dragon, moped, put, shuffled, win


def test_resuming_restores_the_board_the_history_the_clock_and_the_cursor(home):
    game = replace(shuffled(dragon(2), Rng(1)).hinted().backed_up().backed_up(), helped=True)
    autosave = SaveStore(home, GAMES).begin(game)
    autosave.write(game, 12.5, 4)
    autosave.close()
    store = SaveStore(home, GAMES)
    resumed = store.resume(store.unfinished())
    assert (resumed.game, resumed.seconds, resumed.cursor) == (game, 12.5, 4)
    assert resumed.saved.path == autosave.saved.path


def test_each_kind_keeps_its_own_unfinished_game(home):
    games = [dragon(1), moped(1), Match.starting_with(moped()).fired(0)]
    for game in games:
        put(home, game)
    assert [SaveStore(home, GAMES).unfinished(game.kind).game for game in games] == games
    assert SaveStore(home, GAMES).unfinished().game == games[-1]


def test_a_game_left_for_a_new_one_is_listed_but_not_offered(home):
    put(home, dragon(1, number=1))
    win(home)
    store = SaveStore(home, GAMES)
    assert store.unfinished() is None
    assert [saved.state for saved in store.listing().games] == [FINISHED, ASIDE]
    store.resume(store.listing().games[1]).close()
    assert store.unfinished().game == dragon(1, number=1)


def test_a_new_game_drops_only_one_that_was_never_touched(home):
    put(home, dragon(1), name="keep")
    for number in range(1, 7):
        put(home, dragon(1, number))
        put(home, dragon(0, 100 + number))
    games = SaveStore(home, GAMES).listing().games
    assert [saved.game.deal.number for saved in games] == [106, 6, 5, 4, 3, 2, 1, 7, 7]
    assert len(list(home.saves.iterdir())) == 2 * len(games), "a backup each, and nothing else"


def test_games_that_the_player_left_never_push_out_one_that_was_set_aside(home):
    put(home, dragon(2, 99))
    store = SaveStore(home, GAMES)
    for number in range(1, 21):
        autosave = store.begin(dragon(0, number))
        autosave.write(dragon(1, number), 1)
        autosave.abandon()
        autosave.close()
    store.begin(dragon())
    assert [saved.state for saved in store.listing().games] == [LEFT] * KEPT[LEFT] + [ASIDE]


def test_what_a_killed_process_left_is_swept_away_in_time(home):
    home.saves.mkdir(parents=True)
    for name in (".old.tmp", ".old.lock", ".old.toml.bak", ".new.tmp"):
        (home.saves / name).touch()
        if "old" in name:
            os.utime(home.saves / name, (0, 0))
    SaveStore(home, GAMES).begin(dragon())
    assert [path.name for path in home.saves.iterdir()] == [".new.tmp"]


def test_two_copies_never_overwrite_each_other(home):
    put(home, dragon(1))
    one, two = SaveStore(home, GAMES), SaveStore(home, GAMES)
    first, second = one.resume(one.unfinished()), two.resume(two.unfinished(), wait=0)
    first.write(dragon(2), 1)
    second.write(dragon(1).backed_up(), 2)
    SaveStore(home, GAMES).begin(dragon(0, 8))
    assert (read_save(first.saved.path, GAMES).game.done, read_save(second.saved.path, GAMES).game.done) == (
        2,
        0,
    )
    with pytest.raises(DragonbeeError, match="being played in another window"):
        two.delete(first.saved.path)


def test_a_reload_waits_for_the_old_process_and_takes_its_last_move(home, monkeypatch):
    old = SaveStore(home, GAMES).begin(dragon())
    old.write(dragon(1), 1)
    store = SaveStore(home, GAMES)
    saved = store.unfinished()
    old.write(dragon(2), 2)
    monkeypatch.setattr(locks, "time", SimpleNamespace(monotonic=lambda: 0, sleep=lambda _: old.close()))
    autosave = store.resume(saved, wait=60)
    assert (autosave.id, autosave.game) == (old.id, dragon(2))


def test_an_outside_file_is_played_in_a_copy(home, tmp_path):
    outside = tmp_path / "friend" / put(home, dragon(1)).path.name
    outside.parent.mkdir()
    (home.saves / outside.name).rename(outside)
    before, store = contents(outside.parent), SaveStore(home, GAMES)
    autosave = store.resume(store.find(str(outside)))
    autosave.write(dragon(2), 9)
    autosave.close()
    assert contents(outside.parent) == before
    assert store.unfinished().game == dragon(2)


def test_even_an_automatic_save_is_left_as_it_is_when_given_as_a_file(home):
    path, store = put(home, dragon(1)).path, SaveStore(home, GAMES)
    before = path.read_bytes()
    store.resume(store.find(str(path))).write(dragon(2), 9)
    assert path.read_bytes() == before


def test_resuming_a_named_save_takes_over_from_the_game_that_it_came_from(home):
    named, store = put(home, dragon(2), name="nearly"), SaveStore(home, GAMES)
    store.resume(named).write(dragon(3), 9)
    assert store.unfinished() is None


def test_only_a_few_copies_of_outside_games_wait_to_be_continued(home, tmp_path):
    for number in range(1, 12):
        autosave = SaveStore(home, GAMES).resume(
            put(Home.under(tmp_path / "friend"), dragon(1, number), name=str(number))
        )
        autosave.write(autosave.game, 1)
        autosave.close()
    states = [saved.state for saved in SaveStore(home, GAMES).listing().games]
    assert len(states) == 11 and states.count(ASIDE) == 11 - MAX_PLAYING


def test_a_named_save_stays_as_it_was_saved(home):
    named, store = put(home, dragon(1), name="Before lunch"), SaveStore(home, GAMES)
    before = named.path.read_bytes()
    autosave = store.resume(store.find("before LUNCH"))
    autosave.write(dragon(2), 9)
    with pytest.raises(NameTakenError):
        store.save_as(autosave, "BEFORE lunch")
    assert named.path.read_bytes() == before
    store.save_as(autosave, "BEFORE lunch", replace=True)
    assert store.find("before lunch").game == dragon(2)


def test_rename_and_delete(home):
    put(home, dragon(1), name="one")
    put(home, dragon(2), name="two")
    store = SaveStore(home, GAMES)
    with pytest.raises(NameTakenError):
        store.rename(store.find("one"), "Two")
    store.rename(store.find("one"), "ONE")
    store.rename(store.unfinished(), "was automatic")
    store.rename(store.find("one"), "three")
    store.delete(store.find("two").path)
    assert [saved.name for saved in store.listing().games] == ["", "was automatic", "three", ""]
    assert not [path for path in home.saves.iterdir() if "two" in path.name or "one" in path.name]


ODD_NAMES = {
    "[bold]loud[/]": "[bold]loud[/]",
    "\"a\" '''b\\": "\"a\" '''b\\",
    "../../escape": "../../escape",
    "/etc/x": "/etc/x",
    "..": "..",
    "\x1b[2Jclear\n": "[2Jclear",
    "🐉🐝": "🐉🐝",
    "麻将": "麻将",
    "CON": "CON",
    "left-dragon-0123456789ab": "left-dragon-0123456789ab",
    "x" * 500: "x" * 40,
}


def test_any_name_stays_text_and_stays_in_the_folder(home, tmp_path):
    for number, name in enumerate(ODD_NAMES, 1):
        put(home, dragon(0, number), name=name)
    for number, kept in enumerate(ODD_NAMES.values(), 1):
        found = SaveStore(home, GAMES).find(kept)
        assert (found.name, found.game.deal.number) == (kept, number)
    assert {path.parent for path in contents(tmp_path)} == {home.saves}


@pytest.mark.parametrize("name", ["", "  ", "\x1b"])
def test_a_save_needs_a_name(home, name):
    store = SaveStore(home, GAMES)
    with pytest.raises(DragonbeeError, match="needs a name"):
        store.save_as(store.begin(dragon()), name)


def test_a_late_checkpoint_may_fall_while_the_next_is_being_set(home, monkeypatch):
    autosave = SaveStore(home, GAMES).begin(dragon())

    class Overtaken(threading.Timer):
        def __setattr__(self, name, value):
            if name == "daemon":
                autosave._checkpoint()
            super().__setattr__(name, value)

    monkeypatch.setattr(threading, "Timer", Overtaken)
    autosave.write(dragon(1), 1)
    autosave.close()
    assert read_save(autosave.saved.path, GAMES).game == dragon(1)
