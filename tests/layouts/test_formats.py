import codecs
import json

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from dragonbee.dragon.layout import DRAGON, Layout
from dragonbee.dragon.layouts.files import first_layout
from dragonbee.dragon.layouts.formats import native
from dragonbee.dragon.layouts.formats.any_format import Refused, read_designs
from dragonbee.dragon.layouts.formats.design import MAX_LAYOUTS, Design
from dragonbee.errors import DragonbeeError
from dragonbee.storage.files import parse_toml
from tests.support.layouts import AWKWARD, SAMPLE_FILES, SAMPLE_SLOTS, SAMPLES

SAMPLE_TEXTS = [file.read_text(encoding="utf-8") for file in SAMPLE_FILES]

HABITS = {
    "clean": lambda text: text.encode(),
    "bom": lambda text: codecs.BOM_UTF8 + text.encode(),
    "crlf": lambda text: text.replace("\n", "\r\n").encode(),
    "cr": lambda text: text.replace("\n", "\r").encode(),
    "trailing spaces": lambda text: text.replace("\n", " \t \n").encode(),
    "blank lines": lambda text: ("\n \n" + text.replace("\n", "\n\n")).encode(),
    "indented": lambda text: ("  " + text.replace("\n", "\n  ")).encode(),
    "indented with tabs": lambda text: ("\t" + text.replace("\n", "\n\t")).encode(),
    "no-break spaces": lambda text: text.replace(" ", "\xa0").encode(),
    "no last newline": lambda text: text.rstrip().encode(),
    "windows-1252": lambda text: text.encode("cp1252"),
    "utf-16": lambda text: text.encode("utf-16"),
    "dos end of file": lambda text: text.encode() + b"\x1a",
}


def read(text):
    return list(read_designs(text, "file", parse_toml))


def slots_of(text):
    (design,) = read(text)
    return design.layout.slots


def cause_of(text):
    try:
        (refused,) = read(text)
    except DragonbeeError as error:
        return error.cause
    return refused.cause


def gnome(elements):
    return f"<mahjongg><map name='m'>{elements}</map></mahjongg>"


def ours(*layers):
    return f"format = 1\nlayers = {json.dumps(layers)}"


@pytest.mark.parametrize("habit", HABITS)
@pytest.mark.parametrize("sample", SAMPLE_FILES, ids=lambda file: file.name)
def test_every_format_reads_alike_however_it_is_saved_or_named(tmp_path, sample, habit):
    file = tmp_path / "Café.txt" if sample.name == "xmahjongg" else tmp_path / "misnamed.map"
    file.write_bytes(HABITS[habit](sample.read_text(encoding="utf-8")))
    layout = first_layout(file)
    assert (layout.name, layout.slots) == ("Café", SAMPLE_SLOTS)


def test_kmahjongg_1_0_has_a_fixed_size_and_may_lack_its_k():
    grid = "1.1".ljust(32 * 16, ".") + "1".ljust(32 * 2, ".") + "1"
    text = "mahjongg-layout-v1.0\n" + grid.ljust(32 * 16 * 5, ".")
    assert slots_of(text) == ((0, 0, 0), (2, 0, 0), (0, 0, 1), (0, 2, 1))


def test_kmahjongg_takes_its_name_from_the_desktop_file_beside_it(tmp_path):
    file = tmp_path / "stem.layout"
    file.write_text("kmahjongg-layout-v1.1\nw4\nh2\nd1\n1212\n4343\n")
    assert first_layout(file).name == "stem"
    file.with_suffix(".desktop").write_text("[KMahjonggLayout]\nName[de]=Zwei\nName=Two Tiles\n")
    assert first_layout(file).name == "Two Tiles"


@pytest.mark.parametrize(
    ("title", "name", "author"),
    [("", "file", ""), ("2001", "2001", ""), ("Side by Side by Me", "Side by Side", "Me")],
)
def test_kyodai_titles_and_corners_in_the_last_row_and_column(title, name, author):
    digits = "1" + "0" * (34 * 20 - 2) + "1" + "0" * (34 * 20 * 4)
    (design,) = read(f"Kyodai 3.0\n{title}\n{digits[:99]} \n{digits[99:]}")
    assert (design.layout.name, design.author) == (name, author)
    assert design.layout.slots == ((0, 0, 0), (33, 19, 0))


