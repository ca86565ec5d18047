"""Faults of the disk and a second copy, as the player meets them."""

from dragonbee.games import GAMES
from dragonbee.storage.savefile import read_save
from dragonbee.storage.saves import SaveStore
from tests.support.app import playing
from tests.support.disks import read_only
from tests.support.saves import dragon, entries, put
from tests.support.terminal import Terminal

# Redo makes the moves.
ALL_TO_REDO = dragon(3).backed_up().backed_up().backed_up()


async def test_play_goes_on_without_the_disk_and_the_player_is_told(home):
    path = put(home, ALL_TO_REDO).path
    async with playing("dragon") as game:
        with read_only():
            await game.press("o")
            await game.wait_for("not being saved")
        assert (game.page.model.game.done, read_save(path, GAMES).game.done) == (1, 0)
        await game.press("o")
        assert read_save(path, GAMES).game.done == 2


async def test_a_damaged_game_comes_back_with_a_word(home):
    put(home, dragon(1)).path.write_bytes(b"\0")
    async with playing("dragon") as game:
        await game.wait_for("not a text file")
        assert game.page.model.game == dragon(1)


def test_two_copies_both_keep_their_game_and_their_score(home):
    put(home, ALL_TO_REDO)
    with Terminal("dragon") as first:
        first.wait_for("Tiles 6")
        with Terminal("dragon") as second:
            second.wait_for("Tiles 6")
            first.send("o")
            second.send("oo")
            first.wait_for("Tiles 4")
            second.wait_for("Tiles 2")
            assert sorted(saved.game.done for saved in SaveStore(home, GAMES).listing().games) == [1, 2]
            first.send("oo")
            second.send("o")
            first.wait_for("Your name")
            second.wait_for("Your name")
    assert len(entries(home)) == 2
