import pytest

from dragonbee.games import GAMES
from dragonbee.storage.saves import SaveStore
from tests.support.app import playing
from tests.support.disks import read_only
from tests.support.dragon import keys_for, solved_deal
from tests.support.reading import where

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
            await game.press("space", *way_to_a_menu)
            await game.click_on("Quit")
            assert "could NOT be saved" in game.text


async def test_saving_resumes_and_says_so():
    async with playing("dragon", "--deal", 7) as game:
        with read_only():
            await game.press(*MOVES[0])
            await game.wait_for("not being saved")
        await game.press(*MOVES[1])
        await game.wait_for("being saved again")
        assert game.app.player.saves.find().game.board.count == 140


async def test_every_notice_stands_where_the_first_did():
    async with playing("dragon", "--deal", 7) as game:
        places = set()
        for name in "abcdef":
            await game.press("v", name, "enter")
            await game.wait_for(f"Saved as {name}.")
            places.add(where(f"Saved as {name}.", game.text))
        assert len(places) == 1 and "Tiles 144" in game.text


async def test_a_failure_to_save_stays_on_every_page_until_it_is_over_and_covers_nothing(monkeypatch):
    monkeypatch.setattr("dragonbee.ui.app._SECONDS_BETWEEN_TRIES", 0.05)
    warning = "The game is not being saved: Read-only file system."
    async with playing("dragon", "--deal", 7) as game:
        with read_only():
            await game.press(*MOVES[0])
            await game.wait_for(warning)
            game.app.notice("Something else.")
            await game.wait_for("Something else.")
            assert warning in game.text and "Tiles 142" in game.text
            assert not game.page.query_one("WarningRow").region.overlaps(game.page.board_widget.region)
            await game.press("escape")
            await game.wait_for(warning)
            await game.click_on("Records")
            await game.wait_for(warning)
        await game.wait_for("being saved again")
        assert warning not in game.text


async def test_a_narrow_window_has_room_for_the_cause():
    async with playing("dragon", "--deal", 7, size=(44, 40)) as game:
        with read_only():
            await game.press("p")
            await game.wait_for("file system.")


async def test_a_notice_over_a_dialog_leaves_the_warning_in_view():
    async with playing("dragon", "--deal", 7) as game:
        with read_only():
            await game.press("h")
            await game.wait_for("not being saved")
            await game.press("m")
            game.app.notice("Look out.")
            await game.wait_for("Look out.")
            assert "not being saved" in game.text
