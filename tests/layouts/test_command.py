import json
import shutil

from dragonbee.cli.main import main
from tests.support.layouts import SAMPLE_SLOTS, SAMPLES
from tests.support.terminal import Terminal

MIXED = "<mahjongg><map name='odd'><tile/></map><map name='[b]two'><row right='1'/></map></mahjongg>"


def layouts(capsys, *args):
    code = main(["layouts", *map(str, args)])
    return code, *capsys.readouterr()


def test_check_gives_the_slots_as_json(capsys):
    code, out, err = layouts(capsys, "check", SAMPLES / "kyodai.lay", "--json")
    (found,) = json.loads(out)
    assert (code, err, found["name"], found["tiles"], found["free"]) == (0, "", "Café", 8, 2)
    assert found["slots"] == [list(slot) for slot in SAMPLE_SLOTS]


def test_check_draws_the_layout_from_above(capsys):
    _, out, _ = layouts(capsys, "check", SAMPLES / "native.toml")
    assert out.splitlines()[:4] == [
        "Café: 8 tiles, 2 free, 2 layers, 4 x 2",
        "",
        "111111111111",
        "1122221111111111",
    ]


def test_a_file_with_one_bad_layout_fails_but_gives_the_good_one(capsys, tmp_path):
    file = tmp_path / "mixed.map"
    file.write_text(MIXED)
    code, out, err = layouts(capsys, "check", file, "--json")
    assert (code, [found["name"] for found in json.loads(out)]) == (1, ["[b]two"])
    assert err.startswith(f"dragonbee: {file}: 'odd': the layout has an odd number")
    assert layouts(capsys, "import", file) == (1, "Imported 1 layout, 0 already there, 1 refused.\n", err)
    assert layouts(capsys)[1].splitlines()[-1].split()[:3] == ["[b]two", "2", "1"]


def test_import_says_what_it_did(capsys):
    assert layouts(capsys, "import", SAMPLES / "mah.mah") == (0, "Imported 'Café'.\n", "")
    assert layouts(capsys, "import", SAMPLES / "mah.mah") == (0, "'Café' is already there.\n", "")
    assert layouts(capsys, "import", SAMPLES)[1] == "Imported 1 layout, 5 already there, 0 refused.\n"
    listed = json.loads(layouts(capsys, "--json")[1])
    assert (listed[0]["name"], listed[0]["free"]) == ("dragon", 35)
    assert [found["name"] for found in listed if not found["built_in"]] == ["Café", "xmahjongg"]


def test_import_refuses_a_missing_file_and_an_empty_folder(capsys, tmp_path):
    (tmp_path / "empty").mkdir()
    for name, cause in (("gone", "No such file"), ("empty", "the folder holds no layouts")):
        code, out, err = layouts(capsys, "import", tmp_path / name)
        assert (code, out) == (1, "")
        assert f"{name}: {cause}" in err


def test_import_shows_progress_on_a_terminal():
    with Terminal("layouts", "import", SAMPLES) as terminal:
        assert terminal.wait_for_exit() == 0
        assert b"Importing" in terminal.output
        assert "Imported 2 layouts, 4 already there" in terminal.text


def test_check_takes_a_name_unless_a_file_has_it(capsys, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    layouts(capsys, "import", SAMPLES / "mah.mah")
    (tmp_path / "duck").mkdir()
    shutil.copy(SAMPLES / "xmahjongg", "bee")
    for name, tiles in (("Dragon", 144), ("duck", 48), ("CAFÉ", 8), ("bee", 8)):
        code, out, _ = layouts(capsys, "check", name, "--json")
        assert (code, [len(found["slots"]) for found in json.loads(out)]) == (0, [tiles])
    for name, cause in (("whael", "did you mean 'whale'?"), ("gone.lay", "gone.lay: No such file")):
        code, out, err = layouts(capsys, "check", name)
        assert (code, out, cause in err) == (1, "", True)


def test_check_by_name_proves_that_the_layout_can_be_cleared(capsys, home):
    home.layouts.mkdir(parents=True)
    (home.layouts / "pole.toml").write_text('layers = ["[]", "[]"]')
    code, out, err = layouts(capsys, "check", "pole")
    assert (code, out, "pole.toml: no deal can clear" in err) == (1, "", True)


def test_an_empty_path_does_not_import_the_current_folder(capsys, home, monkeypatch):
    monkeypatch.chdir(SAMPLES)
    assert layouts(capsys, "import", "")[:2] == (1, "")
    assert not home.layouts.exists()
