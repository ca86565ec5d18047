"""The editor's screens, and the picker's ways into them."""

import json

import pytest
from textual import events

from dragonbee.dragon.events import Take
from dragonbee.dragon.layout import Layout, Slot
from dragonbee.dragon.layouts.editor.draft import Draft, read_draft, write_draft
from dragonbee.dragon.layouts.editor.draft_store import draft_file
from dragonbee.dragon.layouts.finding import named_layout
from dragonbee.dragon.screens.layout_manager import LayoutManager
from dragonbee.dragon.screens.picker import LayoutPicker
from dragonbee.dragon.settings import LAYOUT
from dragonbee.games import GAMES
from dragonbee.storage.saves import SaveStore
from dragonbee.ui import routes
from dragonbee.web.visitors import Visitors
from tests.support.app import playing
from tests.support.layouts import AWKWARD, row_of, write_layout
from tests.support.terminal import ENTER, ESCAPE, Terminal, run
from tests.support.visitors import visiting

ODD = Draft(frozenset({Slot(0, 0, 0)}))


def picker_at(name):
    return lambda app: (routes.home(app), app.open(LayoutPicker(name, LayoutManager)))


def test_a_layout_is_drawn_with_the_mouse_outlasts_a_kill_and_is_saved_played_and_won(home):
    with Terminal("layouts", "edit") as editor:
        editor.wait_for("Tiles 0")
        editor.send("\x1b[<0;31;11M\x1b[<32;36;11M\x1b[<32;41;11M\x1b[<0;41;11m")
        editor.wait_for("Tiles 3, odd")
    with Terminal("layouts", "edit") as editor:
        editor.wait_for("Tiles 3, odd")
        editor.click(45, 10)
        editor.wait_for("Clears, plays easy")
        editor.click_on("V Save")
        editor.wait_for("A name for this layout")
        editor.send(f"Four{ENTER}")
        editor.wait_for("Saved as Four")
        assert named_layout(home, "four") == row_of(4)
        editor.click_on("P Play")
        editor.wait_for("Pairs 1")
        for x in (18, 60, 32, 46):
            editor.click(x, 10)
        editor.wait_for("You win!")
        editor.send(ESCAPE)
        editor.wait_for("Tiles 4, even")
        editor.send("b")
        editor.wait_for("Tiles 3, odd")
    assert not json.loads(run("hiscores", "--json").stdout)


@pytest.mark.parametrize("size", [(80, 24), (131, 40), (200, 55)])
async def test_a_tile_lands_under_the_pointer_on_any_layer(size):
    async with playing("layouts", "edit", size=size) as player:
        table, editing = player.page.table, player.page.editing
        for count, (x, y) in enumerate([(-15, -10), (13, 8), (0, 3), (-6, -5), (5, 0)], 1):
            cell = tuple(int(each - 0.01) for each in table.cell_of(x, y))
            await player.click(*cell)
            assert len(editing.draft.tiles) == count and table.tile_at(*cell) is not None
            assert editing.target == (x, y, count - 1)
            await player.press("+")


async def test_a_drag_moves_the_whole_shape_and_hovering_draws_nothing():
    async with playing("layouts", "edit", "duck") as player:
        editing = player.page.editing
        before = editing.draft
        await player.press("g")
        await player.mouse(events.MouseDown, 40, 10)
        await player.mouse(events.MouseMove, 45, 11)
        await player.mouse(events.MouseUp, 45, 11)
        await player.press("escape")
        await player.mouse(events.MouseMove, 10, 3)
        await player.hover(12, 4)
        assert editing.draft == before.moved(2, 1)


async def test_a_stick_and_one_button_reach_the_layers_and_the_solver_points_at_a_stack():
    async with playing("layouts", "edit") as player:
        for action in ("fire", "menu", "down", "fire", "fire", "right", "fire"):
            await player.app.perform(action, 0)
        await player.wait_for("cannot overlap")
        await player.press("down", "down")
        await player.wait_for("Cannot be cleared")
        assert "?2" in player.text and "runs out of partners" in player.text
        await player.press("p")
        assert "cannot be played yet" in player.text
        await player.press("v")
        assert "only as a draft for now: no deal can clear it." in player.text


async def test_an_unsaved_draft_is_given_up_only_when_asked_and_undo_brings_it_back(home):
    write_draft(draft_file(home), ODD)
    async with playing("layouts", "edit", "bee") as player:
        await player.wait_for("Give it up?")
        await player.press("n")
        assert read_draft(draft_file(home)) == ODD
        await player.press("z", "y", "z")
        assert len(read_draft(draft_file(home)).tiles) >= 80
        await player.press("b", "b")
        assert read_draft(draft_file(home)) == ODD


