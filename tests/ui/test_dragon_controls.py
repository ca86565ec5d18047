from itertools import product

import pytest
from textual import events

from dragonbee.dragon.layout import DRAGON, Layout
from dragonbee.ui.home import HomePage
from tests.support import saves
from tests.support.app import playing
from tests.support.dragon import board_of, keys_for, opening, row_of, solved_deal

ROWS = row_of("b1 b2 b2 b1", "d1 d2 d2 d1")


def place(game):
    model = game.page.model
    return model.board.layout.slots[model.cursor][:2]


async def test_a_game_opens_on_the_top_tile_with_the_clock_at_rest():
    async with playing("dragon", "--deal", 7) as game:
        assert "Layer 5   Tiles 144" in game.text
        assert "Deal 7" in game.text
        await game.press("s")
        assert "Layer 4" in game.text
        await game.press("h")
        assert not game.page.model.session.running


@pytest.mark.parametrize(
    "keys",
    [
        ["s", "d", "e", "x", "a", "f"],
        ["S", "D", "E", "X", "A", "F"],
        ["left", "right", "up", "down", "a", "f"],
    ],
)
async def test_the_manuals_keys_move_the_cursor(keys):
    left, right, up, down, fast_left, fast_right = keys
    async with playing(opening(row_of("b1 " * 10, "b2 " * 10))) as game:
        trail = []
        for key in (left, up, fast_left, fast_left, right, fast_right, down):
            await game.press(key)
            trail.append(place(game))
        assert trail == [(16, 4), (16, 0), (8, 0), (0, 0), (2, 0), (10, 0), (10, 4)]


async def test_the_cursor_flashes():
    async with playing(opening(ROWS)) as game:
        await game.wait_until(lambda: not game.page.board_widget.cursor_lit)
        await game.wait_until(lambda: game.page.board_widget.cursor_lit)
        assert game.page.model.cursor == 7


async def test_fire_selects_deselects_and_takes_a_pair():
    async with playing(opening(ROWS)) as game:
        model = game.page.model
        await game.press("space")
        assert (model.selected, model.session.running) == (7, True)
        await game.press("space")
        assert model.selected is None
        await game.press("enter", "a", "space")
        assert "Tiles 6" in game.text
        assert model.cursor == 5


async def test_a_blocked_tile_says_why_and_fire_on_it_only_clears_that():
    async with playing(opening(ROWS)) as game:
        await game.press("s", "space")
        assert "not free: it is blocked on both sides" in game.text
        await game.press("space")
        assert "not free" not in game.text
        await game.press("space", "s")
        assert ("not free" in game.text, game.page.model.cursor) == (False, 5)


async def test_a_covered_tile_says_so():
    async with playing("dragon", "--deal", 7) as game:
        await game.press("s", "space")
        assert "not free: another lies on it" in game.text


async def test_after_a_mismatch_the_newer_tile_is_selected():
    async with playing(opening(ROWS)) as game:
        await game.press("space", "e", "space")
        assert "do not match: 1 dot and 1 bamboo" in game.text
        await game.press("space")
        assert ("do not match" in game.text, game.page.model.selected) == (False, 3)


async def test_any_key_clears_a_hint_but_the_stick_and_the_mouse_do_not():
    async with playing(opening(ROWS)) as game:
        model = game.page.model
        await game.press("h")
        await game.app.perform("left", pad=0)
        await game.hover(*game.cell_of(0))
        assert (model.cursor, model.hint is not None) == (0, True)
        await game.press("k")
        assert (model.hint, model.message) == (None, None)


async def test_backup_goes_to_the_start_and_redo_comes_back():
    board, moves = solved_deal(7)
    async with playing("dragon", "--deal", 7) as game:
        await game.press(*"".join(keys_for(board, moves[:5])))
        after = game.page.model.board
        await game.press(*"bUbBub")
        assert (game.page.model.board, "no move to take back" in game.text) == (board, True)
        await game.press(*"ooooo")
        assert game.page.model.board == after


async def test_a_selection_does_not_outlive_a_backup():
    tiles = {(0, 0, 0): "b1", (4, 0, 0): "b1", (8, 0, 0): "d1", (0, 0, 1): "d1"}
    async with playing(opening(board_of(tiles))) as game:
        for tile in (3, 2, 0):
            await game.click(*game.cell_of(tile))
        assert game.page.model.selected == 0
        await game.press("b")
        await game.click(*game.cell_of(1))
        assert (game.page.model.board.count, game.page.model.selected) == (4, 1)


async def test_a_question_loses_nothing_unless_it_is_confirmed():
    async with playing(opening(ROWS)) as game:
        page = game.page
        await game.press("space", "a", "space")
        for key, answer in product("nrq", ("n", "escape")):
            await game.press(key)
            assert ("Y or N" in game.text, page.session.running) == (True, False)
            await game.press("space", "enter", "left", "space", "tab", "enter")
            assert "Y or N" in game.text
            await game.press(answer)
            assert (game.page, page.model.board.count, page.session.running) == (page, 6, True)


async def test_restart_forgets_the_moves_and_new_deals_again():
    async with playing("dragon", "--deal", 7) as game:
        await game.press(*"".join(keys_for(solved_deal(7)[0], solved_deal(7)[1][:2])), "h", "R", "Y")
        model = game.page.model
        assert model.board == solved_deal(7)[0]
        await game.press("n", "y")
        assert game.page.model.board != model.board


