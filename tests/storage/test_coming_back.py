"""What a player finds after closing the program, and what the screens claim."""

from dataclasses import replace

import pytest

from dragonbee.devices.sound.speaker import Speaker
from dragonbee.games import GAMES
from dragonbee.moped.versus.match import Match
from dragonbee.storage.home import Home
from dragonbee.storage.saves import SaveStore
from dragonbee.storage.settings import SettingsStore
from dragonbee.ui import routes
from dragonbee.ui.records.saves import SavesPage
from dragonbee.web.page_sound import PageSound
from tests.support.app import playing
from tests.support.saves import build_in_the_row, dragon, entries, moped, put, win
from tests.support.sessions import Headless, put_on_show, start


@pytest.mark.parametrize(
    ("over", "words"),
    [
        (dragon(3), "Your name"),
        (moped(2), "Your name"),
        (replace(Match.starting_with(moped()), games=(moped(2), moped(2))), "Rematch"),
    ],
)
async def test_continue_shows_a_result_until_it_is_answered(home, quick_results, over, words):
    with Headless(home, reduced_motion=True) as player:
        session = player.begin(over.restarted())
        session.game = over
        session.tick()
    async with playing() as game:
        await game.click_on("Continue")
        await game.wait_for(words)
        await game.stop_playing()
        await game.press("enter")
    saved = SaveStore(home, GAMES).to_continue()
    assert saved is None or not saved.game.finished


async def test_only_ones_own_entry_can_be_renamed(home, tmp_path, monkeypatch):
    build_in_the_row(monkeypatch)
    win(Home.under(tmp_path / "visitor")._replace(hiscores=home.hiscores), name="Bob", seconds=9)
    win(home, name="")
    async with playing(routes.hiscores) as game:
        await game.click_on("Bob")
        assert "Change the name" not in game.text
        await game.press("escape")
        await game.click_on("Player")
        await game.click_on("Change the name")
        await game.press(*"Ann", "enter")
        await game.wait_for("Ann")
    assert [entry.name for entry in entries(home)] == ["Bob", "Ann"]


@pytest.mark.parametrize("under_way", [dragon(1), moped(1), Match.starting_with(moped().advanced(5))])
async def test_fire_starts_a_resumed_clock(home, under_way):
    put(home, under_way)
    async with playing("resume") as game:
        assert not game.page.model.session.running
        await game.press("space")
        assert game.page.model.session.running


async def test_the_volume_stops_at_silence(home):
    async with playing("moped") as game:
        await game.press("space", "up", *["left"] * 4)
        assert game.app.settings.music_volume == 0


def test_at_volume_0_no_effect_sounds():
    orders, speaker = [], Speaker({})
    PageSound(lambda *order: orders.append(order), 0).effect("step")
    speaker.set_volume(0)
    speaker.effect("step")
    assert (orders, speaker._wanted()) == ([], False)


async def test_the_list_replays_only_what_it_shows_and_tells_saves_of_one_deal_apart(home):
    text = put(home, dragon(1), name="named").path.read_text()
    for number in range(300):
        (home.saves / f"copy-{number}.toml").write_text(text)
    for _ in range(2):
        put(home, dragon(1))
    async with playing(lambda app: app.open(SavesPage())) as game:
        assert all(words in game.text for words in ("304 games", "playing ", "aside "))
        assert len(game.app.player.saves._cache) < 20


async def test_after_next_level_hiscore_opens_on_the_table_just_entered(home):
    SettingsStore(home, GAMES).update(reduced_motion=True)
    async with playing(lambda app: start(app, moped(1))) as game:
        put_on_show(game.page, moped(2))
        await game.wait_for("Next level")
        await game.stop_playing()
        await game.click_on("Next level")
        await game.wait_for("Level 2")
        await game.press("escape")
        await game.click_on("Hiscore")
        assert "Moped: level 1" in game.text
