"""The tour on the screen: from Dragon's own screen to the map, a stage, its explanation and its result."""

from dragonbee.dragon.screens.tour.map import TourMap
from dragonbee.dragon.tour.stages import stage
from tests.support.app import playing
from tests.support.dragon import KEY_OF, keys_for
from tests.support.every_screen import app_with
from tests.support.stages import losing_line, winning_line
from tests.support.stick import Stick


def start(number):
    return stage(number).begin().board


async def click_through(game, line):
    top = game.page.board_widget.region.y
    for tile in (tile for pair in line for tile in pair):
        x, y = game.cell_of(tile)
        await game.click(x, y + top)


async def test_a_newcomer_finds_the_tour_wins_a_stage_by_keys_and_goes_on():
    async with playing() as game:
        await game.press("space")
        await game.click_on("start here")
        await game.wait_for("Stage 1, duck puzzle: Free tiles")
        await game.press("space")
        await game.wait_for("steer to it and press Space")
        await game.press(*"".join(keys_for(start(1), winning_line(start(1)))))
        await game.wait_for("Stage 1 won! ★★★")
        await game.stop_playing()
        await game.press("space")
        await game.wait_for("Stage 2: Three of a kind")
        await game.press("escape")
        await game.wait_for("★★★[☆☆☆]☆☆☆")
        assert "1/51 won  ★ 3/153" in game.text


async def test_a_wrong_move_is_played_out_by_mouse_explained_and_tried_again():
    async with playing("dragon", "--tour", 4) as game:
        await click_through(game, losing_line(start(4)))
        await game.wait_for("Move 1 went wrong")
        await game.stop_playing()
        await game.click_on("Back")
        await game.press("space")
        await game.click_on("With Help")
        await game.wait_for("Stage 4 ★★☆")
        assert game.page.model.hint == winning_line(start(4))[0]
        await game.press("r")
        await game.wait_for("Stage 4 ★★★")
        await click_through(game, winning_line(start(4))[:1])
        await game.press("b")
        await click_through(game, winning_line(start(4)))
        await game.wait_for("☆ You took a move back")


async def test_the_map_is_steered_to_every_stage_and_no_further():
    async with playing(lambda app: app.open(TourMap())) as game:
        steps = {"left": 1, "up": 1, "right": 2, "down": 20, "tab": 23, "x": 41, "f": 44}
        for key, number in steps.items():
            await game.press(key)
            assert game.page.chosen == number
        await game.press("down", *["right"] * 9, "space")
        await game.wait_for("Stage 51")
        assert game.page.model.board.count == 144
        await game.press("n")
        await game.wait_for("Stage 1: Free tiles")


async def test_a_finger_chooses_with_one_tap_and_plays_with_another():
    opening = playing(lambda app: app.open(TourMap()), size=(44, 42), app_class=app_with(touch=True))
    async with opening as game:
        await game.click_on("Umbrella")
        await game.wait_for("Stage 7, umbrella puzzle")
        await game.click_on("Later")
        await game.click_on("Umbrella")
        await game.wait_for("Stage 8: Flowers and seasons")


async def test_a_stick_with_one_button_loses_a_puzzle_tries_again_and_wins(monkeypatch):
    monkeypatch.setattr("dragonbee.ui.shell.guards.QUIET_SECONDS", 0)
    action_of = {key: action for action, key in KEY_OF.items()} | {" ": "fire"}
    async with playing(lambda app: app.open(TourMap())) as game:
        stick = Stick(game)
        await stick.push("right", "fire")
        for line, ending in ((losing_line, "Try again"), (winning_line, "Stage 2 won! ★★★")):
            await stick.push(*map(action_of.get, "".join(keys_for(start(2), line(start(2))))))
            await game.wait_for(ending)
            await stick.push("fire")
        await game.wait_for("on the whole duck")


async def test_the_first_whole_board_says_where_a_tile_is_open_when_it_lies_on_its_side():
    async with playing("dragon", "--tour", 3, size=(48, 42)) as game:
        await game.wait_for("The duck lies on its side")
    async with playing("dragon", "--tour", 3) as game:
        await game.wait_for("The same rules")
