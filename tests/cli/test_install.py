"""The game as a player gets it: from a wheel or a git URL, run far from the checkout."""

import subprocess
import sys
import zipfile

import pytest

from dragonbee.drawing.themes.library import BUILT_IN
from tests.support.pixels import PictureTerminal
from tests.support.shared import REPOSITORY
from tests.support.terminal import Terminal

pytestmark = pytest.mark.slow

UV = (sys.executable, "-m", "uv")


def call(*command):
    result = subprocess.run([str(word) for word in command], capture_output=True, text=True, cwd="/")
    assert result.returncode == 0, result.stderr
    return result.stdout


@pytest.mark.parametrize("source", ["wheel", "git"])
def test_an_installed_copy_has_its_themes_and_layouts_and_plays(source, tmp_path):
    if source == "wheel":
        call(*UV, "build", "--wheel", "--out-dir", tmp_path, REPOSITORY)
        (wanted,) = tmp_path.glob("*.whl")
        package = REPOSITORY / "src"
        data = [path for path in package.rglob("*.*") if path.suffix not in (".pyc", ".po", ".pot")]
        assert {path.relative_to(package).as_posix() for path in data} <= {
            *zipfile.ZipFile(wanted).namelist()
        }
    elif (REPOSITORY / ".git").exists():
        wanted = f"git+{REPOSITORY.as_uri()}"
    else:
        pytest.skip("this copy is not a git checkout")
    call(*UV, "venv", "--python", sys.executable, tmp_path / "env")
    call(*UV, "pip", "install", "--python", tmp_path / "env", wanted)
    program = tmp_path / "env" / "bin" / "dragonbee"
    assert all(name in call(program, "themes") for name in BUILT_IN)
    games = ((("dragon", "--layout", "bee", "--theme", "amiga"), "Tiles"), (("moped", "--deal", 1), "Wasted"))
    for args, text in games:
        with Terminal(*args, program=[program], cwd=tmp_path) as game:
            game.wait_for(text)
            game.send("qy")
            assert game.wait_for_exit() == 0
    with Terminal(program=[program], cwd=tmp_path, env={"LANGUAGE": "de"}) as game:
        game.wait_for("Einstellungen")
    with PictureTerminal("kitty", "dragon", program=[program], cwd=tmp_path) as game:
        game.wait_until(lambda: game.screen.placed, "a picture")
