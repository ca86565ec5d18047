"""The screen that begins Dragon: what it shows is what is dealt."""

import re

import pytest

from dragonbee.dragon.dealing import dealt_board
from dragonbee.dragon.layout import DRAGON
from dragonbee.dragon.settings import DEAL_KIND
from dragonbee.games import GAMES
from dragonbee.storage.settings import SettingsStore
from tests.support.app import playing
from tests.support.saves import dragon, put


def shows(game, label, value):
    return re.search(rf"{label} +(‹ )?{value}\b", game.text)


async def test_two_presses_from_home_deal_a_game():
    async with playing() as game:
        await game.press("space", "space")
        assert "Tiles 144" in game.text


async def test_play_keeps_the_other_game_and_continue_resumes_it(home):
    put(home, dragon(1))
    async with playing() as game:
        await game.press("down", "space", "end", "space")
        assert game.page.model.game.done == 1
        await game.press("escape", "down", "space", "space")
        assert game.page.model.game.done == 0
        assert "is kept in Saved games" in next(iter(game.app.notices)).text


async def test_n_deals_what_the_screen_shows_even_after_another_layout(home):
    SettingsStore(home, GAMES).update(layout="duck")
    put(home, dragon(1))
    async with playing("dragon") as game:
        await game.press("m")
        await game.click_on("Options")
        await game.press("down", "down", "left")
        assert shows(game, "Layout", "duck") and shows(game, "Deal", "unchecked")
        await game.press("escape", "n", "y")
        deal = game.page.model.game.deal
        assert (deal.board.layout.name, deal.checked) == ("duck", False)


async def test_the_command_lines_choices_show_until_they_are_changed():
    async with playing("dragon", "--layout", "umbrella", "--difficulty", "easy") as game:
        await game.press("m")
        await game.click_on("Options")
        assert shows(game, "Layout", "umbrella") and shows(game, "Difficulty", "easy")
        await game.press("down", "down", "down", "right", "escape", "n", "y")
        deal = game.page.model.game.deal
        assert (deal.board.layout.name, deal.grade) == ("umbrella", "normal")


async def test_a_grade_that_the_layout_cannot_give_cannot_be_chosen(home):
    SettingsStore(home, GAMES).update(layout="umbrella", deal_kind="shuffled", difficulty="hard")
    async with playing() as game:
        await game.press("space", "down", "down", "down")
        await game.wait_for("easy and normal")
        for grade in ("any", "easy", "normal", "any"):
            assert shows(game, "Difficulty", grade)
            await game.press("right")


@pytest.mark.parametrize(
    ("kind", "label"), [("fair", "Fair 7"), ("shuffled", "Deal 7"), ("unchecked", "Unchecked 7")]
)
async def test_a_number_names_the_board_whatever_the_difficulty(home, kind, label):
    SettingsStore(home, GAMES).update(deal_kind=kind, difficulty="easy")
    async with playing() as game:
        await game.press("space", "end", "up", "space", "0", "enter")
        assert "It must be a whole number" in game.text
        await game.press("7", "enter", "enter")
        deal = game.page.model.game.deal
        assert (deal.label, deal.board == dealt_board(DRAGON, 7)) == (label, kind == "shuffled")


@pytest.mark.parametrize(
    ("text", "kind"),
    [
        ("purist = true", "unchecked"),
        ("purist = false", DEAL_KIND.default),
        ('purist = true\ndeal_kind = "shuffled"', "shuffled"),
        ('deal_kind = "shuffled"\npurist = true', "shuffled"),
    ],
)
def test_a_stored_purist_gets_unchecked_deals_until_another_kind_is_chosen(home, text, kind):
    home.settings.parent.mkdir(parents=True)
    home.settings.write_text(f"format = 1\n{text}\n")
    store = SettingsStore(home, GAMES)
    assert (store.settings[DEAL_KIND], store.problems) == (kind, [])
    store.update(deal_kind="shuffled")
    assert SettingsStore(home, GAMES).settings[DEAL_KIND] == "shuffled"


async def test_a_number_on_the_command_line_is_still_a_checked_deal(home):
    SettingsStore(home, GAMES).update(deal_kind="unchecked")
    async with playing("dragon", "--deal", 7) as game:
        assert "Deal 7" in game.text
        await game.press("n", "y")
        assert ("Unchecked" in game.text, "Deal" in game.text) == (True, False)
