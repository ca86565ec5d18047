import pytest

from dragonbee.dragon.settings import COACH
from dragonbee.errors import DragonbeeError
from dragonbee.games import GAMES
from dragonbee.session.results import Results
from dragonbee.storage.savefile import read_save
from dragonbee.storage.saves import SaveStore
from dragonbee.storage.settings import SettingsStore
from tests.support.disks import full_disk, read_only
from tests.support.saves import contents, dragon, entries, put

faults = pytest.mark.parametrize("fault", [full_disk, read_only])


@faults
def test_the_old_save_stays_whole_and_saving_resumes(home, fault):
    path, store = put(home, dragon(1)).path, SaveStore(home, GAMES)
    with fault():
        autosave = store.resume(store.unfinished())
        with pytest.raises(DragonbeeError, match="cannot be written"):
            autosave.write(dragon(2), 9)
    assert read_save(path, GAMES).game == dragon(1)
    autosave.write(dragon(2), 9)
    autosave.close()
    assert read_save(path, GAMES).game == dragon(2)
    assert len(contents(home.saves)) == 2, "the save and its backup"


def test_a_game_that_could_not_be_held_does_not_overwrite_later_play(home):
    path, store = put(home, dragon(1)).path, SaveStore(home, GAMES)
    with read_only():
        unheld = store.resume(store.unfinished())
    other = store.resume(store.unfinished())
    other.write(dragon(2), 9)
    other.close()
    unheld.write(dragon(0), 9)
    assert (read_save(path, GAMES).game, read_save(unheld.saved.path, GAMES).game) == (dragon(2), dragon(0))


@faults
def test_a_win_waits_for_the_disk(home, fault):
    store, scores = SaveStore(home, GAMES), Results(home, GAMES)
    with fault():
        autosave = store.begin(dragon())
        with pytest.raises(DragonbeeError):
            autosave.write(dragon(3), 9)
        entry = scores.rename(scores.enter(autosave, "Ann"), "Bob")
        place, notices = scores.place(entry), scores.take_notices()
    assert place == 1
    assert ["as soon as it can be" in notice for notice in notices] == [True]
    scores.retry()
    assert entries(home) == [entry]
    assert store.find().state == "finished"


@faults
def test_settings_hold_and_are_written_later(home, fault):
    store = SettingsStore(home, GAMES)
    store.update(name="Ann")
    with fault(), pytest.raises(DragonbeeError, match="cannot be written"):
        store.update(coach=True)
    assert store.settings[COACH]
    store.update(show_twins=True)
    assert SettingsStore(home, GAMES).settings == store.settings


def test_a_file_where_the_folder_should_be_stops_only_the_saving(home):
    home.saves.parent.write_text("in the way")
    store = SaveStore(home, GAMES)
    assert store.unfinished() is None
    autosave = store.begin(dragon())
    with pytest.raises(DragonbeeError, match="cannot be written"):
        autosave.write(dragon(3), 1)
    assert Results(home, GAMES).enter(autosave, "Ann").name == "Ann"
    autosave.close()


def test_a_game_written_late_does_not_take_continue_from_a_newer_one(home):
    store = SaveStore(home, GAMES)
    with read_only():
        older = store.begin(dragon())
        with pytest.raises(DragonbeeError):
            older.write(dragon(1, number=1), 9)
        store.release(older)
        newer = store.begin(dragon())
    newer.write(dragon(1, number=2), 9)
    store.release(newer)
    assert store.retry()
    assert [saved.game.deal.number for saved in SaveStore(home, GAMES).playing()] == [2, 1]
