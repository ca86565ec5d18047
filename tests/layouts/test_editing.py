"""The editor without its screens."""

from contextlib import suppress
from random import Random

import pytest

from dragonbee.dragon.dealing import check_clearable
from dragonbee.dragon.drawing.characters.geometry import choose_size, place
from dragonbee.dragon.layout import DRAGON, Layout, Slot
from dragonbee.dragon.layouts.editor.draft import MIRRORS, Draft, is_on, read_draft, write_draft
from dragonbee.dragon.layouts.editor.draft_store import draft_file
from dragonbee.dragon.layouts.editor.editing import Editing
from dragonbee.dragon.layouts.editor.generating import generate
from dragonbee.dragon.layouts.editor.verdict import fits_small_window, judge
from dragonbee.dragon.layouts.finding import named_layout
from dragonbee.dragon.layouts.formats.design import Design
from dragonbee.dragon.layouts.library import find_entry, open_library
from dragonbee.dragon.layouts.saving import NameTakenError, delete_layout, rename_layout, save_layout
from dragonbee.errors import DragonbeeError
from tests.support.layouts import AWKWARD, row_of


def draft_of(layout):
    return Draft.of(Design(layout))


def stroke(editing, *points):
    editing.aim(*points[0])
    editing.press()
    for point in points[1:]:
        editing.drag(*point)
    editing.release()


def test_a_drag_draws_a_row_that_shrinks_again_and_is_one_step():
    editing = Editing(Draft())
    stroke(editing, (0, 0), (10, 4), (5, 1))
    assert editing.draft.tiles == {(0, 0, 0), (2, 0, 0), (4, 0, 0)}
    stroke(editing, (4, 0), (2, 0))
    assert editing.draft.tiles == {(0, 0, 0)}
    editing.undo()
    editing.undo()
    assert not editing.draft.tiles
    with pytest.raises(DragonbeeError, match="nothing to undo"):
        editing.undo()


def test_mirrors_place_and_remove_together_and_a_tile_on_the_axis_is_single():
    editing = Editing(Draft())
    editing.mirror = "both"
    stroke(editing, (3, 2))
    stroke(editing, (-1, -1))
    assert editing.draft.tiles == {(3, 2, 0), (-5, 2, 0), (3, -4, 0), (-5, -4, 0), (-1, -1, 0)}
    stroke(editing, (-5, -4))
    assert editing.draft.tiles == {(-1, -1, 0)}


def test_overlaps_and_limits_are_refused_and_change_nothing():
    editing = Editing(full := draft_of(AWKWARD[2]))
    editing.step(1, 0)
    with pytest.raises(DragonbeeError, match="overlap"):
        editing.press()
    editing.climb(10)
    with pytest.raises(DragonbeeError, match="576 tiles"):
        editing.press()
    with pytest.raises(DragonbeeError, match="16 layers"):
        editing.climb(1)
    editing.moving = True
    with pytest.raises(DragonbeeError, match="edge of the table"):
        editing.step(4, 0)
    assert editing.draft == full
    wide = Editing(draft_of(AWKWARD[4]))
    with pytest.raises(DragonbeeError, match="64 tiles each way"):
        wide.step(-1, 0)


@pytest.mark.parametrize("seed", range(4))
def test_any_editing_leaves_a_sound_draft_and_can_all_be_undone_and_redone(seed, home):
    random, editing = Random(seed), Editing(Draft())

    def anywhere():
        return random.uniform(-18, 18), random.uniform(-12, 12)

    steps = [
        *[lambda: (editing.point(*anywhere()), editing.press())] * 4,
        lambda: editing.drag(*anywhere()),
        lambda: (editing.release(), editing.step(random.randint(-2, 2), 1)),
        lambda: (editing.release(), editing.climb(random.choice((-1, 1)))),
        lambda: (editing.release(), setattr(editing, "moving", random.random() < 0.2)),
        lambda: setattr(editing, "mirror", random.choice(list(MIRRORS))),
        lambda: (editing.release(), editing.use_table(random.choice(editing.tables))),
        editing.undo,
    ]
    for _ in range(300):
        with suppress(DragonbeeError):
            random.choice(steps)()
        assert all(is_on(editing.table, slot) for slot in (editing.cursor, *editing.draft.tiles))
    last, undone = editing.draft, 0
    write_draft(draft_file(home), last)
    assert read_draft(draft_file(home)) == last and last.tiles
    with suppress(DragonbeeError):
        while True:
            editing.undo()
            undone += 1
    assert editing.draft == Draft()
    for _ in range(undone):
        editing.redo()
    assert editing.draft == last