def test_a_mah_pair_is_two_tiles_and_a_nested_pair_is_a_run():
    assert len(slots_of('[{"map": [[0, [[0, [8, 14]]]]]}]')) == 2
    assert len(slots_of('[{"map": [[0, [[0, [[8, 14]]]]]]}]')) == 14


def test_xmahjongg_skips_other_lines_whatever_they_start_with():
    assert slots_of("[a remark]\n1 2\n0 0 0\nend\n4 2 0 # last\n") == ((0, 0, 0), (2, 4, 0))


def test_gnome_allows_several_roots_a_doctype_and_old_names():
    one = "<mahjongg><map _name='A &amp; B'><row right='1'/></map></mahjongg>"
    names = [design.layout.name for design in read(f"<!DOCTYPE mahjongg SYSTEM 'x.dtd'>{one}{one}")]
    assert names == ["A & B", "A & B"]


def test_a_bad_layout_is_refused_by_name_and_the_rest_are_read():
    maps = "<map name='odd'><tile/></map><map name='x'><tile x='?'/></map><map><row right='1'/></map>"
    odd, broken, good = read(f"<mahjongg>{maps}</mahjongg>")
    assert odd.cause.startswith("'odd': the layout has an odd number")
    assert broken == Refused("'x': x is '?', which is not a number")
    assert good.layout.name == "file 3"


def test_a_picture_may_use_spaces_and_leave_out_the_ends_of_rows():
    assert slots_of(ours("  []\n.\n[]…()", ".\n.\n[]")) == ((2, 0, 0), (0, 4, 0), (5, 5, 0), (0, 4, 1))


BOMB = '<!DOCTYPE m [<!ENTITY a "aaaa"><!ENTITY b "&a;&a;&a;">]><mahjongg><map name="&b;"/></mahjongg>'

REFUSALS = [
    ("", "empty"),
    ("Dear diary", "unknown format"),
    ("<svg/>", "unknown format"),
    ('{"a": 1}', "unknown format"),
    ("0 0 0", "odd number"),
    ("0 0 0\n1 1 0", "overlap"),
    ("0 0 0\n0 0 0", "overlap"),
    ("0 0 0\n0 4 16", "16 layers"),
    ("0 0 0\n0 999999999 0", "64 tiles each way"),
    ("0 0 0\n0 " + "9" * 5000 + " 0", "limit"),
    ("0 0 0\n" * 100_000, "576 tiles"),
    (gnome(""), "no tiles"),
    (gnome("<block right='400000' bottom='400000'/>"), "576 tiles"),
    (gnome("<block left='1' bottom='400000'/>" * 500), "no tiles"),
    (gnome("<row right='1e99'/>"), "limit"),
    (gnome("<row right='nan'/>"), "not a whole or half tile"),
    (gnome("<tile x='0.3'/>"), "not a whole or half tile"),
    (gnome("<tile z='0.5'/>"), "not a whole number"),
    (gnome("<row right='1'/>")[:-5], "not valid XML"),
    (gnome("&secret;"), "undefined entity"),
    (BOMB, "entities"),
    ("<!--" * 100_000, "unknown format"),
    ("<mahjongg>" + "<map/>" * (MAX_LAYOUTS + 1) + "</mahjongg>", "2000 layouts"),
    ('[{"map": [[0, [[0, [[0, 1000000000000]]]]]]}]', "576 tiles"),
    ('[{"map": [[0, [[0, [true, 2]]]]]}]', "a whole number"),
    ('[{"map": [[0, [[0, [[0, -2]]]]]]}]', "[x, count]"),
    (json.dumps([{}] * 100_000), "2000 layouts"),
    ('[{"name": "x"}]', "no map"),
    ("[" * 100_000, "not valid JSON"),
    ("kmahjongg-layout-v2.0\n", "version 1.0 or 1.1"),
    ("kmahjongg-layout-v1.1\nw999999999\nh999999999\nd9\n1.1.", "but this has 4"),
    ("kmahjongg-layout-v1.1\nw0\n", "no tiles"),
    ("Kyodai 6.0\nShort\n0101", "needs 3400 digits"),
    ("Kyodai 6.0\nLetters\n01x1", "'x'"),
    ("format = 2\nlayers = []", "newer Dragonbee"),
    ("format = 1", "'layers' is missing"),
    ("format = 1\nlayers = [", "not valid TOML"),
    ("format = 1\n" + "a." * 90_000 + "a = 1", "nested"),
    (ours(), "no tiles"),
    (ours("[][]\n..[."), "layer 1, row 2, column 3 has '['"),
    (ours("[]\t[]"), "a tab"),
    (ours("[]\n[]\n[]", "\n\n[]"), "layer 2 has 1 row but layer 1 has 3"),
    (ours(*["[][]"] * 17), "16 layers"),
]


