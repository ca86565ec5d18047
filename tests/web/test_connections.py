"""Real games behind the real server, played over its websocket."""

import asyncio
import re
import signal
from pathlib import Path

import psutil
import pytest

from tests.support.terminal import DOWN, ENTER, ESCAPE, PATIENCE, RIGHT
from tests.support.unix import needs_unix
from tests.support.web import Profile, Server, take_a_pair, visitors_saves

BTN_SOUTH, BTN_DPAD_DOWN = 0x130, 0x221


async def at_home(browser, **options):
    tab = await browser.tab(**options)
    await tab.wait_for("Saved games")
    return tab


async def in_a_game(home, browser):
    tab = await at_home(browser)
    await tab.keys(ENTER)
    await tab.wait_for("Difficulty")
    await tab.keys(ENTER)
    await take_a_pair(home, tab)
    return tab


def clock(screen):
    minutes, seconds = re.search(r"(\d+):(\d\d)", screen).groups()
    return int(minutes) * 60 + int(seconds)


async def all_gone(processes):
    def alive(process):
        try:
            return process.status() != psutil.STATUS_ZOMBIE
        except psutil.NoSuchProcess:
            return False

    async with asyncio.timeout(PATIENCE):
        while any(map(alive, processes)):
            await asyncio.sleep(0.02)


async def test_a_game_follows_its_browser_from_tab_to_tab_and_past_a_quit_and_no_further(home):
    with Server() as server:
        async with Profile(server.url) as browser, Profile(server.url) as stranger:
            first = await in_a_game(home, browser)
            second = await browser.tab()
            assert await first.reason_for_closing() == "moved"
            await second.wait_for("Tiles 142")
            assert len(server.games()) == 1
            assert "Continue" not in (await at_home(stranger)).text
            await second.keys("qy")
            assert await second.reason_for_closing() == "quit"
            await (await browser.tab()).wait_for("Tiles 142")
    assert len(visitors_saves(home)) == 1
    assert not home.saves.exists()
    assert server.errors == ""


@pytest.mark.parametrize(
    "name",
    [
        "SIGTERM",
        pytest.param("SIGINT", marks=pytest.mark.slow),
        pytest.param("SIGKILL", marks=pytest.mark.slow),
    ],
)
async def test_stopping_the_server_saves_the_game_and_leaves_no_process(home, name):
    stop = getattr(signal, name)
    with Server() as server:
        async with Profile(server.url) as browser:
            tab = await in_a_game(home, browser)
            # Help starts the search process. The clock is seldom saved, except on the way out.
            await tab.keys("h")
            later = int(visitors_saves(home)[0].seconds) + 2
            await tab.wait_until(lambda: clock(tab.text) >= later)
            processes = psutil.Process(server.process.pid).children(recursive=True)
            server.process.send_signal(stop)
            assert await tab.reason_for_closing() == (None if stop == signal.SIGKILL else "stopped")
            await all_gone(processes)
        assert server.process.wait(PATIENCE) == (-stop if stop == signal.SIGKILL else 0)
    (saved,) = visitors_saves(home)
    assert saved.summary.progress == "142 tiles left"
    assert saved.seconds >= later
    assert server.errors == ""


async def test_a_full_house_is_polite_and_an_idle_player_makes_room(home):
    needs_unix("a way to hold a process still")
    with Server("--max-players", 1, "--idle", 1) as server:
        async with Profile(server.url) as seated, Profile(server.url) as late:
            tab = await seated.tab()
            # Until its own program has begun, a child that is held still holds the server too.
            while not any("--idle" not in each.cmdline() for each in server.games()):
                await asyncio.sleep(0.01)
            # Held still, so that it cannot go idle before the others have been turned away.
            (game,) = server.games()
            game.suspend()
            page = await late.get()
            assert (page.status, b"Sorry" in page.body) == (503, True)
            assert await (await late.tab()).reason_for_closing() == "full"
            assert (await seated.get()).status == 200
            game.resume()
            assert await tab.reason_for_closing() == "idle"
            assert (await late.get()).status == 200


