"""Nothing but this folder and one line in the list of games knows of the game."""

import pytest

from dragonbee.core.settings import Settings
from dragonbee.games import GAMES
from dragonbee.session.scores import Scores
from dragonbee.storage.settings import SettingsStore
from tests.support.app import playing
from tests.support.saves import entries, win
from tests.toy.game import PACE, TABLE, Countdown
from tests.toy.screens import COUNTDOWN


@pytest.fixture(autouse=True)
def _in_the_list(monkeypatch):
    monkeypatch.setitem(GAMES, "countdown", COUNTDOWN)


async def test_it_is_played_saved_resumed_ranked_and_replayed():
    async with playing() as game:
        await game.click_on("Countdown")
        await game.press("space")
        await game.wait_for("2 to go")
    async with playing() as game:
        assert "Countdown, Deal 3" in game.text
        await game.click_on("Continue")
        await game.wait_for("2 to go")
        await game.press("space", "space")
        await game.wait_for("[Countdown]")
        assert [entry.number for entry in game.page.pane.scores.entries] == [3]
        await game.press("space")
        await game.click_on("Watch the replay")
        await game.wait_for("Move 3 of 3")
        assert "0 to go" in game.text
        await game.press("escape", "space")
        await game.click_on("Play this deal again")
        await game.wait_for("3 to go")


async def test_it_has_a_command_and_is_listed_among_the_saves():
    async with playing("countdown", "--deal", 5) as game:
        await game.press("space", "escape")
        await game.click_on("Saved games")
        await game.wait_for("Countdown deal 5")


async def test_its_setting_is_offered_and_kept(home):
    async with playing() as game:
        await game.click_on("Settings")
        await game.click_on("Countdown's pace")
    assert SettingsStore(home, GAMES).settings[PACE] == 2


def test_it_is_ranked_by_time_in_a_table_of_its_own(home):
    for game, seconds in ((Countdown(3, 0), 9), (None, 60), (Countdown(4, 0), 5)):
        win(home, game, seconds)
    assert [(entry.table.tab, entry.result) for entry in entries(home)] == [
        ("Countdown", 5),
        ("Countdown", 9),
        ("Row", 60),
    ]
    assert COUNTDOWN.records.game_for(entries(home)[0], Settings()) == Countdown(4, 4)
    assert Scores(home, GAMES).usual_tables()[-1] == TABLE
