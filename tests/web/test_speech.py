"""What a screen reader is told, and where a magnifier is led."""

import pytest

from dragonbee.dragon.tiles import NAME_OF
from dragonbee.moped.drawing.geometry import Geometry
from dragonbee.moped.field import SHAPE_NAMES
from dragonbee.ui import routes
from dragonbee.web import hooks
from dragonbee.web.visitors import Visitors
from tests.support.dragon import opening, row_of
from tests.support.saves import build_in_the_row, dragon, win
from tests.support.visitors import visiting


@pytest.fixture
def heard(monkeypatch):
    """Gives all that was said since it was last asked."""
    said = []
    monkeypatch.setattr(hooks, "tell_page", lambda _, kind, *words: kind == "speak" and said.extend(words))
    return lambda: " ".join(said.pop(0) for _ in said[:])


def from_cursor(visit):
    x, y = visit.app.cursor_position
    return visit.text.split("\n")[y][x:]


async def test_the_tile_under_the_cursor_and_the_messages(heard):
    async with visiting("dragon", "--deal", "1") as visit:
        model, board = visit.page.model, visit.page.board_widget
        assert "144 tiles" in heard()
        await visit.press("left")
        assert heard() == f"{NAME_OF[model.board.faces[model.cursor]].capitalize()}, blocked, layer 4."
        await visit.press("space")
        assert "not free" in heard()
        await visit.press("tab", "space")
        assert "selected" in heard()
        assert board.tile_at(*visit.app.cursor_position - board.region.offset) == model.cursor
        await visit.press("p")
        assert heard() == "Paused. Press P or Space to go on."


async def test_the_row_that_the_moper_faces(heard):
    async with visiting("moped", "--deal", "1") as visit:
        await visit.press("right")
        game = visit.page.model.game
        shapes = [SHAPE_NAMES[colour] for colour in reversed(game.field.rows[game.moper.aim])]
        assert heard().endswith(f"Right 1: {', '.join(shapes)}. Take.")
        assert Geometry.fitting(*visit.page.view.size).row_at(*visit.app.cursor_position) == game.moper.aim
        await visit.press("space")
        assert f"Holding {shapes[0]}." in heard()


async def test_menus_questions_fields_and_notices(heard):
    async with visiting("dragon") as visit:
        await visit.press("m")
        assert "Menu. Back to the game" in heard()
        await visit.press("up")
        assert heard() == "Home."
        assert from_cursor(visit).startswith("▸ Home")
        await visit.press("escape", "q")
        assert heard().endswith("Quit? Your game is saved. Quit Dragonbee?")
        await visit.press("n")
        await visit.app.perform("quit", 0)
        await visit.wait_for("[ No ]")
        assert heard().endswith("No, button.")
        assert from_cursor(visit).startswith("[ No ]")
        await visit.press("n", "v", "a")
        assert heard().endswith("a, text field.")
        await visit.press("enter")
        await visit.wait_for("Saved as a.")
        assert "Saved as a." in heard()


async def test_a_hiscore(home, heard, monkeypatch):
    build_in_the_row(monkeypatch)
    win(Visitors(home).home("another"), name="Ann")
    async with visiting(lambda app: routes.hiscores(app, dragon())) as visit:
        await visit.wait_for("Ann")
        assert "1, Name Ann, Time" in heard()
        assert "Ann" in from_cursor(visit)


async def test_the_counts_and_the_review(heard):
    async with visiting(opening(row_of("b1 d1 b1 d1", "b1", "b1"))) as visit:
        await visit.press("c")
        assert "1 bamboo: 3 of 4 free. 1 dot: 1 of 2 free." in heard()
        await visit.press("c")
        for tile in (4, 5):
            await visit.click(*visit.cell_of(tile))
        await visit.stop_playing()
        await visit.click_on("Show the move that lost")
        assert "Move 1 lost the game: 1 bamboo. Now the last two tiles of 1 bamboo and" in heard()
        await visit.press("enter")
        assert heard().startswith("This would have won")


async def test_a_row_comes_before_its_note_and_no_other_is_named(heard):
    async with visiting() as visit:
        assert "Moped" not in heard()
        await visit.press("down")
        assert heard().startswith(f"{visit.page.menu.current.label}. {visit.page.menu.current.note}")


async def test_the_rules_are_read_a_leaf_at_a_time(heard):
    async with visiting("dragon") as visit:
        assert "Question mark explains." in heard()
        await visit.press("question_mark")
        assert heard().startswith("How to play Dragon. Rules. Clear the board by taking off pairs")
        await visit.press("right")
        assert "Keys. " in (keys := heard()) and "O: Redo. " in keys and "Clear" not in keys
    async with visiting("moped") as visit:
        await visit.press("question_mark", "right")
        assert "The score. Each shape left: +" in heard()


async def test_both_tiles_of_a_hint_are_told_from_their_twins(heard):
    async with visiting(opening(row_of("b1 d1 d1 b1"))) as visit:
        await visit.press("h")
        assert heard().endswith("1 bamboo, free, hinted, layer 1.")
        await visit.press("space", "tab")
        assert heard().endswith("1 bamboo, free, hinted, layer 1.")


async def test_a_layout_in_the_list(heard):
    async with visiting() as visit:
        await visit.press("enter")
        await visit.click_on("Layout")
        await visit.wait_for("Choose a layout")
        assert heard().endswith("dragon, 144 tiles.")
        await visit.press(*"anch")
        assert "anchor, 104 tiles." in heard()
        await visit.press("z")
        assert heard().endswith("No layout has that name.")


async def test_the_editors_answers(heard):
    async with visiting("layouts", "edit") as visit:
        await visit.press("-")
        assert heard().endswith("This is the lowest layer.")


async def test_the_mark_that_ends_a_french_question_is_not_named(heard):
    async with visiting() as visit:
        visit.app.call_later(visit.app.ask, "Quitter\u00a0?", "Vraiment\u00a0?", print)
        await visit.settle()
        assert heard().count(" ?") == 2
