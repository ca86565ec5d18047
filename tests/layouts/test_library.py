import os

import pytest

from dragonbee.dragon.layout import DRAGON, Layout
from dragonbee.dragon.layouts.finding import find_layout, named_layout
from dragonbee.dragon.layouts.importing import Added, Present, Skipped, files_under, import_files
from dragonbee.dragon.layouts.library import open_library
from dragonbee.errors import DragonbeeError
from tests.support.layouts import SAMPLE_SLOTS, SAMPLES, row_of, write_layout

STACK = Layout.of("stack", [(0, 0, 0), (0, 0, 1)])


def own_names(home):
    return [entry.name for entry in open_library(home).entries if not entry.built_in]


def bring(home, source):
    return [outcome for _, outcome in import_files(home, files_under(source), source.is_dir())]


def test_names_ignore_case_and_spacing(home):
    write_layout(home.layouts / "street.toml", row_of(4, "Große Straße"))
    assert find_layout(home, None) is find_layout(home, " DRAGON ") is DRAGON
    assert find_layout(home, "BEE").name == "bee"
    assert find_layout(home, "GROSSE  strasse") == find_layout(home, "Street") == row_of(4)


def test_an_unknown_name_gets_a_suggestion_and_a_missing_file_is_named(home):
    with pytest.raises(DragonbeeError, match="did you mean 'kangaroo'"):
        find_layout(home, "kangeroo")
    with pytest.raises(DragonbeeError, match=r"gone\.layout: No such file"):
        find_layout(home, "gone.layout")


@pytest.mark.parametrize("name", ["", ".", "/", "a\0b", "x" * 5000, "x/" * 5000])
def test_odd_names_are_refused(home, name):
    with pytest.raises(DragonbeeError):
        find_layout(home, name)


def test_a_name_is_never_a_path(home, tmp_path, monkeypatch):
    file = write_layout(tmp_path / "outside", row_of(2))
    home.layouts.mkdir(parents=True)
    monkeypatch.chdir(tmp_path)
    assert find_layout(home, "outside") == row_of(2)
    for name in (str(file), "outside", "../../outside"):
        with pytest.raises(DragonbeeError, match="no layout is called"):
            named_layout(home, name)


def test_a_single_stack_is_refused_as_a_file_by_name_and_on_import(home, tmp_path):
    file = write_layout(tmp_path / "stack.toml", STACK)
    assert "no deal can clear" in str(*bring(home, file))
    write_layout(home.layouts / "stack.toml", STACK)
    for asked in (str(file), "stack"):
        with pytest.raises(DragonbeeError, match=r"stack\.toml: no deal can clear"):
            find_layout(home, asked)


def test_files_dropped_into_the_folder_play_and_broken_ones_spoil_nothing(home):
    home.layouts.mkdir(parents=True)
    (home.layouts / "dropped").write_bytes((SAMPLES / "gnome.map").read_bytes())
    (home.layouts / "broken.toml").write_text("format = = 1")
    (home.layouts / "notes.txt").write_text("to do")
    write_layout(home.layouts / "backup.toml~", row_of(2))
    assert own_names(home) == ["Café"]
    assert named_layout(home, "café").slots == SAMPLE_SLOTS
    assert [fault.source for fault in open_library(home).faults] == [str(home.layouts / "broken.toml")]
    with pytest.raises(DragonbeeError, match=r"broken\.toml: not valid TOML"):
        named_layout(home, "broken")


def test_a_copy_takes_no_name_from_a_built_in_or_an_older_file(home):
    os.utime(write_layout(home.layouts / "z.toml", row_of(2, "Mine")), (1, 1))
    write_layout(home.layouts / "a.toml", row_of(4, "mine"))
    write_layout(home.layouts / "b.toml", row_of(6, "bee"))
    assert own_names(home) == ["bee (2)", "Mine", "mine (2)"]
    assert named_layout(home, "mine") == row_of(2)
    assert named_layout(home, "bee (2)").name == "bee (2)"


@pytest.mark.parametrize(
    "name", ["Row", "bee", "dragon", "Row (2)", "a name that is as long as the limit allows"]
)
def test_importing_never_overwrites_and_never_duplicates(home, tmp_path, name):
    for tiles in (2, 4, 6):
        write_layout(tmp_path / "in" / f"{tiles}.toml", row_of(tiles, name))
    added = bring(home, tmp_path / "in")
    before = {file: file.read_bytes() for file in home.layouts.iterdir()}
    assert [named_layout(home, outcome.name) for outcome in added] == [row_of(2), row_of(4), row_of(6)]
    assert bring(home, tmp_path / "in") == [Present(outcome.name) for outcome in added]
    assert {file: file.read_bytes() for file in home.layouts.iterdir()} == before


def test_importing_leaves_a_broken_file_of_the_same_name_alone(home, tmp_path):
    home.layouts.mkdir(parents=True)
    (home.layouts / "row.toml").write_text("half drawn")
    assert bring(home, write_layout(tmp_path / "row.toml", row_of(2))) == [Added("row", "row")]
    assert (home.layouts / "row.toml").read_text() == "half drawn"


@pytest.mark.parametrize(
    ("name", "file"),
    [("../../up", "up.toml"), ("NUL", "nul-layout.toml"), ("龍", "layout.toml"), ('.a"é"', "a-e.toml")],
)
def test_a_name_does_not_choose_where_its_file_goes(home, tmp_path, name, file):
    bring(home, write_layout(tmp_path / "in.toml", row_of(2, name)))
    assert [path.name for path in home.layouts.iterdir()] == [file]
    assert find_layout(home, name).name == name


def test_a_folder_gives_its_good_layouts_and_skips_other_files(home, tmp_path):
    folder = tmp_path / "pack"
    write_layout(folder / "deep" / "er" / "good", row_of(2))
    write_layout(folder / ".git" / "hidden", row_of(4))
    (folder / "junk.lay").write_text("nothing")
    (folder / "picture.png").write_bytes(b"\x89PNG\0")
    (folder / "loop").symlink_to(folder)
    junk, picture, good = bring(home, folder)
    assert "junk.lay: unknown format" in str(junk)
    assert (picture, good) == (Skipped(folder / "picture.png"), Added("row", "row"))