async def test_the_footer_and_dialogs_can_be_clicked():
    async with playing(opening(ROWS)) as game:
        await game.click_on("Help")
        assert game.page.model.hint is not None
        await game.click_on("Restart")
        await game.click_on("Yes")
        assert game.page.model.game.repeated


async def test_escape_drops_the_selection_and_then_goes_home_where_continue_comes_first():
    async with playing(opening(ROWS)) as game:
        await game.press("space", "a", "space", "space", "escape")
        assert game.page.model.selected is None
        await game.press("escape")
        assert isinstance(game.page, HomePage)
        assert game.page.menu.current.label == "Continue"
        await game.press("space")
        assert (game.page.model.board.count, game.page.model.cursor) == (6, 5)


async def test_a_paused_board_stays_hidden_through_a_theme_change_and_a_resize():
    async with playing("dragon", "--deal", 7) as game:
        assert "●" in game.text
        await game.press("space", "p")
        for change in (game.press("t"), game.resize(130, 40), game.press("h", "b", "d"), game.resize(80, 24)):
            await change
            assert ("●" in game.text, game.page.model.session.running) == (False, False)
        await game.press("space")
        assert ("●" in game.text, game.page.model.session.running, game.page.model.selected) == (
            True,
            True,
            143,
        )


async def test_a_tiny_window_gets_a_notice_and_then_the_same_game():
    async with playing(opening(ROWS)) as game:
        await game.press("space")
        before = game.text.split("\n")[:-2]
        await game.resize(10, 3)
        await game.press("a", "space", "n")
        assert ("Window too" in game.text, game.page.model.session.running) == (True, False)
        await game.resize(80, 24)
        await game.wait_until(lambda: game.text.split("\n")[:-2] == before)
        assert game.page.model.session.running


async def test_remapped_keys_work_and_show_in_the_footer_and_the_help(home):
    home.settings.parent.mkdir(parents=True)
    home.settings.write_text('format = 1\n[keys]\nhelp = ["J"]\nleft = ["h"]\n')
    async with playing(opening(ROWS)) as game:
        await game.press("h")
        assert (game.page.model.cursor, "J Help" in game.text) == (6, True)
        await game.press("j")
        assert game.page.model.hint is not None
        await game.press("?", "right")
        assert "J      Help" in game.text


async def test_a_missing_layout_in_the_settings_gives_the_dragon_and_a_message(home):
    home.settings.parent.mkdir(parents=True)
    home.settings.write_text('format = 1\nlayout = "gone"\n')
    async with playing("dragon") as game:
        await game.wait_for("gone")
        assert game.page.model.board.layout == DRAGON


async def test_a_board_larger_than_the_window_scrolls_and_clicks_still_hit():
    wide = Layout.of("wide", [(x, y, 0) for x in range(0, 48, 2) for y in range(0, 28, 2)])
    async with playing(lambda app: app.play(app.player.deal("dragon", layout=wide, number=1))) as game:
        widget, model = game.page.board_widget, game.page.model
        assert widget.corner[0] < 0 > widget.corner[1]
        await game.press(*"a" * 6, *"e" * 13)
        assert (model.cursor, widget.corner) == (0, (0, 0))
        await game.mouse(events.MouseScrollDown, 5, 5)
        await game.mouse(events.MouseScrollRight, 5, 5)
        assert widget.corner == (-6, -2)
        await game.hover(*game.cell_of(77))
        assert (model.cursor, widget.corner) == (77, (-6, -2))


async def test_help_scrolls_to_a_move_that_is_out_of_sight():
    far = {(0, 0, 0): "b1", (4, 0, 0): "b1", (60, 40, 0): "d1", (60, 40, 1): "d2"}
    async with playing(opening(board_of({**far, (56, 40, 0): "d2", (52, 40, 0): "d1"}))) as game:
        assert min(game.cell_of(0)) < 0
        await game.press("h")
        await game.wait_until(lambda: min(game.cell_of(0)) >= 0)


async def test_a_remap_that_leaves_an_action_without_a_key_is_reported(home):
    home.settings.parent.mkdir(parents=True)
    home.settings.write_text('format = 1\n[keys]\nfire = ["q"]\n')
    async with playing() as game:
        await game.wait_for("leaves no key for: quit")


async def test_a_question_says_what_is_at_stake():
    async with playing(opening(ROWS)) as game:
        await game.press("space", "a", "space", "n")
        assert "6 tiles left, after 0:0" in game.text


async def test_the_faces_are_hidden_whenever_the_clock_is_held(home):
    saves.put(home, saves.dragon(1))
    async with playing("dragon") as game:
        model, session = game.page.model, game.page.session
        assert ("Paused." in game.text, model.hidden, session.running) == (True, True, False)
        await game.press("b")
        assert (model.game.done, model.hidden, session.running) == (0, False, True)
        await game.press("n")
        assert (model.hidden, session.running) == (True, False)


async def test_finish_is_offered_down_to_the_last_two_tiles(home):
    saves.put(home, saves.dragon(2), seconds=0)
    async with playing("dragon") as game:
        assert "Finish" in game.text.splitlines()[-1]
