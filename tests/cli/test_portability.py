"""What Windows and later Pythons do differently. These run everywhere."""

import asyncio
import subprocess
import sys
import tomllib
from pathlib import Path

import pytest
from packaging.requirements import Requirement

from dragonbee.cli import screen
from dragonbee.cli.main import main
from tests.support.app import playing
from tests.support.terminal import DRAGONBEE, PATIENCE


async def test_keys_work_although_textual_asks_for_eager_tasks():
    def stand_in(loop, coroutine, **options):
        return asyncio.Task(coroutine, loop=loop, **options)

    loop = asyncio.get_running_loop()
    loop.set_task_factory(getattr(asyncio, "eager_task_factory", stand_in))
    async with playing("dragon", "--deal", 7) as game:
        assert loop.get_task_factory() is None
        await game.press("h")
        await game.wait_for("+0:30")


def test_a_name_outside_the_code_page_survives_a_pipe():
    assert "龙".encode() in subprocess.run([DRAGONBEE, "show", "龙"], capture_output=True).stderr


def test_a_reader_that_leaves_early_is_no_error():
    command = [DRAGONBEE, "deal", "dragon", "--deal", "1"]
    with subprocess.Popen(command, stdout=subprocess.PIPE, stderr=subprocess.PIPE) as process:
        process.stdout.close()
        assert (process.stderr.read(), process.wait(PATIENCE)) == (b"", 0)


@pytest.mark.parametrize(("on_windows", "stream"), [(True, "output"), (False, "error")])
def test_the_stream_that_textual_draws_on_must_be_a_terminal(on_windows, stream, monkeypatch, capsys):
    monkeypatch.setattr(screen, "_ON_WINDOWS", on_windows)
    monkeypatch.setattr(sys.stdin, "isatty", lambda: True)
    assert main(["dragon"]) == 1
    assert f"standard {stream} is not one" in capsys.readouterr().err


@pytest.mark.parametrize(
    ("system", "machine", "has_wheel"),
    [("win32", "AMD64", True), ("darwin", "arm64", True), ("win32", "ARM64", False)],
)
def test_sdl_is_required_only_where_it_can_be_installed(system, machine, has_wheel):
    project = tomllib.loads((Path(__file__).parents[2] / "pyproject.toml").read_text())["project"]
    (sdl,) = (each for each in map(Requirement, project["dependencies"]) if each.name == "pysdl2-dll")
    assert sdl.marker.evaluate({"sys_platform": system, "platform_machine": machine}) == has_wheel
