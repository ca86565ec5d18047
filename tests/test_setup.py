"""`scripts/setup`, which is the first thing that a newcomer runs."""

import shutil
import subprocess
from pathlib import Path

from tests.support.unix import needs_unix

ROOT = Path(__file__).parents[1]


def test_a_fresh_clone_is_told_only_that_it_is_being_installed(tmp_path):
    needs_unix("a shell")
    for folder in ("scripts", "src/dragonbee/locale"):
        shutil.copytree(ROOT / folder, tmp_path / folder)
    for name in ("pyproject.toml", "requirements.lock"):
        shutil.copy(ROOT / name, tmp_path)
    (tmp_path / ".venv/bin").mkdir(parents=True)
    for name in ("python", "pip"):
        (tmp_path / ".venv/bin" / name).symlink_to(shutil.which("true"))
    first, second = (
        subprocess.run([tmp_path / "scripts/setup"], capture_output=True, text=True, check=True).stderr
        for _ in range(2)
    )
    assert (first, second) == ("Installing into .venv. This happens once, and may take a minute.\n", "")
