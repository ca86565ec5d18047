from unittest.mock import Mock

import pytest

from dragonbee.dragon.events import DragonAct
from dragonbee.dragon.game import Deal, DragonGame
from dragonbee.dragon.screens import autoplay
from dragonbee.dragon.screens.result import DragonResult
from dragonbee.session.search import searcher
from dragonbee.ui.home import HomePage
from tests.support.app import playing
from tests.support.dragon import TRAP, UNFAIR_TRAP, board_of, opening, row_of
from tests.support.saves import tables_of
from tests.support.sessions import start

STACK = board_of({(0, 0, 0): "b1", (0, 0, 1): "b1", (4, 0, 0): "d1", (8, 0, 0): "d1"})


@pytest.fixture
def brisk_show_me(monkeypatch):
    monkeypatch.setattr(autoplay, "_SHOW_ME_SECONDS", 0.01)


@pytest.fixture
def slow_solver(monkeypatch):
    """No answer comes on the spot, so every question goes to the helper process."""
    monkeypatch.setattr(searcher, "_SECONDS_ON_THE_SPOT", -1)


@pytest.fixture(autouse=True)
def quick_solver(monkeypatch):
    monkeypatch.setattr(searcher, "_SECONDS_ON_THE_SPOT", 60)


async def take(game, *tiles):
    for tile in tiles:
        await game.click(*game.cell_of(tile))


async def test_help_pressed_again_lights_the_next_winning_move():
    async with playing(opening(UNFAIR_TRAP)) as game:
        shown = []
        for _ in range(3):
            await game.press("h")
            shown.append(game.page.model.hint)
            assert "keeps the game winnable" in game.text
        assert set(shown) == {(0, 4), (0, 5), (8, 9)}


async def test_help_in_a_fair_position_marks_a_sweep_and_steps_through_it():
    async with playing(opening(row_of("d5 d5 b3", "d5 d5 b3"))) as game:
        await game.press("h")
        assert "All four 5 dots can go: take these two, and the others come free." in game.text
        assert (game.page.model.hint, game.page.model.swept) == ((0, 3), (0, 1, 3, 4))
        await game.press("h")
        assert (game.page.model.hint, game.page.model.game.penalty) == ((1, 4), 30)


async def test_a_fair_loss_shows_the_sweep_that_was_there_and_blames_no_luck():
    lost = DragonGame.replay(Deal(TRAP, 1, "normal", fair=True), [(4, 5), (6, 7)])
    async with playing(lambda app: start(app, lost)) as game:
        await game.wait_for("No moves left")
        game.app.pages[0].send(DragonAct.EXPLAIN)
        await game.wait_for("Move 1 left the safe path: 1 bamboo")
        assert "could have gone" in game.text and "luck" not in game.text


async def test_help_in_a_lost_position_shows_a_legal_move_and_says_so():
    async with playing(opening(TRAP)) as game:
        await take(game, 4, 5)
        await game.press("h")
        assert (game.app.pages[0].model.hint, "cannot be won" in game.text) == ((6, 7), True)


async def test_help_answers_at_once_and_does_not_pass_a_guess_off_as_winning(slow_solver):
    async with playing(opening(UNFAIR_TRAP)) as game:
        model = game.page.model
        game.page.action_help()
        assert (model.hint in UNFAIR_TRAP.pairs, "Still checking" in model.message.text) == (True, True)
        await game.wait_for("keeps the game winnable")
        assert model.hint != (4, 5)


async def test_the_coach_tells_at_once_and_marks_the_game():
    async with playing(opening(TRAP)) as game:
        assert "winnable" not in game.text
        game.app.change_settings(coach=True)
        await game.press("d")
        await game.wait_for("winnable")
        await take(game, 4, 5)
        await game.wait_for("lost")
        await game.press("b")
        await game.wait_for("winnable")
        assert game.page.model.game.helped


@pytest.mark.parametrize("answer", "yn")
async def test_the_coach_asks_once_before_it_marks_a_game_under_way(answer):
    async with playing(opening(row_of("b1 b2 b3 b4 b4 b3 b2 b1"))) as game:
        model = game.page.model
        await take(game, 0, 7)
        game.app.change_settings(coach=True)
        await game.press("d")
        assert ("Coach this game?" in game.text, model.game.helped) == (True, False)
        await game.press(answer)
        await take(game, 1, 6)
        assert (model.board.count, model.game.helped) == (4, answer == "y")
        assert ("winnable" in game.text or "thinking" in game.text) == (answer == "y")


@pytest.mark.parametrize(("keys", "tiles"), [("b", 6), ("w", 8), ("z", 4), ("ry", 8), ("ny", 144), (" ", 6)])
async def test_every_way_out_works_at_a_dead_end(keys, tiles):
    async with playing(opening(TRAP)) as game:
        await take(game, 4, 5, 6, 7)
        assert "No moves left" in game.text
        await game.stop_playing()
        await game.press(*keys)
        model = game.page.model
        assert (model.board.count, bool(model.board.pairs)) == (tiles, True)


