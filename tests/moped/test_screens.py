import re

import pytest

from dragonbee.devices.sound.sound import Sound
from dragonbee.games import GAMES
from dragonbee.moped.drawing.geometry import Geometry
from dragonbee.moped.field import Place, parse_position
from dragonbee.moped.game import MopedGame
from dragonbee.moped.rules import Refusal
from dragonbee.moped.screens import demo, title
from dragonbee.moped.settings import LEVEL, TIP_SEEN
from dragonbee.session.results import Results
from dragonbee.storage.settings import SettingsStore
from tests.support.app import playing
from tests.support.friends import moped_win
from tests.support.saves import tables_of
from tests.support.still import StillApp

NEARLY_SORTED = "2 YYYB - BBB" + " -" * 13
LAST_KEYS = ("space", "right", "right", "up", "space")


class Heard(Sound):
    problem = "No sound device."

    def __init__(self):
        self.effects, self.tune, self.volume = [], None, None

    def effect(self, name):
        self.effects.append(name)

    def music(self, tune):
        self.tune = tune

    def set_volume(self, volume):
        self.volume = volume


class QuietApp(StillApp):
    def open_sound(self):
        return Heard()


def moped_at(*start, **options):
    return playing(*(start or ("moped", "--deal", 7)), app_class=QuietApp, **options)


def position(text):
    def start(app):
        field = parse_position(text)
        app.play(app.player.begin(MopedGame(1, field, field)))

    return start


def skip_to(game, seconds):
    game.app.skip(seconds - game.page.session.seconds)


async def test_title_then_options_which_are_remembered(home):
    async with moped_at("moped") as game:
        await game.wait_for("Marcus Johansson")
        await game.press("space")
        assert re.search(r"Level.*Music Vol.*Start Game.*Hiscore.*Quit.*Players", game.text, re.S)
        assert "Continue" not in game.text
        await game.press("up", "right", "up", "left", "left", "x", "X", "enter")
        await game.wait_for("Level 4")
        assert game.app.sound.volume == 3
        await game.wait_until(lambda: game.app.sound.tune == 4)
    settings = SettingsStore(home, GAMES).settings
    assert (settings[LEVEL], settings.music_volume) == (4, 3)


async def test_options_tell_of_no_sound_in_the_players_language(monkeypatch):
    monkeypatch.setenv("LANGUAGE", "ru")
    async with moped_at("moped", "--level", 3) as game:
        await game.press("k")
        assert "Нет звукового устройства." in game.text


async def test_options_tell_of_no_sound_once_and_music_stops_at_the_home_screen():
    async with moped_at("moped", "--level", 3) as game:
        await game.press("k")
        assert "No sound device." in game.text
        await game.press("space")
        assert "Level 3" in game.text
        await game.press("escape")
        assert "Continue" in game.text and "No sound device." not in game.text
        await game.wait_until(lambda: game.app.sound.tune == 0)
        await game.press("escape")
        await game.wait_until(lambda: game.app.sound.tune is None)


async def test_options_start_a_match():
    async with moped_at("moped", "--versus", "computer") as game:
        await game.press("space", "end", "up", "right")
        assert "Hard computer" in game.text
        await game.click_on("Start Game")
        assert (game.page.model.game.kind, game.page.model.game.rival) == ("versus", "hard")


async def test_the_title_left_alone_plays_a_demonstration_that_saves_nothing(monkeypatch):
    monkeypatch.setattr(title, "BEAT_SECONDS", 0.01)
    monkeypatch.setattr(demo, "STEP_SECONDS", 0.02)
    async with moped_at("moped") as game:
        await game.wait_for("DEMONSTRATION")
        shown = game.page
        await game.wait_until(lambda: shown.game.shots >= 2)
        await game.press("space")
        assert "Start Game" in game.text and "Continue" not in game.text


async def test_escape_then_continue_and_restart_reach_the_game():
    async with moped_at() as game:
        await game.press("d", "D", "e", "space", "down")
        before = game.page.model.game
        await game.press("escape", "space")
        assert game.page.model.game == before and before.field.carried
        await game.press("r", "y")
        assert game.page.model.game.field == before.start


async def test_pause_hides_the_field_and_stops_the_clock_through_a_theme_change_and_a_resize():
    async with moped_at() as game:
        model = game.page.model
        await game.press("p", "right", "h", "t")
        await game.resize(120, 40)
        assert "PAUSED" in game.text and model.scene.hidden and not model.session.running
        assert model.game.moper.x == 0 and not model.game.helped
        await game.press("space")
        assert model.session.running and model.game.shots == 0
        await game.press("?")
        assert not model.session.running


async def test_a_tiny_window_shows_a_notice_and_then_the_same_game():
    async with moped_at() as game:
        await game.press("space")
        field = game.page.model.game.field
        await game.resize(10, 3)
        await game.press("space")
        await game.resize(80, 24)
        assert game.page.model.game.field == field and "Wasted 0" in game.text


async def test_a_colour_change_arrives_with_no_key_pressed():
    async with moped_at() as game:
        model = game.page.model
        skip_to(game, model.game.next_change.seconds - 0.1)
        game.app.play_clock.now += 0.2
        await game.wait_until(lambda: game.app.sound.effects == ["change"])
        assert model.game.field != model.game.start


