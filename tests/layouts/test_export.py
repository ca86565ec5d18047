import os
import shutil
import subprocess

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from dragonbee.dragon.layout import DRAGON, MAX_NAME, Layout
from dragonbee.dragon.layouts.files import first_layout
from dragonbee.dragon.layouts.formats.any_format import WRITERS, read_designs
from dragonbee.dragon.layouts.formats.design import Design
from dragonbee.errors import DragonbeeError
from dragonbee.storage.files import parse_toml
from dragonbee.text import plain
from tests.support.dragon import boards
from tests.support.layouts import AWKWARD, row_of, write_layout
from tests.support.terminal import run

TRICKY = ['<a "b" & c>', "format = 1", "1 2 3", "w9", "# x", "1" * MAX_NAME, "]]> <!-- \\", "龙 Café"]


def read_back(design, form):
    (found,) = read_designs(WRITERS[form](design), "file", parse_toml)
    return found.layout


@pytest.mark.parametrize("form", WRITERS)
@settings(max_examples=15)
@given(boards(), st.sampled_from(TRICKY) | st.text(max_size=MAX_NAME))
def test_export_and_import_give_back_the_same_slots(form, board, name):
    layout = Layout.of(name, board.layout.slots[: len(board.faces) // 2 * 2])
    back = read_back(Design(layout, plain(name)), form)
    assert back.slots == layout.slots
    assert back.name == layout.name or form in ("xmahjongg", "kyodai") or not layout.name


@pytest.mark.parametrize("form", WRITERS)
def test_the_corners_of_what_may_be_played_come_back_or_are_refused(form):
    refused = set()
    for layout in AWKWARD:
        try:
            assert read_back(Design(layout), form) == layout
        except DragonbeeError:
            refused.add(layout.name)
    assert refused == ({"most", "deepest", "widest", "tallest"} if form == "kyodai" else set())


@pytest.mark.parametrize("name", ["Stand by Me", "This :: That"])
@pytest.mark.parametrize("author", ["", "Made by Ann"])
def test_a_name_that_holds_one_of_kyodais_separators_comes_back(name, author):
    design = Design(Layout.of(name, DRAGON.slots), author)
    (back,) = read_designs(WRITERS["kyodai"](design), "file", parse_toml)
    assert (back.layout.name, back.author) == (name, author)


def test_kyodai_holds_a_corner_in_its_last_row_and_column_and_no_further():
    full = Layout.of("full", [(0, 0, 0), (33, 19, 4)])
    assert read_back(Design(full), "kyodai") == full
    for corner in ((34, 19, 4), (33, 20, 4), (33, 19, 5)):
        with pytest.raises(DragonbeeError, match=r"holds 17\.5 by 10\.5 tiles and 5 layers"):
            WRITERS["kyodai"](Design(Layout.of("over", [(0, 0, 0), corner])))


def test_the_command_prints_utf8_and_refuses_with_the_reason(tmp_path):
    source = write_layout(tmp_path / "long.toml", row_of(20, "Café 龙"))
    done = run("layouts", "EXPORT", source, "--format", "GNOME", env={"PYTHONIOENCODING": "ascii"})
    (tmp_path / "out").write_bytes(done.stdout.encode(errors="surrogateescape"))
    assert first_layout(tmp_path / "out") == row_of(20) and "?" not in done.stdout
    refused = run("layouts", "export", source, "--format", "kyodai")
    assert (refused.returncode, refused.stdout) == (1, "")
    assert "long.toml: Kyodai's format holds" in refused.stderr
    assert "144 tiles, not 20" in run("layouts", "export", source, "--format", "xmahjongg").stderr


@pytest.mark.slow
@pytest.mark.parametrize("form", ["xmahjongg", "kyodai"])
def test_the_real_xmahjongg_deals_an_exported_layout(form, tmp_path):
    program = shutil.which("xmahjongg", path=f"{os.environ['PATH']}{os.pathsep}/usr/games")
    if not (program and shutil.which("xvfb-run")):
        pytest.skip("needs xmahjongg and Xvfb")
    (tmp_path / "out").write_text(WRITERS[form](Design(DRAGON)))
    command = ["xvfb-run", "-a", "timeout", "3", program, "-l", str(tmp_path / "out")]
    done = subprocess.run(command, capture_output=True, text=True, timeout=60)
    assert done.returncode == 124 and "board number" in done.stdout + done.stderr
