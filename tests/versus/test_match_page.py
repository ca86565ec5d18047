from contextlib import asynccontextmanager
from dataclasses import replace

import pytest

from dragonbee.moped.dealing import Change
from dragonbee.moped.drawing.geometry import Geometry
from dragonbee.moped.field import Place
from dragonbee.moped.moper import Moper
from dragonbee.moped.screens.versus.seats import Seats, first_players_keys
from dragonbee.moped.versus.match import Match, Tally, Threat
from dragonbee.ui.shell.keymap import Keymap
from tests.support.app import playing
from tests.support.matches import match_on, shoot
from tests.support.still import StillApp

HUMANS = ("moped", "--deal", 7, "--versus", "human")
ALONE = ("moped", "--deal", 7, "--versus", "computer")

pytestmark = pytest.mark.usefixtures("quick_results")


@asynccontextmanager
async def still(*start, **options):
    """A match that has begun, on a clock that stands still."""
    async with playing(*start, app_class=StillApp, **options) as game:
        await game.press("p")
        yield game


def opening(match):
    return lambda app: app.play(app.player.begin(match))


async def skip(game, seconds):
    game.app.skip(seconds)
    await game.settle()


def mopers(game):
    return [side.moper for side in game.page.model.game.games]


async def click_row(game, player, row):
    region = game.page.fields[player].region
    lane = Geometry.fitting(region.width, region.height).lane(row)
    await game.click(region.x + lane.x, region.y + lane.y)


async def test_a_match_begins_when_both_people_have_pressed_fire():
    async with playing(*HUMANS) as game:
        session = game.page.session
        assert game.text.count("Ready? Press fire") == 2 and "♥" not in game.text
        await game.press("space", "space", "d")
        assert game.text.count("Ready? Press fire") == 1 and not session.running
        await game.press("enter")
        assert (session.running, session.game.shots, mopers(game)) == (True, 0, [Moper(), Moper()])
        await game.press("r", "y")
        assert game.text.count("Ready? Press fire") == 2 and not session.running


@pytest.mark.parametrize(("start", "fields"), [(HUMANS, [1, 1, 0]), (ALONE, [1])])
async def test_a_click_on_a_field_makes_only_its_own_person_ready(start, fields):
    async with playing(*start, app_class=StillApp) as game:
        for field in fields:
            assert game.page.session.awaits_start
            await click_row(game, field, 9)
        assert game.page.session.running and game.page.model.game.games[0].log == ()


async def test_each_person_has_their_own_keys():
    async with still(*HUMANS) as game:
        await game.press("d", "down", "D", "down", "enter")
        assert mopers(game) == [Moper(2, 0, "right"), Moper(0, 2, "down")]
        assert [side.shots for side in game.page.model.game.games] == [0, 1]
        await game.press("space")
        assert [side.shots for side in game.page.model.game.games] == [1, 1]


async def test_alone_both_sets_and_the_mouse_are_the_players():
    async with still(*ALONE) as game:
        await game.press("d", "right")
        assert mopers(game) == [Moper(2, 0, "right"), Moper()]
        await click_row(game, 1, 9)
        assert game.page.model.game.shots == 0
        await click_row(game, 0, 9)
        assert game.page.model.game.games[0].log[0].row == 9


async def test_a_joystick_goes_to_whoever_is_not_typing_and_can_be_swapped():
    async with still(*HUMANS) as game:
        await game.press("m")
        assert "Save as" in game.text and "joystick" not in game.text
        game.app.joystick = True
        await game.press("escape", "s")
        await game.app.perform("down", 3)
        await game.app.perform("right", 0)
        assert mopers(game) == [Moper(1, 0, "right"), Moper(0, 1, "down")]
        await game.press("m")
        await game.click_on("Swap joysticks")
        await game.app.perform("down", 3)
        assert mopers(game) == [Moper(1, 1, "down"), Moper(0, 1, "down")]


def test_remapped_keys_leave_both_people_able_to_play():
    keymap, seats = Keymap({"left": ["j"], "fire": ["k"], "pause": ["e"]}), Seats()
    moves = [seats.key(key, keymap) for key in ("j", "s", "k", "left", "enter", "e", "p")]
    assert moves == [(0, "left"), (0, "left"), (0, "fire"), (1, "left"), (1, "fire"), None, None]
    assert first_players_keys(keymap) == ("J D E X", "K")


