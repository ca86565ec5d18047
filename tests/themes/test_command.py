"""`dragonbee themes`."""

import io
import re
from contextlib import redirect_stderr

import pytest

from dragonbee.cli.main import main
from dragonbee.dragon.drawing.colours import DragonColours
from dragonbee.drawing.themes.colour import Depth
from dragonbee.drawing.themes.library import BUILT_IN, ThemeLibrary
from dragonbee.moped.drawing.colours import MopedColours
from tests.support.disks import full_disk
from tests.support.looks import game_sections


def test_the_list_has_every_theme_and_survives_a_broken_one(home, capsys):
    home.themes.mkdir(parents=True)
    (home.themes / "dusk.toml").write_text('description = "Dusk \\u001b[31m"')
    (home.themes / "broken.toml").write_text("[ui")
    assert main(["themes"]) == 0
    out, err = capsys.readouterr()
    assert [line.split()[0] for line in out.splitlines()[1:]] == [*BUILT_IN, "broken", "dusk"]
    assert "broken.toml" in err and "\x1b" not in out


def test_a_new_theme_is_jade_with_or_without_its_comment_marks(home, capsys):
    assert main(["themes", "new", "My Own"]) == 0
    path, library = home.themes / "my-own.toml", ThemeLibrary(home, game_sections())
    assert str(path) in capsys.readouterr().out
    jade = library.palette("jade", Depth.TRUE)
    for text in (path.read_text(), re.sub(r"(?m)^# (\w+ = )", r"\1", path.read_text())):
        path.write_text(text)
        mine = library.palette("my-own", Depth.TRUE)
        assert (mine.ui, mine.of(DragonColours), mine.of(MopedColours)) == (
            jade.ui,
            jade.of(DragonColours),
            jade.of(MopedColours),
        )


@pytest.mark.parametrize("name", ["Taken", "jade", "NUL", "../up", "", ".hidden", "x" * 41])
def test_a_new_theme_overwrites_nothing_and_stays_in_its_folder(home, capsys, name):
    home.themes.mkdir(parents=True)
    (home.themes / "TAKEN.toml").write_text("# mine")
    assert main(["themes", "new", name]) == 1
    assert capsys.readouterr().err.count("\n") == 1
    assert [(path.name, path.read_text()) for path in home.themes.parent.rglob("*.toml")] == [
        ("TAKEN.toml", "# mine")
    ]


def test_check_warns_of_weak_contrast_and_refuses_a_fault(tmp_path, capsys):
    path = tmp_path / "grey.toml"
    path.write_text('[ui]\nbar = "#000000"\non_bar = "#555555"')
    assert main(["themes", "check", str(path)]) == 0
    assert "ui.on_bar on ui.bar has a contrast of 2.8, and should have 4.5" in capsys.readouterr().out
    path.write_text('[ui]\nbar = "mud"')
    assert main(["themes", "check", str(path)]) == 1
    assert "grey.toml: 'ui.bar' has 'mud'" in capsys.readouterr().err


def test_a_full_disk_leaves_no_half_written_theme_in_the_way():
    with full_disk(), redirect_stderr(io.StringIO()):
        assert main(["themes", "new", "dusk"]) == 1
    assert main(["themes", "new", "dusk"]) == 0
