"""What dialogs and notices owe to someone who is in the middle of a game or a match."""

from contextlib import asynccontextmanager

import pytest

from dragonbee.games import GAMES
from dragonbee.moped.drawing.geometry import Geometry
from dragonbee.moped.field import ROWS, parse_position
from dragonbee.moped.game import MopedGame
from dragonbee.moped.screens.field_view import FieldView
from dragonbee.moped.screens.options import OptionsPage
from dragonbee.moped.screens.result import MopedResult
from dragonbee.moped.screens.versus.result import MatchResult
from dragonbee.storage.settings import SettingsStore
from dragonbee.ui.dialogs import Question
from dragonbee.ui.shell import inputs
from dragonbee.ui.shell import stack as shell
from tests.support import app as in_process
from tests.support.matches import match_on

SOLO = ("moped", "--deal", 7)
MATCH = (*SOLO, "--versus", "human")
LAST_KEYS = ("enter", "right", "right", "up", "enter")
BOTH_PLAYERS_LAST_KEYS = ("space", "enter", "d", "right", "space", "enter")
LONG_TROUBLE = "The game is not being saved, but you can play on: no space left on the device. " * 4

pytestmark = pytest.mark.usefixtures("quick_results")
solo_and_match = pytest.mark.parametrize("start", [SOLO, MATCH], ids=["solo", "match"])


class Hands:
    """The time as the dialogs' guards see it, which passes only when a test says so."""

    now = 0.0

    def rest(self, seconds=1.0):
        self.now += seconds


@pytest.fixture(autouse=True)
def hands(monkeypatch):
    hands = Hands()
    for module in (inputs, shell):
        monkeypatch.setattr(module, "monotonic", lambda: hands.now)
    return hands


@asynccontextmanager
async def playing(*start, **options):
    """With any match begun."""
    async with in_process.playing(*start, **options) as game:
        await game.press(*"p" * game.page.session.awaits_start)
        yield game


def nearly_sorted(app):
    field = parse_position("2 YYYB - BBB" + " -" * 13)
    app.play(app.player.begin(MopedGame(1, field, field)))


def nearly_drawn(app):
    app.play(app.player.begin(match_on("BR")))


async def finish(game):
    await game.press(*(LAST_KEYS if game.page.model.game.kind == "moped" else BOTH_PLAYERS_LAST_KEYS))
    await game.wait_until(lambda: isinstance(game.page, MopedResult | MatchResult), "the result")
    await game.wait_for("Total")


async def push(game, pad, *actions):
    for action in actions:
        await game.app.perform(action, pad)


def lanes(game):
    """Where each row of each field lies on the screen."""
    for view in game.app.pages[0].query(FieldView):
        geometry, (left, top) = Geometry.fitting(*view.size), view.region.offset
        for box in map(geometry.lane, range(ROWS)):
            yield box._replace(x=box.x + left, y=box.y + top)


@pytest.mark.parametrize("slip", ["r", "rr"])
@pytest.mark.parametrize("pad", [None, 0], ids=["keys", "pad"])
async def test_one_players_slip_onto_r_is_not_confirmed_by_the_others_fire(hands, slip, pad):
    async with playing(*MATCH) as game:
        model = game.page.model
        await game.press("space", *slip)
        for move in ("fire", "left", "fire", "up", "fire", "right", "fire"):
            hands.rest(0.3)
            await (game.press(move.replace("fire", "enter")) if pad is None else push(game, pad, move))
            assert isinstance(game.page, Question) and model.game.shots == 1
        await game.press("y")
        assert model.game.shots == 0


async def test_a_pads_fire_alone_declines_a_question_however_late_it_comes(hands):
    async with playing(*MATCH) as game:
        await game.press("space", "r")
        hands.rest()
        await push(game, 0, "fire")
        assert game.page.model.game.shots == 1


async def test_only_the_pad_that_asked_to_restart_answers_at_once():
    async with playing(*MATCH) as game:
        model = game.page.model
        await push(game, 0, "fire", "restart")
        await push(game, 1, "left", "fire")
        await game.press("left", "enter", "space")
        assert isinstance(game.page, Question) and model.game.shots == 1
        await push(game, 0, "left", "fire")
        assert model.game.shots == 0


