"""No editor loses another's draft, a dropped connection loses no place, and no file loses its comments."""

import pytest

from dragonbee.dragon.events import Take
from dragonbee.dragon.layout import Slot
from dragonbee.dragon.layouts.editor.draft import Draft, read_draft, write_draft
from dragonbee.dragon.layouts.editor.draft_store import DraftStore, draft_file
from dragonbee.dragon.layouts.formats import kmahjongg
from dragonbee.dragon.layouts.formats.design import Design
from dragonbee.dragon.layouts.library import find_entry
from dragonbee.dragon.layouts.saving import rename_layout, save_layout
from dragonbee.dragon.screens.editor.page import EditorPage
from dragonbee.dragon.screens.editor.trial import TrialPage
from dragonbee.dragon.screens.layout_manager import LayoutManager
from dragonbee.dragon.screens.picker import LayoutPicker
from dragonbee.errors import DragonbeeError
from dragonbee.ui import routes
from dragonbee.web.launch import _carry_on
from tests.support.app import playing
from tests.support.layouts import row_of, write_layout
from tests.support.saves import ROW, dragon, entries, win
from tests.support.visitors import visiting


def drawn(tiles):
    return Draft(frozenset(Slot(2 * x, 0, 0) for x in range(tiles)))


@pytest.mark.parametrize("first_is_trying", [False, True])
def test_two_editors_keep_a_draft_each(home, first_is_trying):
    first, second = DraftStore(home), DraftStore(home)
    assert first.take_latest() == second.take_latest() == Draft()
    first.keep(drawn(6))
    if first_is_trying:
        first.let_go()
    second.keep(drawn(1))
    first.keep(drawn(7))
    assert not DraftStore(home).unheld()
    first.let_go(), second.let_go()
    assert set(DraftStore(home).unheld().values()) == {drawn(7), drawn(1)}


async def test_new_offers_the_other_draft_and_keeps_both(home):
    write_draft(draft_file(home), drawn(6))
    write_draft(draft_file(home, 2), drawn(1))
    async with playing("layouts", "edit") as player:
        other = 7 - len(player.page.editing.draft.tiles)
        await player.press("n")
        await player.click_on(f"A draft, {other} tile{'s' * (other > 1)}")
        await player.press("b")
        assert player.page.editing.draft == drawn(other)
    assert set(DraftStore(home).unheld().values()) == {drawn(6), drawn(1)}


async def test_a_dropped_connection_comes_back_to_the_editor_or_its_trial_until_it_is_left():
    async with visiting("layouts", "edit", "duck") as visit:
        await visit.press("z")
        draft = visit.page.editing.draft
    async with visiting(_carry_on) as visit:
        assert visit.page.editing.draft == draft
        await visit.press("p")
        visit.page.send(Take(*visit.page.model.board.pairs[0]))
    async with visiting(_carry_on) as visit:
        assert isinstance(visit.page, TrialPage) and visit.page.model.game.done == 1
        await visit.press("escape")
        assert isinstance(visit.page, EditorPage) and visit.page.editing.draft == draft
        await visit.press("escape")
    async with visiting(_carry_on) as visit:
        assert "Saved games" in visit.text


@pytest.mark.parametrize("linked", [False, True])
def test_another_programs_file_is_never_rewritten(home, tmp_path, linked):
    home.layouts.mkdir(parents=True)
    path = (tmp_path if linked else home.layouts) / "tower.layout"
    path.write_text(text := kmahjongg.write(Design(row_of(4, "tower"))) + "# By Al\n")
    if linked:
        try:
            (home.layouts / path.name).symlink_to(path)
        except OSError:
            pytest.skip("this account may not make links")
    with pytest.raises(DragonbeeError, match="another program's file"):
        save_layout(home, Design(row_of(6, "tower")), agreed=True)
    with pytest.raises(DragonbeeError, match="another program's file"):
        rename_layout(home, find_entry(home, "tower"), "spire")
    assert path.read_text() == text


def test_our_own_file_keeps_the_players_comments(home):
    path = write_layout(home.layouts / "a.toml", row_of(4, "Mine"))
    path.write_text(path.read_text() + "# For Al\n")
    save_layout(home, Design(row_of(6, "Mine")), agreed=True)
    rename_layout(home, find_entry(home, "mine"), "Ours")
    assert path.read_text().count("# For Al") == 1 and find_entry(home, "ours").playable() == row_of(6)


async def test_a_renamed_layout_has_its_new_name_in_the_hiscores_and_the_draft(home):
    write_layout(home.layouts / "a.toml", ROW)
    write_draft(draft_file(home), Draft.of(Design(ROW)))
    win(home)
    async with playing(
        lambda app: (routes.home(app), app.open(LayoutPicker("row", LayoutManager)))
    ) as player:
        assert [table.board for table in player.app.player.scores.listed()] == ["row"]
        await player.click_on("Edit")
        await player.press("down", "enter", *"Ours", "enter")
        assert [table.board for table in player.app.player.scores.listed()] == ["Ours"]
    win(home, dragon(3, 8))
    assert [entry.table.board for entry in entries(home)] == ["Ours", "Ours"]
    assert read_draft(draft_file(home)).name == "Ours"