@pytest.mark.parametrize(("text", "cause"), REFUSALS, ids=[cause for _, cause in REFUSALS])
def test_a_refusal_gives_its_cause(text, cause):
    assert cause in cause_of(text)


def test_names_lose_whatever_a_terminal_would_obey():
    board = {"name": "\x1b[31m[b]red\u202e\ud800\n" + "x" * 99, "by": "\x07me", "map": [[0, [[0, [0, 2]]]]]}
    (design,) = read(json.dumps([board]))
    assert (design.layout.name, design.author) == ("[31m[b]red " + "x" * 29, "me")


@st.composite
def layouts(draw):
    kept = []
    for x, y, z in draw(st.lists(st.tuples(st.integers(0, 12), st.integers(0, 9), st.integers(0, 4)))):
        if not any(z == k and abs(x - i) < 2 and abs(y - j) < 2 for i, j, k in kept):
            kept.append((x, y, z))
    name = draw(st.text(st.sampled_from("ab \"'\\#[]龍é"), max_size=8))
    return Layout.of(f"x{name}", [*kept[len(kept) % 2 :], (20, 1, 0), (22, 2, 0)])


@given(layouts() | st.sampled_from([DRAGON, *AWKWARD]))
def test_any_layout_survives_being_written_and_read(layout):
    design = Design(layout, 'An "author"', "About \\ it")
    (again,) = read(native.write(design))
    assert (again, again.layout.name) == (design, layout.name)
    assert native.peek_name(native.write(design)) in (None, layout.name)


def test_the_format_that_we_write_stays_as_it_is():
    text = (SAMPLES / "native.toml").read_text(encoding="utf-8")
    assert native.write(read(text)[0]).partition("\n")[2] == text


SPLICES = st.sampled_from(
    [
        *"[]{}()<>\"',.-=#&\n\t 019²٣",
        "",
        "1e999",
        "NaN",
        "null",
        "9" * 30,
        "</layer>",
        "<map>",
        "w0\n",
        "\\ud800",
    ]
)
EDITS = st.lists(st.tuples(st.integers(0, 400), st.integers(0, 6), SPLICES), min_size=1, max_size=4)


def survives_editing(text, edits):
    for start, length, splice in edits:
        start %= len(text) + 1
        text = text[:start] + splice + text[start + length :]
    try:
        designs = [found for found in read(text) if isinstance(found, Design)]
    except DragonbeeError as error:
        assert str(error).isprintable()
        return
    for design in designs:
        assert read(native.write(design)) == [design._replace(warning="")]


@settings(max_examples=400)
@given(st.sampled_from(SAMPLE_TEXTS), EDITS)
def test_a_damaged_file_is_read_or_refused(text, edits):
    survives_editing(text, edits)


@pytest.mark.slow
@settings(max_examples=4000)
@given(st.sampled_from(SAMPLE_TEXTS), EDITS)
def test_many_damaged_files_are_read_or_refused(text, edits):
    survives_editing(text, edits)


@settings(max_examples=150)
@given(
    st.recursive(st.integers(-3, 9) | st.floats() | st.none() | st.text(max_size=1), st.lists, max_leaves=12)
)
def test_any_json_in_a_mah_map_is_read_or_refused(value):
    boards = [{"name": value, "map": cells} for cells in (value, [[0, value]], [[0, [[0, value]]]])]
    assert [type(found) in (Design, Refused) for found in read(json.dumps(boards))] == [True] * 3