@pytest.mark.slow
async def test_a_storm_of_reloads_leaves_one_game_unharmed(home):
    with Server() as server:
        async with Profile(server.url) as browser:
            tabs = [await in_a_game(home, browser)] + [await browser.tab() for _ in range(8)]
            await tabs[-1].wait_for("Tiles 142")
            assert {await tab.reason_for_closing() for tab in tabs[:-1]} == {"moved"}
            assert len(server.games()) == 1
    assert len(list(visitors_saves(home)[0].path.parent.glob("*.toml"))) == 1


@pytest.mark.slow
async def test_nonsense_is_ignored_and_sizes_are_bounded(home):
    with Server() as server:
        async with Profile(server.url) as browser:
            tab = await at_home(browser)
            for text in (
                "",
                "{",
                "[]",
                "[" * 2000,
                '["stdin"]',
                '["stdin", ""]',
                '["stdin", 5]',
                '["stdin", "\\ud800"]',
            ):
                await tab.socket.send_str(text)
            await tab.socket.send_bytes(b"\xff")
            await tab.send("resize", {"width": "wide", "height": None})
            await tab.send("pad", ["events", 0, [[1, 2], "x"]])
            await tab.send("pad", {"type": "quit"})
            await tab.keys("\x1b[48;9999;9999;0;0t")
            await tab.send("resize", {"width": 10**9, "height": -4})
            await tab.send("resize", {"width": 10**9, "height": 10})
            tab.screen.resize(10, 400)
            await tab.wait_for("now 400x10")
            await tab.keys("q")
            assert await tab.reason_for_closing() == "quit"
    assert server.errors == ""


async def test_sound_goes_to_the_page_and_the_pages_gamepad_plays(home):
    with Server() as server:
        async with Profile(server.url) as browser:
            tab = await at_home(browser)
            await tab.send("pad", ["connect", 0, "[b]Pad\x1b", None])
            await tab.wait_for("connected: [b]Pad")
            for button in (BTN_DPAD_DOWN, BTN_SOUTH):
                for value in (1, 0):
                    await tab.send("pad", ["events", 0, [[1, button, value]]])
            await tab.wait_until(lambda: ["music", {"tune": 0, "gain": 0.3}] in tab.messages)
            await tab.keys(ENTER)
            await tab.click_on("Start Game")
            await tab.wait_for("Wasted")
            await tab.keys(RIGHT)
            await tab.wait_until(lambda: ["effect", "step"] in tab.messages)
            assert not [each for each in server.games()[0].memory_maps() if "miniaudio" in each.path]
            await tab.send("hidden")
            await tab.wait_until(lambda: "paused" in tab.text.lower())
            await tab.keys(ESCAPE)
            await tab.keys(DOWN)
            await tab.wait_for("Music Vol")


@pytest.mark.slow
async def test_a_game_that_dies_is_reported_and_can_be_continued(home):
    with Server() as server:
        async with Profile(server.url) as browser:
            tab = await in_a_game(home, browser)
            server.games()[0].kill()
            assert await tab.reason_for_closing() == "failed"
            await (await browser.tab()).wait_for("Tiles 142")


async def redraw_until_blocked(tab, game, settings):
    """Each theme is a whole frame. Once every buffer is full, the game blocks in mid-write."""
    waiting_in, theme = Path(f"/proc/{game.pid}/wchan"), None
    if not waiting_in.exists():
        pytest.skip("it finds the game blocked through /proc")
    async with asyncio.timeout(PATIENCE):
        while "pipe_write" not in waiting_in.read_text():
            if theme != (theme := settings.exists() and settings.read_text()):
                await tab.keys("t")
            await asyncio.sleep(0.02)


@pytest.mark.slow
async def test_a_page_that_stops_reading_cannot_keep_the_server_from_stopping(home):
    with Server() as server:
        async with Profile(server.url) as browser:
            tab = await in_a_game(home, browser)
            await tab.send("resize", {"width": 400, "height": 150})
            (game,) = server.games()
            await redraw_until_blocked(
                tab, game, visitors_saves(home)[0].path.parent.with_name("settings.toml")
            )
            server.process.terminate()
            await all_gone([game])
        assert server.process.wait(PATIENCE) == 0
    assert visitors_saves(home)[0].summary.progress == "142 tiles left"
    assert server.errors == ""