async def test_help_at_a_dead_end_says_there_is_no_move():
    async with playing(opening(TRAP)) as game:
        await take(game, 4, 5, 6, 7)
        await game.press("escape", "h")
        assert "There is no move left" in game.text


async def test_rewind_says_what_it_did():
    async with playing(opening(TRAP)) as game:
        await take(game, 6, 7)
        await game.press("w", "y")
        assert "can still be won" in game.text
        await take(game, 4, 5)
        await game.stop_playing()
        await game.press("w")
        assert "Went back 1 move" in game.text


async def test_shuffle_declines_two_stacked_tiles_and_says_why():
    async with playing(opening(STACK)) as game:
        await take(game, 1, 2)
        await game.press("z")
        assert "No shuffle can help" in game.text


async def test_a_lost_game_shows_the_move_that_lost_it_and_a_better_one():
    async with playing(opening(TRAP)) as game:
        page = game.page
        await take(game, 6, 7, 4, 5)
        await game.stop_playing()
        await game.click_on("Show the move that lost")
        assert "Move 2 lost the game: 1 bamboo" in game.text
        assert "block each other" in " ".join(game.text.split())
        await game.press("space")
        assert "would have won" in game.text
        await game.click_on("Rewind to here")
        assert (game.page, page.model.game.done) == (page, 1)


@pytest.mark.parametrize("answer", "yn")
async def test_show_me_in_the_review_rewinds_only_once_it_is_confirmed(answer, brisk_show_me):
    async with playing(opening(TRAP)) as game:
        model = game.page.model
        await take(game, 6, 7, 4, 5)
        await game.stop_playing()
        await game.click_on("Show the move that lost")
        await game.click_on("Show me")
        await game.press(answer)
        assert (model.game.rewinds, model.game.solver_played) == ((1, True) if answer == "y" else (0, False))
        await game.wait_until(lambda: answer == "n" or model.game.finished)


async def test_help_in_a_lost_position_offers_rewind_and_the_reason():
    async with playing(opening(TRAP)) as game:
        page = game.page
        await take(game, 4, 5)
        await game.press("h")
        await game.wait_for("This game cannot be won")
        await game.stop_playing()
        await game.click_on("Show the move that lost")
        await game.wait_for("Move 1 lost the game")
        await game.press("escape", "h", "h", "space")
        await game.wait_until(lambda: page.model.game.done == 0)
        assert (game.page, page.model.game.hints, page.model.game.rewinds) == (page, 1, 1)


async def test_the_coach_can_be_called_for_one_game():
    async with playing(opening(TRAP)) as game:
        await game.press("m", "down", "space")
        await game.click_on("Call the coach")
        await game.wait_for("winnable")
        assert game.page.model.game.helped
        await game.press("n", "y")
        assert not game.page.model.game.helped


async def test_show_me_wins_and_stays_out_of_the_hiscores(brisk_show_me):
    async with playing(opening(TRAP)) as game:
        model = game.page.model
        await game.press("m")
        await game.click_on("Get help")
        await game.click_on("Show me")
        await game.press("y")
        await game.wait_for("The board is clear")
        assert (model.game.finished, tables_of(game.app.player.scores)) == (True, {})


async def test_a_key_stops_show_me(monkeypatch):
    async with playing("dragon", "--deal", 7) as game:
        model, timers = game.page.model, []

        def set_interval(_, tick):
            timers.append(Mock(tick=tick))
            return timers[-1]

        monkeypatch.setattr(game.page, "set_interval", set_interval)
        await game.app.perform("show_me")
        await game.press("y")
        (timer,) = timers
        timer.tick()
        assert (model.game.done, timer.stop.called) == (1, False)
        await game.press("k")
        timer.tick()
        assert (model.game.done, timer.stop.called) == (1, True)


async def test_finishing_is_offered_when_every_tile_is_free_and_the_win_enters_once():
    async with playing(opening(row_of("b1 d1", "d1 b1"))) as game:
        assert "Every tile is free" in game.text
        await game.press("g")
        await game.wait_until(lambda: isinstance(game.page, DragonResult))
        await game.stop_playing()
        await game.press(*"[b]Q n", "enter")
        await game.wait_for("[b]Q n")
        await game.press("b", "o")
        assert "You win!" in game.text
        await game.press("escape")
        assert isinstance(game.page, HomePage)
        assert [[entry.name for entry in table] for table in tables_of(game.app.player.scores).values()] == [
            ["[b]Q n"]
        ]


async def test_the_board_names_the_grade_that_was_asked_for():
    async with playing("dragon", "--difficulty", "easy", "--deal", 1) as game:
        assert f"Deal {game.page.model.game.deal.number} easy" in game.text