async def test_saving_asks_before_it_replaces_another_layout_but_not_its_own(home):
    write_layout(home.layouts / "a.toml", row_of(2, "Other"))
    async with playing("layouts", "edit", "duck") as player:
        await player.press("v", *"duck", "enter")
        assert "is a built-in layout" in player.text
        await player.press(*"other", "enter")
        assert "Replace?" in player.text and named_layout(home, "other") == row_of(2)
        await player.press("y", "space", "d", "d", "space", "v", "enter")
        await player.wait_for("Saved as other")
        assert named_layout(home, "other") == player.page.editing.draft.design().layout
        assert named_layout(home, "other") != named_layout(home, "duck")


async def test_a_damaged_draft_is_set_aside_and_one_that_cannot_be_kept_is_reported(home):
    write_draft(draft_file(home), ODD)
    (path := draft_file(home)).write_text("tiles = [[")
    async with playing("layouts", "edit") as player:
        await player.wait_for("layout-draft.toml")
        assert path.with_name("layout-draft.toml.damaged").read_text() == "tiles = [["
        await player.wait_until(path.exists)
        path.unlink()
        path.mkdir()
        await player.press("space", "escape")
        assert "could NOT be kept" in player.text


@pytest.mark.parametrize("layout", AWKWARD[2:6], ids=lambda layout: layout.name)
async def test_the_largest_layouts_can_be_drawn_on(layout, tmp_path):
    async with playing("layouts", "edit", write_layout(tmp_path / "big.toml", layout)) as player:
        await player.press("space", *"fxfx", "-")
        await player.click(70, 5)
        await player.press(*"bbb")
        assert player.page.editing.draft.design().layout == layout


async def test_the_picker_makes_a_new_layout_and_comes_back_to_it():
    async with playing(picker_at("dragon")) as player:
        await player.click_on("New")
        await player.click_on("A generated shape")
        await player.press("v", "enter", "escape")
        assert player.page.current.name == "My layout"


async def test_the_picker_renames_and_deletes_and_a_saved_game_outlasts_both(home):
    write_layout(home.layouts / "a.toml", mine := Layout.of("Mine", row_of(8).slots))
    async with playing("dragon", "--layout", "mine") as player:
        player.page.send(Take(*player.page.model.board.pairs[0]))
        player.app.change_settings(layout="mine")
        picker_at("mine")(player.app)
        await player.click_on("Edit")
        await player.press("down", "enter", *"Ours", "enter")
        assert player.page.current.name == player.app.settings[LAYOUT] == "Ours"
        for action in ("menu", "down", "down", "fire", "left", "fire"):
            await player.app.perform(action, 0)
        await player.settle()
        assert "Ours" not in player.text and player.app.settings[LAYOUT] == "dragon"
    assert not list(home.layouts.iterdir())
    assert SaveStore(home, GAMES).find(None).game.board.layout == mine


async def test_trying_a_draft_leaves_the_unfinished_game_to_be_continued(home):
    async with playing("dragon", "--deal", 7) as player:
        player.page.send(Take(*player.page.model.board.pairs[0]))
    async with playing("layouts", "edit", "duck") as player:
        await player.press("p", "escape", "p")
        player.page.send(Take(*player.page.model.board.pairs[0]))
        await player.press("escape")
        assert "Tiles 48, even" in player.text
    assert SaveStore(home, GAMES).to_continue().game.deal.number == 7


async def test_escape_leaves_a_trials_labels_before_it_leaves_the_trial():
    async with playing("layouts", "edit", "duck") as player:
        await player.press("p", "j")
        assert "Esc Leave labels" in player.text
        await player.press("escape")
        assert "Esc Editor" in player.text


async def test_looking_up_and_down_the_pile_keeps_the_painter_and_lifts_the_layers_above():
    async with playing("layouts", "edit", "dragon") as player:
        table, painter = player.page.table, player.page.table.painter
        for key, top in zip("--++", (3, 2, 3, 4), strict=True):
            await player.press(key)
            cell = map(int, table.cell_of(*player.page.editing.cursor[:2]))
            assert table.painter is painter and painter.layout.slots[table.tile_at(*cell)].z == top


async def test_a_visitor_saves_in_their_own_folder_and_within_the_quota(home, monkeypatch):
    async with visiting("layouts", "edit", "duck") as player:
        await player.press("v", "enter")
        assert named_layout(Visitors(home).home("t"), "my duck") == named_layout(home, "duck")
        monkeypatch.setattr("dragonbee.storage.room.QUOTA", 100)
        await player.press("v", *"Another", "enter")
        assert "no room left" in player.text
    assert not home.layouts.exists() and not draft_file(home).exists()