async def test_a_hint_is_shown_renewed_after_a_colour_change_and_cleared_by_the_shot():
    async with moped_at() as game:
        model = game.page.model
        await game.press("h")
        game.app.answer()
        await game.wait_for("Hint:")
        skip_to(game, model.game.next_change.seconds + 0.1)
        assert (model.message, model.hint) == ("Thinking...", None)
        game.app.answer()
        await game.click(*Geometry.fitting(80, 24).lane(model.hint)[:2])
        assert model.game.shots == 1 and model.hint is None


async def test_the_keys_take_a_shot_back_but_not_while_paused():
    async with moped_at() as game:
        model = game.page.model
        await game.press("b")
        assert "There is no shot" in game.text
        await game.press("space", "p", "b")
        assert model.game.shots == 1
        await game.press("space", "u")
        assert model.game.shots == 0


async def test_a_strict_refusal_is_explained(home):
    SettingsStore(home, GAMES).update(moped_strict=True)
    async with moped_at() as game:
        await game.press("space", "space")
        assert game.page.model.words == Refusal.SAME_ARM.value
        assert game.app.sound.effects == ["take", "blocked"]


async def test_the_mouse_shows_what_a_click_would_do_without_moving_the_moper():
    async with moped_at(position(NEARLY_SORTED)) as game:
        await game.hover(*Geometry.fitting(80, 24).place(Place(9, 0))[:2])
        assert "empty" in game.text and game.page.model.game.moper.aim == 0
        await game.press("right")
        await game.press("left", "up")
        assert "empty" not in game.text


async def test_the_first_game_points_to_the_rules_which_teach_the_shots_and_the_score():
    async with moped_at() as game:
        assert "? shows how" in game.text
        await game.press("?")
        assert all(shot in game.text for shot in ("Take", "Join", "Swap", "Destroy"))
        await game.press("space")
        assert "+16 + level" in game.text
        await game.press("space", "space")
        assert "Wasted" in game.text and "shows how" not in game.text


async def test_the_end_counts_the_score_takes_a_name_and_offers_the_next_level():
    async with moped_at(position(NEARLY_SORTED)) as game:
        await game.press(*LAST_KEYS, "space", "space")
        await game.wait_until(lambda: re.search(r"Total +33", game.text))
        assert re.search(r"Full rows +1 x 18 +\+18", game.text)
        assert "Par 41: 8 short" in game.text
        await game.stop_playing()
        await game.press(*"[b]Sdx q", "enter")
        assert re.search(r"Name +\[b\]Sdx q", game.text)
        await game.press("enter")
        assert "Level 3" in game.text and game.page.model.game.shots == 0


async def test_a_name_that_is_half_typed_when_the_program_ends_is_kept(home):
    async with moped_at(position(NEARLY_SORTED)) as game:
        await game.press(*LAST_KEYS, "space")
        await game.stop_playing()
        await game.press(*"Ada", "ctrl+c")
    [[entry]] = tables_of(Results(home, GAMES)).values()
    assert entry.name == SettingsStore(home, GAMES).settings.name == "Ada"


async def test_the_last_levels_result_offers_no_next_one():
    async with moped_at(position("5 YB" + " -" * 15)) as game:
        skip_to(game, 10_000)
        await game.press("space")
        await game.wait_for("Level 5 sorted!")
        assert "Next level" not in game.text
        await game.stop_playing()
        await game.click_on("Options")
        assert "Start Game" in game.text and "Continue" not in game.text


@pytest.mark.parametrize("size", [(80, 22), (80, 24), (120, 34)])
async def test_new_restart_and_quit_are_in_the_corner_and_can_be_clicked(size):
    async with moped_at(size=size) as game:
        for words, question in (("N New", "New game?"), ("R Restart", "Restart?"), ("Q Quit", "Quit?")):
            await game.click_on(words)
            assert question in game.text
            await game.press("n")


async def test_a_race_takes_no_row_from_a_cross_that_needs_them_all():
    async with moped_at(lambda app: app.play(app.player.race(moped_win()))) as game:
        await game.click_on("Start")
        for window, rows, line in (((80, 24), 24, 3), ((80, 25), 24, 0), ((120, 35), 35, 5)):
            await game.resize(*window)
            await game.wait_until(lambda rows=rows: game.page.view.size.height == rows)
            assert re.search(r"You .*\d% .*Ann .*\d%", game.text.splitlines()[line]), game.text


async def test_a_refusal_goes_when_the_moper_turns_away():
    async with moped_at(position(NEARLY_SORTED)) as game:
        await game.press("down", "space")
        assert Refusal.EMPTY.value in game.text
        await game.press("up")
        assert Refusal.EMPTY.value not in game.text


@pytest.mark.parametrize("rival", [(), ("--versus", "human")])
async def test_the_tune_comes_back_when_sound_is_turned_on_again(rival):
    async with moped_at("moped", "--deal", 7, "--level", 2, *rival) as game:
        await game.wait_until(lambda: game.app.sound.tune == 2)
        await game.press("?")
        game.app.change_settings(sound="off")
        game.app.change_settings(sound="on")
        await game.press("escape")
        await game.wait_until(lambda: game.app.sound.tune == 2)


async def test_the_tip_goes_for_good_after_a_few_shots(home):
    async with moped_at() as game:
        await game.press(*["space"] * 6)
        assert "shows how" not in game.text
    assert SettingsStore(home, GAMES).settings[TIP_SEEN]
