from dataclasses import replace

import pytest

from dragonbee.core.rng import Rng
from dragonbee.dragon.layout import Layout
from dragonbee.drawing.canvas import width_of
from dragonbee.games import GAMES
from dragonbee.moped.versus.match import Match
from dragonbee.storage.saves import SaveStore
from dragonbee.storage.settings import SettingsStore
from dragonbee.ui import routes
from dragonbee.ui.records.page import RecordsPage
from dragonbee.ui.records.playback import Playback
from tests.support.app import playing
from tests.support.saves import dragon, moped, put, shuffled, win

MATCH = replace(Match.starting_with(moped()), games=(moped(2), moped(2)))


def names(home):
    return [saved.name for saved in SaveStore(home, GAMES).listing().games]


async def test_a_save_is_listed_and_resumed_by_directions_and_fire(home):
    put(home, dragon(1), 75, name="[bold]麻将")
    put(home, moped(1))
    async with playing() as game:
        await game.click_on("Saved games")
        assert all(words in game.text for words in ("Moped deal 9", "[bold]麻将", "4 tiles left", "1:15"))
        assert {width_of(line) for line in game.text.split("\n")} == {80}
        await game.press("down", "space")
        assert "Tiles 4" in game.text


async def test_rename_and_delete_ask_first_and_the_home_screen_follows(home):
    put(home, dragon(1), name="taken")
    async with playing() as game:
        assert "Continue" in game.text
        await game.click_on("Saved games")
        await game.click_on("  Rename  ")
        await game.press(*"Taken", "enter")
        assert "Replace?" in game.text
        await game.press("space", "n")
        assert sorted(names(home)) == ["", "taken"]
        await game.press("f2", *"mine", "enter")
        assert sorted(names(home)) == ["", "mine", "taken"]
        await game.press("delete", "space", "n")
        assert sorted(names(home)) == ["", "mine", "taken"]
        await game.press("right", "right", "space", "y")
        assert sorted(names(home)) == ["", "taken"]
        await game.press("delete", "y", "delete", "y")
        assert "No saved games yet" in game.text
        await game.press("space")
        assert "Continue" not in game.text


async def test_the_list_tells_of_damaged_and_newer_files(home):
    put(home, dragon(1), name="mine").path.write_text("")
    (home.saves / "future.toml").write_text("format = 2")
    async with playing() as game:
        await game.click_on("Saved games")
        assert "mine.toml: the file is empty" in next(iter(game.app.notices)).text
        game.app.notices.next()
        await game.press("down")
        assert "Cannot be opened" in game.text
        assert "format 2 is from a newer" in game.text
    assert "mine" in names(home)


async def test_the_new_entry_is_marked_and_in_sight_and_fire_only_leaves(home):
    for seconds in range(20):
        win(home, seconds=seconds + 1)
    entry = win(home, dragon(3).hinted(), 60, "[b]麻将")
    async with playing() as game:
        routes.hiscores(game.app, marked=entry)
        await game.wait_for("H new")
        [line] = [line for line in game.text.split("\n") if " new" in line]
        assert line.split()[:4] == ["│", "21", "[b]麻将", "1:30"]
        assert ": helped." in game.text
        await game.press("space")
        assert not isinstance(game.page, RecordsPage)


async def test_an_entry_is_played_again_though_its_layout_is_nowhere_else(home):
    win(home)
    async with playing() as game:
        await game.click_on("Records")
        await game.click_on("Hiscores")
        await game.click_on("Ann")
        assert "Watch the replay" in game.text
        await game.click_on("Play this deal again")
        assert game.page.model.game == replace(dragon(), repeated=True)


async def test_every_table_can_be_reached_and_a_moped_deal_played_again(home):
    for gap in range(3, 12):
        win(home, dragon(3, layout=Layout.of(f"long name {gap}", [(gap * x, 0, 0) for x in range(6)])))
    win(home, moped(2, level=5))
    async with playing(lambda app: routes.hiscores(app, dragon())) as game:
        assert "No wins here yet" in game.text
        for _ in range(5):
            await game.press("right")
        assert "[Moped 5]" in game.text
        await game.press("down", "space", "space")
        assert (game.page.model.game.level, game.page.model.game.number) == (5, 9)


async def test_a_replay_steps_pauses_and_runs_to_the_end(home):
    won = shuffled(dragon(2), Rng(1)).take(2, 3)
    async with playing("resume", put(home, won).path) as game:
        await game.press("home")
        assert "Move 0 of 4" in game.text
        assert "Paused x1" in game.text
        await game.press("right", "right", "right", "left")
        assert "a shuffle comes next" in game.text
        await game.press("up", "up", "up", "up", "space")
        await game.wait_for("The end x8")
        await game.press("space", "down", "down", "space")
        assert "Saved games" in game.text


@pytest.mark.parametrize("finished", [moped(2), MATCH])
async def test_a_moped_replay_ends_on_the_final_score(finished):
    async with playing(lambda app: app.replay(finished)) as game:
        await game.press("home")
        assert "Score 11" in game.text
        await game.press("end")
        assert "Score 32" in game.text


def test_speed_divides_the_wait_and_a_step_by_hand_pauses():
    playback = Playback([1.0, 0.5])
    playback.change_speed(2)
    assert playback.wait == 0.25
    playback.go(-5)
    assert (playback.step, playback.wait) == (0, None)


@pytest.mark.parametrize("size", [(80, 22), (200, 55)])
async def test_in_ascii_every_screen_is_ascii(home, size):
    SettingsStore(home, GAMES).update(glyphs="ascii")
    for finished in (dragon(3), moped(2), MATCH):
        win(home, finished)
    async with playing(size=size) as game:
        await game.click_on("Saved games")
        for key in ("space", "escape", "down") * 3:
            await game.press(key)
            assert game.text.isascii()
        await game.press("escape")
        await game.click_on("Records")
        for _ in range(3):
            await game.press("right")
            assert game.text.isascii()


async def test_the_records_fold_to_44_columns(home):
    win(home, name="Annabel")
    async with playing(size=(44, 22)) as game:
        await game.click_on("Saved games")
        assert all(words in game.text for words in ("Dragon deal 7", "Replay", "Rename", "Delete", "Back"))
        await game.press("escape")
        await game.click_on("Records")
        await game.click_on("Hiscores")
        await game.wait_for("Annabel")
        assert all(words in game.text for words in ("1:00", "Clear", "Back"))
