"""The one screen that ends a game."""

import pytest

from dragonbee.dragon.events import Take
from dragonbee.games import GAMES
from dragonbee.session.daily import today
from dragonbee.storage.settings import SettingsStore
from dragonbee.ui.result import ResultPage
from dragonbee.ui.shell import guards
from tests.support.app import playing
from tests.support.days import dragon_daily
from tests.support.dragon import opening, row_of
from tests.support.every_screen import do
from tests.support.saves import entries

LAST_PAIR, ONE_MOVE = row_of("c1 c1"), " s "


@pytest.mark.parametrize("name", ["", "Ann"])
async def test_careless_keys_neither_rename_nor_dismiss(home, monkeypatch, name):
    monkeypatch.setattr(guards, "QUIET_SECONDS", 60)
    SettingsStore(home, GAMES).update(name=name)
    async with playing(opening(LAST_PAIR)) as game:
        await game.press(*ONE_MOVE, *"g7nrkd ", "backspace", "enter", "enter")
        assert isinstance(game.page, ResultPage)
        await game.press("escape")
    assert [entry.name for entry in entries(home)] == [name or "Player"]


@pytest.mark.parametrize("name", ["", "Ann"])
async def test_the_name_is_asked_once_and_can_be_changed_later(home, name):
    async with playing(opening(LAST_PAIR)) as game:
        await game.press(*ONE_MOVE)
        await game.stop_playing()
        assert "Your name" in game.text and "A clean win." in game.text
        await game.press(*name, "enter", "r", *ONE_MOVE)
        await game.stop_playing()
        assert "Your name" not in game.text and "A repeated win." in game.text
        await game.click_on("Name")
        await game.press(*"Bo", "enter")
        assert "Bo" in game.text
    assert {entry.name for entry in entries(home)} == {name or "Player", "Bo"}


async def test_one_press_leads_from_a_win_to_the_next_game(home):
    SettingsStore(home, GAMES).update(name="Ann")
    async with playing(opening(LAST_PAIR)) as game:
        await game.press(*ONE_MOVE)
        await game.stop_playing()
        await game.press("space")
        assert "Tiles 144" in game.text


async def test_a_daily_shows_its_place_and_its_streak():
    async with playing("dragon", "--daily") as game:
        for pair in dragon_daily(today()).log:
            game.app.pages[0].session.do(Take(*pair))
        await do(game, lambda app: app.pages[0].ended())
        words = " ".join(game.text.split())
        assert "Number 1 in the hiscores." in words and "That was the daily deal." in words
