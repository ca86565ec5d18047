"""The server as a browser first meets it, before any game starts."""

import io
import os
import re
import socket
import wave

import aiohttp
import psutil
import pytest
from yarl import URL

from dragonbee.devices.sound.mixer import Mixer
from dragonbee.errors import DragonbeeError
from dragonbee.games import SOUND_EFFECTS
from dragonbee.web import hooks
from tests.support.commands import call
from tests.support.unix import WINDOWS, needs_unix
from tests.support.web import Profile, Server


@pytest.fixture(scope="module")
def server(tmp_path_factory):
    with Server(env={**os.environ, "DRAGONBEE_HOME": str(tmp_path_factory.mktemp("host"))}) as server:
        yield server
    # Windows has no gentle way to terminate a process.
    assert (server.process.returncode, server.errors) == (1 if WINDOWS else 0, "")


@pytest.fixture
async def browser(server):
    async with Profile(server.url) as browser:
        yield browser


def test_it_listens_on_loopback_only(server):
    needs_unix("a server that is one process")
    listening = [c for c in psutil.Process(server.process.pid).net_connections() if c.status == "LISTEN"]
    assert [each.laddr.ip for each in listening] == ["127.0.0.1"]


async def test_the_page_has_a_title_and_an_icon_and_only_relative_links(browser):
    page = await browser.get()
    html = page.body.decode()
    assert "<title>Dragonbee</title>" in html
    assert 'rel="icon"' in html
    assert "default-src 'self'" in page.headers["Content-Security-Policy"]
    for link in re.findall(r'(?:href|src)="([^"]+)"', html):
        assert link.startswith("page/")
        assert (await browser.get(link)).status == 200


async def test_the_terminal_script_hands_over_its_classes(browser):
    script = (await browser.get("page/textual.js")).body.decode()
    classes = re.findall(r":([\w.]+)", re.search(r"window\.xterm=\{(.*?)\}", script)[1])
    assert len(classes) == 4
    assert all(f"new {name}" in script for name in classes)
    assert "window.onload" not in script


@pytest.mark.parametrize(
    ("stock", "respelt"),
    [
        ("window.onload=e=>{", "window.onload=t=>{"),
        ("n>0&&o>0&&i(n,o)", "n>0&&r>0&&i(n,r)"),
        ("new p.WebglAddon", "new q.WebglAddon"),
    ],
)
def test_a_terminal_script_that_an_edit_would_miss_is_refused(tmp_path, monkeypatch, stock, respelt):
    script = (hooks.STOCK_FILES / "js" / "textual.js").read_text(encoding="utf-8")
    (tmp_path / "js").mkdir()
    (tmp_path / "js" / "textual.js").write_text(script.replace(stock, respelt, 1), encoding="utf-8")
    monkeypatch.setattr(hooks, "STOCK_FILES", tmp_path)
    with pytest.raises(DragonbeeError, match=r"textual\.js: not the script"):
        hooks.terminal_script()


async def test_a_file_is_sent_only_once(browser):
    tag = (await browser.get("page/textual.js")).headers["ETag"]
    assert (await browser.get("page/textual.js", headers={"If-None-Match": tag})).status == 304


async def test_the_cookie_is_kept_and_hidden_from_scripts(browser):
    (first,) = (await browser.get()).cookies.values()
    (second,) = (await browser.get()).cookies.values()
    assert first.value == second.value
    assert (first["httponly"], first["samesite"]) == (True, "Lax")
    assert int(first["max-age"]) > 365 * 24 * 3600


@pytest.mark.parametrize(
    "path", ["page/", "page/..%2Fsite.py", "sound/..%2Fx.wav", "sound/tune-9.wav", "download/x"]
)
async def test_nothing_else_is_served(browser, path):
    async with browser.http.get(URL(browser.url + path, encoded=True)) as response:
        assert response.status == 404


@pytest.mark.parametrize(
    "origin", ["http://elsewhere.test", "http://127.0.0.1:1", "null", "", "http://[", "file://"]
)
async def test_a_websocket_from_another_origin_is_refused(server, browser, origin):
    with pytest.raises(aiohttp.WSServerHandshakeError) as refusal:
        await browser.tab(headers={"Origin": origin})
    assert refusal.value.status == 403
    assert not server.games()


@pytest.mark.parametrize(
    "headers",
    [
        {"Origin": "http://games.test:9000", "Host": "games.test:9000"},
        {"Origin": "https://games.test", "Host": "Games.test:443"},
        {"Origin": "https://games.test", "X-Forwarded-Host": "games.test"},
    ],
)
async def test_behind_a_mapped_port_or_a_proxy_the_origin_is_accepted(browser, headers):
    # Past the check, a request that asks for no upgrade is merely a bad one.
    assert (await browser.get("ws", headers=headers)).status == 400


async def test_the_page_gets_the_samples_that_a_speaker_would(browser):
    mixer = Mixer(SOUND_EFFECTS)
    mixer.effect("full")
    with wave.open(io.BytesIO((await browser.get("sound/full.wav")).body)) as recording:
        count = recording.getnframes()
        assert count > 10000
        assert recording.readframes(count) == mixer.read(count).tobytes()


async def test_a_tune_is_a_small_download(browser):
    response = await browser.get("sound/tune-2.json")
    assert response.status == 200
    assert response.content_length < 300_000


def test_a_busy_port_is_one_line():
    with socket.create_server(("127.0.0.1", 0)) as taken:
        port = taken.getsockname()[1]
        result = call("serve", "--port", port)
    assert (result.returncode, result.stdout) == (1, "")
    assert result.stderr == f"dragonbee: 127.0.0.1:{port}: cannot listen: address already in use\n"


@pytest.mark.parametrize(("option", "value"), [("--theme", "plaid"), ("--host", "")])
def test_a_bad_option_is_one_line(option, value):
    result = call("serve", "--port", 0, option, value)
    assert (result.returncode, result.stderr.count("\n")) == (1, 1)
