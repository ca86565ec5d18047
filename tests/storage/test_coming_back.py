"""What a player finds after closing the program, and what the screens claim."""

import time
from dataclasses import replace
from types import SimpleNamespace

import pytest
from dragonbee.dragon.screens.starting import start_new

from dragonbee.devices.sound.speaker import Speaker
from dragonbee.dragon.dealing import deal
from dragonbee.dragon.game import DragonGame
from dragonbee.dragon.layout import DRAGON
from dragonbee.dragon.new_deal import todays_number
from dragonbee.games import GAMES
from dragonbee.moped.versus.match import Match, Tally
from dragonbee.session.results import Results
from dragonbee.storage.home import Home
from dragonbee.storage.saves import SaveStore
from dragonbee.storage.settings import SettingsStore
from dragonbee.ui import game_model, routes
from dragonbee.web.page_sound import PageSound
from tests.support.app import playing
from tests.support.saves import ROW, dragon, entries, moped, put, win


async def close_at_the_result(home, nearly, over, words):
    SettingsStore(home, GAMES).update(reduced_motion=True)
    async with playing(lambda app: routes.start(app, nearly)) as game:
        page = game.page
        page.model.game = over
        page.handled()
        await game.wait_for(words)


@pytest.mark.parametrize(("nearly", "over"), [(dragon(2), dragon(3)), (moped(1), moped(2))])
async def test_the_name_prompt_comes_back_until_it_is_answered(home, nearly, over):
    await close_at_the_result(home, nearly, over, "Your name")
    async with playing() as game:
        await game.click_on("Continue")
        await game.wait_for("Your name")
        game.page.name_entry.field.value = "Ann"
        game.page.on_input_submitted(None)
    [entry] = entries(home)
    assert (entry.name, entry.marks, Results(home, GAMES).tally(entry.table)[:2]) == ("Ann", (), (1, 1))
    assert SaveStore(home, GAMES).to_continue() is None
    assert len(SaveStore(home, GAMES).names()) == 1


async def test_a_match_result_comes_back_with_its_tally_ahead_of_an_older_game(home):
    put(home, moped(1))
    nearly = replace(Match.starting_with(moped()), earlier=Tally(4, 2, 0))
    await close_at_the_result(home, nearly, replace(nearly, games=(moped(2), moped(2))), "Rematch")
    async with playing() as game:
        await game.click_on("Continue")
        await game.wait_for("Rematch")
        game.page.action_answer("new")
        await game.wait_until(lambda: not game.app.pages[0].model.game.finished)
        assert game.page.model.game.earlier == Tally(4, 2, 1)


async def test_only_ones_own_entry_can_be_renamed(home, tmp_path):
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
async def test_a_resumed_clock_waits_for_the_player(home, under_way):
    put(home, under_way)
    async with playing("resume") as game:
        assert not game.page.model.session.running
        await game.press("space")
        assert game.page.model.session.running


def test_a_long_gap_between_ticks_is_not_counted(monkeypatch):
    now = [time.monotonic()]
    monkeypatch.setattr(game_model, "time", SimpleNamespace(monotonic=lambda: now[0]))
    model = game_model.GameModel(dragon(1), 10)
    model.run_clock(True)
    for gap in (1, 1, 3600, 1):
        now[0] += gap
        model.run_clock(True)
    assert model.session.seconds == pytest.approx(13)


async def test_the_chooser_shows_the_grades_and_the_game_says_when_it_gives_another(home, monkeypatch):
    monkeypatch.setattr("dragonbee.dragon.dealing._STEPS_TO_FIND_A_GRADE", 1)
    SettingsStore(home, GAMES).update(layout="duck")
    async with playing() as game:
        await game.click_on("Layouts and deals")
        await game.wait_for("gives easy and normal deals")
        assert "hard" not in game.text
        start_new(game.app, ROW, difficulty="hard")
        assert "No hard deal turned up on the row layout" in next(iter(game.app.notices)).text


async def test_todays_deal_continues_even_after_another_game(home):
    today = DragonGame.begin(deal(DRAGON, todays_number()))
    half = today.take(*today.board.pairs[0])
    put(home, half)
    put(home, dragon(1))
    async with playing() as game:
        await game.click_on("Layouts and deals")
        await game.click_on("Today's deal")
        assert game.page.model.game == half
        assert "is kept in Saved games" in next(iter(game.app.notices)).text


async def test_the_volume_stops_at_silence(home):
    async with playing(routes.settings) as game:
        await game.click_on("Music")
        await game.press(*["left"] * 4)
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
    async with playing(routes.saved_games) as game:
        assert all(words in game.text for words in ("304 games", "playing ", "aside "))
        assert len(game.app.player.saves._cache) < 20


async def test_after_next_level_hiscore_opens_on_the_table_just_entered(home):
    SettingsStore(home, GAMES).update(reduced_motion=True)
    async with playing(lambda app: routes.start(app, moped(1))) as game:
        game.page.model.game = moped(2)
        game.page.handled()
        await game.wait_for("Next level")
        game.page.action_deal(1)
        await game.wait_for("Level 2")
        await game.press("escape")
        await game.click_on("Hiscore")
        assert "Moped: level 1" in game.text
