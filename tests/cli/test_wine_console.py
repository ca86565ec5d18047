"""The Windows build in Wine's console, typed at from a Unix pseudo-terminal."""

import asyncio
import os
import re
import signal

import pytest

from dragonbee.games import GAMES
from dragonbee.storage.saves import SaveStore
from tests.support.dragon import keys_for, solved_deal
from tests.support.terminal import ENTER, Terminal
from tests.support.web import Profile, take_a_pair, visitors_saves

PROGRAM = os.environ.get("DRAGONBEE_UNDER_WINE")

pytestmark = pytest.mark.skipif(not PROGRAM, reason="needs the Wine that scripts/test-windows sets up")


def console(home, *args):
    environment = {"DRAGONBEE_HOME": f"Z:{home.saves.parent}", "PYTHONPATH": None}
    # Wine's console would pass a reply on as keys.
    return Terminal(*args, program=["wine", PROGRAM], env=environment, replies="")


def progress(home):
    saves = sorted(home.saves.glob("*.toml"))
    return [SaveStore(home, GAMES).find(str(path)).summary.progress for path in saves]


def test_a_game_is_saved_and_resumed(home):
    moves = list(keys_for(*solved_deal(7)))
    for args, keys, left in ((["dragon", "--deal", 7], moves[0], 142), (["resume"], "p" + moves[1], 140)):
        with console(home, *args) as game:
            # Wine's console garbles the picture, so the save is the witness.
            game.wait_until(lambda: b"Tiles" in game.output, "the board")
            game.send(keys + "qy")
            assert game.wait_for_exit() == 0
        assert progress(home) == [f"{left} tiles left"]


async def test_ctrl_c_has_the_server_save_its_games_and_stop(home):
    with console(home, "serve", "--port", 0) as server:
        server.wait_for("Ctrl+C")
        async with Profile(re.search(r"http://\S+", server.text)[0]) as browser:
            tab = await browser.tab()
            await tab.wait_for("Saved games")
            await tab.keys(ENTER)
            await take_a_pair(home, tab)
            # This terminal controls no process, so its Ctrl+C would reach none.
            os.killpg(server.process.pid, signal.SIGINT)
            assert await tab.reason_for_closing() == "stopped"
        assert await asyncio.to_thread(server.wait_for_exit) == 0
    assert visitors_saves(home)[0].summary.progress == "142 tiles left"