@pytest.mark.parametrize("reduced_motion", [False, True])
async def test_spare_keys_after_the_last_shot_neither_skip_nor_replace_the_name(home, hands, reduced_motion):
    SettingsStore(home, GAMES).update(name="Ada", reduced_motion=reduced_motion)
    async with playing(nearly_sorted) as game:
        await game.press(*LAST_KEYS, "enter", "enter", "d", "space")
        assert isinstance(game.page, MopedResult)
        assert (game.page.entry.name, game.page.menu.current.label) == ("Ada", "Next level")


async def test_a_matchs_result_waits_for_players_who_are_still_racing(hands):
    async with playing(nearly_drawn) as game:
        await finish(game)
        for key in ("space", "enter", "right", "enter", "d", "space"):
            hands.rest(0.3)
            await game.press(key)
            await push(game, 0, "fire")
            await game.click_on("Rematch")
            assert "A draw!" in game.text
        hands.rest()
        await game.press("enter")
        assert not game.page.model.game.finished


@solo_and_match
async def test_a_double_click_does_not_destroy_the_shape_just_taken(start):
    async with playing(*start) as game:
        lane = next(lanes(game))
        await game.clicks(lane.x, lane.y + 1, 2)
        played = game.page.model.game
        field = (played if start is SOLO else played.games[0]).field
        assert played.shots == 1 and field.carried and not field.wasted


@solo_and_match
async def test_a_dialog_hides_the_field_as_pause_does(start):
    async with playing(*start) as game:
        model, views = game.page.model, list(game.page.query(FieldView))

        def drawn():
            return [
                row[box.x : box.x + box.width]
                for view in views
                for box in map(Geometry.fitting(*view.size).lane, range(ROWS))
                for row in view.sheet.rows[box.y : box.y + box.height]
            ]

        in_play = drawn()
        await game.press("p")
        paused = drawn()
        await game.press("p")
        for key in "rnqmv":
            await game.press(key)
            assert drawn() == paused != in_play and not model.session.running, key
            await game.press("escape")
            assert drawn() == in_play and model.session.running, key


@solo_and_match
@pytest.mark.parametrize("size", [(80, 22), (80, 24), (120, 35), (200, 55)], ids=str)
async def test_a_notice_never_covers_shapes(start, size):
    async with playing(*start, size=size) as game:
        for text, trouble in (("Theme: jade", False), (LONG_TROUBLE, True)):
            game.app.notice(text, trouble)
            await game.wait_for(text[:11])
            x, y, width, height = game.page.query_one("Toast").region
            cells = [(x + across, y + down) for across in range(width) for down in range(height)]
            assert not [lane for lane in lanes(game) if any(lane.holds(*cell) for cell in cells)], game.text


@solo_and_match
async def test_a_notice_shows_once_as_a_dialog_opens_and_closes(start):
    async with playing(*start) as game:
        game.app.notice(f"Look out. {LONG_TROUBLE}", trouble=True)
        await game.wait_for("Look out")
        for key in ("q", "escape"):
            await game.press(key)
            await game.wait_until(lambda: game.page.query("Toast"))
            await game.wait_for("Look out")
            assert game.text.count("Look out") == 1, game.text


@pytest.mark.parametrize(
    ("start", "button"),
    [
        *((nearly_sorted, button) for button in ("Next level", "New game", "Play it again", " Options")),
        *((nearly_drawn, button) for button in ("Rematch", "Same deal", " Options")),
    ],
)
async def test_a_result_can_be_left_by_mouse_alone(hands, start, button):
    async with playing(start) as game:
        await finish(game)
        hands.rest()
        await game.click_on(button)
        assert (
            isinstance(game.page, OptionsPage) if "Options" in button else not game.page.model.game.finished
        )


async def test_the_hiscores_are_seen_from_the_result_and_left_by_mouse_alone(hands):
    async with playing(nearly_sorted) as game:
        await finish(game)
        hands.rest()
        await game.click_on("Hiscores")
        assert not isinstance(game.page, MopedResult)
        await game.click_on("Esc")
        assert isinstance(game.page, MopedResult)


@pytest.mark.parametrize(("start", "way"), [(nearly_sorted, ("fire", "up")), (nearly_drawn, ("left",))])
async def test_a_result_can_be_left_by_a_stick_and_one_button(hands, start, way):
    async with playing(start) as game:
        await finish(game)
        hands.rest()
        await push(game, 0, *way, "fire")
        assert isinstance(game.page, OptionsPage)
