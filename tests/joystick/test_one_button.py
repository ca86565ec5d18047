"""Four directions and one button reach everything, and come back from it."""

import pytest

from dragonbee.devices.joystick import translator
from tests.support.app import playing
from tests.support.stick import Stick


@pytest.fixture(autouse=True)
def short_hold(monkeypatch):
    monkeypatch.setattr(translator, "MENU_HOLD", 0.001)


@pytest.mark.slow
@pytest.mark.parametrize("start", [("dragon",), ("moped",), ("moped", "--versus", "human")], ids=" ".join)
async def test_whatever_a_games_menu_opens_can_be_left_again(start):
    async with playing(*start, "--deal", 7) as game:
        stick, board = Stick(game), game.page
        await stick.hold()
        labels = [item.label for item in game.page.menu.items() if item.enabled]
        await stick.hold()
        opened = set()
        for label in labels:
            if label not in ("Options", "Home"):
                await stick.hold()
                await stick.choose(label)
                if game.page is not board:
                    opened.add(label)
                    await stick.hold()
                assert game.page is board, label
        assert opened >= {"Save as", "Rules and keys", "New game", "Settings"}


async def test_from_the_home_screen_through_settings_options_and_a_name_to_the_end():
    async with playing() as game:
        stick, home = Stick(game), game.page
        for label in ("Dragon", "Saved games", "Records"):
            await stick.choose(label)
            assert game.page is not home
            await stick.hold()
        await stick.choose("Settings")
        await stick.go_to("Tiles")
        await stick.push("left")
        assert game.app.settings.glyphs == "ascii"
        await stick.hold()
        await stick.choose("Moped")
        await stick.push("fire")
        await stick.go_to("Level")
        await stick.push("right")
        await stick.choose("Start Game")
        assert game.page.model.game.level == 2
        await stick.hold()
        await stick.choose("Save as")
        await stick.push(*["left"] * len(game.page.field.value), "right", "up", "right", "fire")
        await game.wait_for("Saved as BA")
        await stick.hold()
        await stick.choose("Home")
        await stick.choose("Quit")
        assert game.app.return_code == 0