@pytest.mark.parametrize("layout", [DRAGON, *AWKWARD], ids=lambda layout: layout.name)
def test_any_layout_opens_whole_and_fits_as_the_board_would_have_it(layout):
    draft, needed = draft_of(layout), place(layout, choose_size(layout, 80, 21))
    assert Editing(draft).draft.design().layout == layout and not draft.unsaved
    assert fits_small_window(draft) == (needed.width <= 80 and needed.height <= 21)


def test_the_verdict_grades_a_layout_or_blames_the_stack():
    assert [judge(draft_of(layout)).grade for layout in (row_of(2), DRAGON)] == ["easy", "normal"]
    stack = [Slot(0, 0, z) for z in range(4)]
    verdict = judge(Draft(frozenset([*stack, Slot(-6, 0, 0), Slot(6, 0, 0)])))
    assert verdict == ("", set(stack))


def test_generated_shapes_differ_and_are_symmetric_and_sound():
    layouts = {generate(seed) for seed in range(40)}
    assert len(layouts) == 40
    for layout in layouts:
        check_clearable(layout)
        slots = set(layout.slots)
        assert slots == {(layout.width - 2 - x, y, z) for x, y, z in slots}
        assert all((x, y, z - 1) in slots for x, y, z in slots if z)
        assert fits_small_window(draft_of(layout))


@pytest.mark.parametrize("tiles", ["[[0,0]]", "[[0,0,0],[1,1,0]]", "[[999,0,0]]", "[[0,0,-1]]", "[3]", "["])
def test_a_damaged_draft_is_refused(tiles, tmp_path):
    (path := tmp_path / "draft.toml").write_text(f"format = 1\ntiles = {tiles}")
    with pytest.raises(DragonbeeError, match=r"draft\.toml"):
        read_draft(path)


def test_saving_replaces_nothing_unasked(home):
    with pytest.raises(DragonbeeError, match="built-in"):
        save_layout(home, Design(row_of(2, "BEE")), agreed=True)
    save_layout(home, Design(first := row_of(2, "Mine")))
    with pytest.raises(NameTakenError):
        save_layout(home, Design(row_of(4, "mine")))
    assert named_layout(home, "mine") == first
    save_layout(home, Design(row_of(4, "Mine")), first.shape)
    save_layout(home, Design(row_of(6, "mine")), agreed=True)
    assert named_layout(home, "mine") == row_of(6) and len(list(home.layouts.iterdir())) == 1


@pytest.mark.parametrize("name", ["../../up", "/etc/x", "con", "..", "[b]龙", 'a"b\\'])
def test_a_name_is_text_and_never_a_path(home, name):
    save_layout(home, Design(row_of(2, name)))
    entry = find_entry(home, name)
    assert entry.name == name and [str(path) for path in home.layouts.iterdir()] == [entry.file]


def test_renaming_and_deleting_touch_no_other_layout(home):
    save_layout(home, Design(row_of(2, "one"), "Me"))
    (home.layouts / "pack.mah").write_text('[{"name":"a","map":[[0,[[0,[0,2]]]]]},{"name":"b","map":[]}]')
    with pytest.raises(DragonbeeError, match="shares its file"):
        delete_layout(find_entry(home, "a"))
    with pytest.raises(DragonbeeError, match="already"):
        rename_layout(home, find_entry(home, "one"), "Dragon")
    rename_layout(home, find_entry(home, "one"), "two")
    assert find_entry(home, "two").read() == Design(Layout.of("two", row_of(2).slots), "Me")
    delete_layout(find_entry(home, "two"))
    assert [entry.name for entry in open_library(home).entries if not entry.built_in] == ["a"]
