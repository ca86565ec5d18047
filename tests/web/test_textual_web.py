"""The real textual-web 0.8.0, from an environment of its own, against a relay on loopback."""

import os
import re
import subprocess
import sys
from pathlib import Path

import psutil
import pytest

from tests.support.relay import textual_web
from tests.support.terminal import DOWN, ENTER, Terminal
from tests.support.web import take_a_pair, visitors_saves

pytestmark = pytest.mark.slow


@pytest.fixture(scope="module")
def python():
    found = Path(os.environ.get("TEXTUAL_WEB_PYTHON", Path(sys.prefix, "textual-web", "bin", "python")))
    if not found.exists():
        pytest.skip(f"textual-web has no environment at {found}; see docs/internals/working.md")
    version = [found, "-c", "import importlib.metadata as m; print(m.version('textual-web'))"]
    assert subprocess.check_output(version, text=True).strip() == "0.8.0"
    return found


async def test_a_frame_a_key_a_click_a_close_and_a_return_by_code(python, home):
    with Terminal("dragon", "--deal", 7) as hosts_own:
        hosts_own.wait_for("Tiles 144")
        hosts_own.send("qy")
        hosts_own.wait_for_exit()
    hosts_saves = {path: path.read_bytes() for path in home.saves.iterdir()}
    async with textual_web(python) as relay:
        assert relay.apps.result() == ["dragonbee", "dragon", "moped"]
        first = await relay.visit("dragon")
        await first.wait_for("I have a code")
        code = re.search(r"\w{4}-\w{4}-\w{4}", first.text)[0]
        await first.keys(ENTER)
        await first.wait_for_no("I have a code")
        await take_a_pair(home, first)
        await first.leave()
        assert visitors_saves(home)[0].summary.progress == "142 tiles left"

        later = await relay.visit("dragonbee")
        await later.wait_for("I have a code")
        assert "Continue" not in later.text
        await later.keys(DOWN + ENTER + code + ENTER)
        await later.wait_for("Tiles 142")
        await later.resize(60, 20)
        await later.wait_for("now 60x20")
        await later.keys("q")
        await later.wait_for_close()
        assert not psutil.wait_procs(psutil.Process(relay.client.pid).children(recursive=True), 30)[1]
    assert {path: path.read_bytes() for path in home.saves.iterdir()} == hosts_saves


async def test_moped_plays_and_one_visitor_too_many_is_turned_away(python):
    async with textual_web(python, DRAGONBEE_MAX_PLAYERS="1") as relay:
        seated = await relay.visit("moped")
        await seated.wait_for("I have a code")
        await seated.keys(ENTER + ENTER)
        await seated.click_on("Start Game")
        await seated.wait_for("Wasted")
        await seated.keys(" ")
        await seated.wait_for("Holds")

        late = await relay.visit("dragon")
        await late.wait_for("the house is full")
        await late.keys(ENTER)
        await late.wait_for_close()
