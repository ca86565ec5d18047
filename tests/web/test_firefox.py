"""The page in stock Firefox, which Playwright cannot drive, by WebDriver BiDi."""

import asyncio
import base64
import contextlib
import os
import re
import shutil
from pathlib import Path

import aiohttp
import pytest

from tests.support.chromium import PAINTED, TEXT
from tests.support.terminal import PATIENCE
from tests.support.web import Server, free_pair

pytestmark = pytest.mark.slow

# No name can be looked up, so only the test's own server can be reached.
PREFERENCES = 'user_pref("network.dns.disabled", true);\nuser_pref("network.proxy.type", 0);\n'
ENTER, ESCAPE, DOWN = "\ue007", "\ue00c", "\ue015"


class Firefox:
    def __init__(self, socket):
        self._socket, self.context = socket, None

    async def call(self, method, **parameters):
        await self._socket.send_json({"id": 1, "method": method, "params": parameters})
        answer = await self._socket.receive_json(timeout=PATIENCE)
        assert answer["type"] == "success", answer
        return answer["result"]

    async def visit(self, url):
        await self.call("browsingContext.navigate", context=self.context, url=url, wait="complete")

    async def value(self, script):
        target = {"context": self.context}
        answer = await self.call("script.evaluate", expression=script, target=target, awaitPromise=True)
        return answer["result"].get("value")

    async def wait_until(self, script):
        async with asyncio.timeout(PATIENCE):
            while not await self.value(script):
                await asyncio.sleep(0.05)

    async def wait_for(self, text):
        await self.wait_until(f"card.hidden && ({TEXT})().includes({text!r})")

    async def act(self, kind, *actions):
        source = {"type": kind, "id": kind, "actions": actions}
        await self.call("input.performActions", context=self.context, actions=[source])

    async def press(self, *keys):
        await self.act("key", *({"type": way, "value": key} for key in keys for way in ("keyDown", "keyUp")))

    async def click(self, column, row):
        box, terminal = (
            "document.querySelector('.xterm-screen').getBoundingClientRect()",
            "dragonbee.terminal",
        )
        x = await self.value(f"{box}.x + {column + 0.5} * {box}.width / {terminal}.cols")
        y = await self.value(f"{box}.y + {row + 0.5} * {box}.height / {terminal}.rows")
        presses = ({"type": way, "button": 0} for way in ("pointerDown", "pointerUp"))
        await self.act("pointer", {"type": "pointerMove", "x": int(x), "y": int(y)}, *presses)

    async def keep_picture(self, name):
        if folder := os.environ.get("SCREENSHOTS"):
            picture = await self.call("browsingContext.captureScreenshot", context=self.context)
            Path(folder, f"firefox-{name}.png").write_bytes(base64.b64decode(picture["data"]))


@contextlib.asynccontextmanager
async def firefox(profile):
    program = (
        shutil.which("firefox-esr") or shutil.which("firefox") or pytest.skip("Firefox is not installed")
    )
    profile.mkdir()
    (profile / "user.js").write_text(PREFERENCES)
    options = ["--headless", "--no-remote", "--profile", profile, "--remote-debugging-port", "0"]
    process = await asyncio.create_subprocess_exec(program, *options, stderr=asyncio.subprocess.PIPE)
    try:
        async with asyncio.timeout(PATIENCE):
            await process.stderr.readuntil(b"BiDi listening on")
            address = re.search(r"ws://\S+", (await process.stderr.readline()).decode())[0]
        async with aiohttp.ClientSession() as http, http.ws_connect(f"{address}/session") as socket:
            browser = Firefox(socket)
            await browser.call("session.new", capabilities={})
            browser.context = (await browser.call("browsingContext.create", type="tab"))["context"]
            yield browser
    finally:
        process.terminate()
        await process.communicate()


async def test_both_games_by_mouse_and_keys_in_text_and_in_pictures(home, tmp_path):
    async with firefox(tmp_path / "profile") as browser:
        with Server() as server:
            await browser.visit(f"{server.url}?graphics=off")
            await browser.wait_for("Saved games")
            await browser.press(ENTER)
            await browser.wait_for("Difficulty")
            await browser.press(ENTER)
            await browser.wait_for("Tiles 144")
            for spot in free_pair(home, await browser.value(f"({TEXT})()")):
                await browser.click(*spot)
            await browser.wait_for("Tiles 142")
            await browser.keep_picture("text")
            await browser.visit(server.url)
            await browser.wait_for("Tiles 142")
            await browser.wait_until(f"{PAINTED} > 1000")
            await browser.keep_picture("dragon")
            await browser.press(ESCAPE)
            await browser.wait_for("Saved games")
            await browser.press(DOWN, DOWN, ENTER, " ")
            await browser.wait_for("Start Game")
            await browser.press(" ")
            await browser.wait_for("Wasted")
            await browser.keep_picture("moped")
        await browser.wait_until("news.textContent.startsWith('The server has stopped.')")
        await browser.keep_picture("stopped")
    assert server.errors == ""
