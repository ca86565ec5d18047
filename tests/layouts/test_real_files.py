"""Folders and files as other programs ship them."""

import json
from pathlib import Path

import pytest

from dragonbee.cli.main import main
from dragonbee.dragon.layout import Layout
from dragonbee.dragon.layouts.files import read_layout_file
from dragonbee.dragon.layouts.formats import native
from dragonbee.dragon.layouts.formats.any_format import read_designs
from dragonbee.dragon.layouts.formats.design import Design
from dragonbee.errors import DragonbeeError
from dragonbee.storage.files import parse_toml

PAIR = "0 0 0\n0 2 0\n"
MAP = "<mahjongg><map><row right='1'/>{}</map>{}</mahjongg>"


def only(text):
    (found,) = read_designs(text, "file", parse_toml)
    return found


def test_a_folder_of_layouts_among_other_files_imports_cleanly(home, tmp_path, capsys):
    folder = tmp_path / "kde"
    folder.mkdir()
    files = {
        "two.layout": "kmahjongg-layout-v1.1\nw4\nh2\nd1\n1212\n4343\n",
        "two.desktop": "[KMahjonggLayout]\nName=Pair\nAuthor=Ann\nAuthorEmail=a@b\nDescription=Two tiles\n",
        "README.md": "[![badge](a.png)](b)\n",
        "notes.rtf": "{\\rtf1 hello}",
        "index.html": "<html><p>Layouts<br></html>",
        "logo.svg": '<!DOCTYPE svg [<!ENTITY a "b">]><svg/>',
        "NEWS": "2004 11 30 first release\n",
    }
    for name, text in files.items():
        (folder / name).write_text(text)
    assert main(["layouts", "import", str(folder)]) == 0
    assert capsys.readouterr() == (
        "Imported 1 layout, 0 already there, 0 refused, 6 other files skipped.\n",
        "",
    )
    (design,) = read_layout_file(home.layouts / "pair.toml")
    assert (design.layout.name, design.author, design.about) == ("Pair", "Ann", "Two tiles")


@pytest.mark.slow
@pytest.mark.parametrize("folder", ["kmahjongg/layouts", "gnome-mahjongg/maps", "games/xmahjongg/layouts"])
def test_debians_folders_import_without_a_complaint(home, capsys, folder):
    source = Path("/usr/share", folder)
    if not source.is_dir():
        pytest.skip(f"{source} is not installed")
    assert main(["layouts", "import", str(source)]) == 0
    assert capsys.readouterr().err == ""
    assert len(list(home.layouts.glob("*.toml"))) >= 9


def test_anything_may_follow_an_xmahjongg_tile():
    design = only(PAIR + "0 4 0 left wing\n0 6 0 // right\n0 8 0;\n0 10 0 2nd\n144 tiles\n2004-11-30\n")
    assert (len(design.layout.slots), design.warning) == (6, "")


@pytest.mark.parametrize(
    ("text", "words"),
    [
        *((PAIR + line, f"line 3, '{line}'") for line in ("0 4", "0,4,0", "0 4.5 0", "0 4 0.5", "0 4 O")),
        (MAP.format("<row y='2' left='3' right='1'/>", ""), "a row at x 3, y 2 that ends before it starts"),
        (MAP.format("<column top='3' bottom='1'/>", ""), "a column at x 0, y 3"),
        (MAP.format("<tiel x='5'/>", ""), "the unknown element 'tiel'"),
        (MAP.format("", "<tile x='5'/>"), "a tile that is outside any map"),
    ],
)
def test_what_is_nearly_a_tile_is_not_dropped_without_a_word(home, tmp_path, capsys, text, words):
    file = tmp_path / "near"
    file.write_text(text)
    assert main(["layouts", "check", str(file), "--json"]) == 0
    said = capsys.readouterr()
    assert json.loads(said.out)[0]["tiles"] == 2
    assert main(["layouts", "import", str(file)]) == 0
    imported = capsys.readouterr().err
    assert main(["deal", "dragon", "--deal", "1", "--layout", str(file)]) == 0
    for complaint in (said.err, imported, capsys.readouterr().err):
        assert f"{file}: 'near': left out {words}" in complaint


def test_a_refusal_names_the_line_that_left_the_count_odd():
    assert "would be left over; left out line 4, '0 6'" in only(PAIR + "0 4 0\n0 6\n").cause


@pytest.mark.parametrize(
    ("title", "name", "author"),
    [("Steps by Ann :: Buildings", "Steps", "Ann"), ("Steps :: Made by hand", "Steps", "")],
)
def test_a_kyodai_category_is_no_part_of_a_name(title, name, author):
    design = only(f"Kyodai 6.0\n{title}\n" + "101".ljust(3400, "0"))
    assert (design.layout.name, design.author) == (name, author)


@pytest.mark.parametrize("number", ['"1"', "1.0"])
def test_our_format_number_may_be_typed_loosely(number):
    assert len(only(f'format = {number}\nlayers = ["[][]"]').layout.slots) == 2


def test_oversized_files_are_refused_before_they_are_parsed():
    for text in ("format = 1\n" + "[a]\n" * 60_000, "<map>" * 100_001):
        with pytest.raises(DragonbeeError, match="than the limit of"):
            list(read_designs(text, "file", pytest.fail))


def test_the_largest_layout_is_within_the_limit_of_its_file():
    layout = Layout.of("vast", [(0, 0, 0), (126, 126, 15)])
    assert only(native.write(Design(layout))).layout == layout
