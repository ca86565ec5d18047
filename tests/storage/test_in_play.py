"""Faults of the disk, as the player meets them."""

from tests.support.app import playing
from tests.support.disks import read_only
from tests.support.saves import dragon, put

# Redo makes the moves.
ALL_TO_REDO = dragon(3).backed_up().backed_up().backed_up()


async def test_play_goes_on_without_the_disk_and_the_player_is_told(home):
    put(home, ALL_TO_REDO)
    async with playing("dragon") as game:
        with read_only():
            await game.press("o")
            await game.wait_for("not being saved")
        await game.press("o")
        await game.wait_for("being saved again")


async def test_a_damaged_game_comes_back_with_a_word(home):
    put(home, dragon(1)).path.write_bytes(b"\0")
    async with playing("dragon") as game:
        await game.wait_for("not a text file")
        assert game.page.model.game == dragon(1)