async def test_a_conversion_is_announced_and_then_lands():
    async with still(opening(match_on("YYY", "Y", "BR"))) as game:
        await game.press("d", "e", "space", "s", "e", "space")
        assert "Attack sent" in game.text and "Marked" in game.text
        await skip(game, 3)
        assert "A shape was converted" in game.text and "Marked" not in game.text


async def test_the_countdown_result_and_rematch():
    async with still(opening(match_on("BR", "G"))) as game:
        await game.press("enter", "right", "enter")
        assert "Sorted!" in game.text and "30 seconds left" in game.text
        await skip(game, 29)
        assert "1 second left" in game.text
        await skip(game, 5)
        await game.wait_for("Player 2 wins by 8!")
        assert "out of time" in game.text and "Tally 0-1" in game.text
        await game.stop_playing()
        await game.press("space")
        assert "Tally 0-1" in game.text and "Rematch" not in game.text


async def test_the_same_deal_can_be_played_again_to_another_result():
    async with still(opening(match_on("BR"))) as game:
        for tally in ("0-0, 1 draw", "0-0, 2 draws"):
            await game.press("space", "enter", "d", "right", "space", "enter")
            await game.wait_for("A draw!")
            assert tally in game.text
            await game.stop_playing()
            await game.click_on("Same deal")
            await game.press("space", "enter")


async def test_the_result_waits_for_a_dialog_that_was_opened_first():
    async with still(opening(shoot(match_on("BR"), 0, 0, 4))) as game:
        page = game.page
        game.app.skip(31)
        game.app.show_rules("versus")
        await game.wait_until(lambda: page._result_waits)
        await game.press("escape")
        await game.wait_for("Player 1 wins")


async def test_pause_hides_both_fields_and_either_fire_key_goes_on():
    async with still(*HUMANS) as game:
        model = game.page.model
        await skip(game, 1)
        await game.press("p", "d", "right")
        assert game.text.count("PAUSED") == 2 and "♥" not in game.text
        assert not model.session.running and mopers(game) == [Moper(), Moper()]
        await game.press("enter")
        assert model.session.running and model.game.shots == 0 and "♥" in game.text


async def test_a_match_is_offered_in_options_and_comes_back_paused_with_its_tally():
    async with still(opening(replace(match_on("YYY", "Y", "BR"), earlier=Tally(2, 1)))) as game:
        await skip(game, 1)
        await game.press("space", "escape")
        await game.click_on("Continue")
        assert "PAUSED" in game.text and "Tally 2-1" in game.text


async def test_the_computer_plays_once_the_person_is_ready():
    async with playing(opening(match_on("BR", rival="hard"))) as game:
        await game.press("space")
        await game.wait_until(lambda: mopers(game)[1] != Moper() or game.page.model.game.shots)


@pytest.mark.parametrize("size", [(80, 22), (106, 27), (161, 45), (204, 39)])
async def test_every_size_shows_names_scores_and_warnings(size):
    match = replace(
        Match.begin(5, 4294967295, strict=True), threats=(Threat(1, Change(2, Place(0, 0), "P")),)
    )
    async with still(opening(match), size=size) as game:
        for words in (
            "PLAYER 1",
            "PLAYER 2",
            "Level 5 strict  Deal 4294967295",
            "0:00",
            "Marked",
            "cross",
        ):
            assert words in game.text
        assert game.text.count(f"Score {match.scores[0]}") == game.text.count("Wasted 0") == 2


async def test_the_rules_explain_the_match_and_stop_the_clock():
    async with still(*HUMANS) as game:
        model = game.page.model
        await game.press("?")
        assert "30 seconds more" in game.text and not model.session.running


async def test_both_fields_are_drawn_at_one_size():
    async with still(*HUMANS) as game:
        for columns in (112, 113):
            await game.resize(columns, 32)
            first, second = (field.size for field in game.page.fields)
            assert first == second


@pytest.mark.parametrize("size", [(44, 30), (44, 31), (60, 47), (60, 48), (81, 24), (121, 40)])
async def test_both_fields_have_one_size(size):
    async with still(*HUMANS, size=size) as game:
        first, second = game.page.fields
        assert first.size == second.size
