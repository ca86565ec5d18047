import pytest

from dragonbee.games import GAMES
from dragonbee.storage.saves import SaveStore
from tests.support.app import playing
from tests.support.disks import read_only
from tests.support.dragon import keys_for, solved_deal

MOVES = list(keys_for(*solved_deal(7)))


async def test_a_game_that_cannot_be_saved_survives_going_home_and_is_written_when_it_can_be(home):
    async with playing("dragon", "--deal", 7) as game:
        await game.press(*MOVES[0])
        with read_only():
            await game.press(*MOVES[1], *MOVES[2])
            await game.wait_for("not being saved")
            await game.press("escape", "q")
            assert "could NOT be saved" in game.text
            await game.press("n", "space")
            assert game.page.model.board.count == 138
            await game.press("escape")
    assert [saved.game.board.count for saved in SaveStore(home, GAMES).listing().games] == [138]


@pytest.mark.parametrize("way_to_a_menu", [("escape",), ("escape", "escape")], ids=["options", "home"])
async def test_a_menus_quit_asks_before_it_loses_a_game(way_to_a_menu):
    async with playing("moped", "--deal", 7) as game:
        with read_only():
            await game.press("space", *way_to_a_menu, "end", "space")
            assert "could NOT be saved" in game.text


async def test_saving_resumes_and_says_so():
    async with playing("dragon", "--deal", 7) as game:
        with read_only():
            await game.press(*MOVES[0])
            await game.wait_for("not being saved")
        await game.press(*MOVES[1])
        await game.wait_for("being saved again")
        assert game.app.player.saves.find().game.board.count == 140
