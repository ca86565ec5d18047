"""The page in real Chromium, on a line that breaks."""

import pytest

from dragonbee.devices.sound.synth import render
from dragonbee.devices.sound.tunes import TUNES
from tests.support.chromium import Window
from tests.support.proxy import Proxy
from tests.support.web import Server, free_pair, visitors_saves

pytestmark = pytest.mark.slow

SMALL = {"width": 900, "height": 520}

PICTURES = "document.getElementById('pictures').toDataURL()"


def wait_for_news(window, words):
    news = window.page.locator("#news")
    window.wait_until(lambda: news.is_visible() and words in news.inner_text(), words)


def wait_for_board(window, words):
    window.wait_until(lambda: window.page.locator("#card").is_hidden(), "the card go")
    window.wait_for(words)


def in_a_game(home, profile, url):
    window = Window(profile, f"{url}?graphics=off")
    wait_for_board(window, "Saved games")
    window.press("Enter")
    window.wait_for("Difficulty")
    window.press("Enter")
    window.wait_for("Tiles 144")
    for spot in free_pair(home, window.text):
        window.click(*spot)
    window.wait_for("Tiles 142")
    return window


def test_a_broken_line_hides_the_board_stops_the_clock_and_mends_by_itself(launch, home):
    with Server() as server, Proxy(server.url) as proxy:
        window = in_a_game(home, launch().new_context(viewport=SMALL), proxy.url)
        (game,) = server.games()
        for way in ("up", "down"):
            proxy.stall(way)
            wait_for_news(window, "connection is lost")
            proxy.mend()
            wait_for_board(window, "Tiles 142")
        assert server.games() == [game]

        window.page.goto(proxy.url)
        wait_for_board(window, "Tiles 142")
        window.wait_until(lambda: len(window.page.evaluate(PICTURES)) > 50_000, "the tiles")
        whole = window.page.evaluate(PICTURES)
        seconds = visitors_saves(home)[0].seconds
        proxy.stall()
        window.press("b")
        wait_for_news(window, "connection is lost")
        proxy.cut()
        proxy.mend()
        wait_for_board(window, "last move did not arrive")
        window.wait_until(lambda: window.page.evaluate(PICTURES) == whole, "the same pictures")
        assert visitors_saves(home)[0].seconds == seconds
        window.press("b")
        window.wait_for("Tiles 144")
    assert server.errors == ""


def test_the_page_outlasts_a_restart_of_the_server(launch, home):
    with Server() as first, Proxy(first.url) as proxy:
        profile = launch().new_context(viewport=SMALL)
        left = in_a_game(home, profile, proxy.url)
        playing = Window(profile, proxy.url)
        wait_for_board(playing, "Tiles 142")
        first.process.terminate()
        wait_for_news(playing, "The server has stopped. Your games are saved.")
        playing.press("Space", "Enter")
        wait_for_news(playing, "The server has stopped. Your games are saved.")
        playing.page.close()
        left.page.get_by_role("button", name="Play here").click()
        wait_for_news(left, "cannot be reached")
        with Server() as second:
            proxy.target = second.url
            wait_for_board(left, "Tiles 142")
    assert first.errors == second.errors == ""


def test_a_tune_is_tried_again_and_every_kind_of_key_gets_through(launch):
    with Server() as server:
        profile = launch().new_context(viewport=SMALL)
        profile.add_init_script("Object.defineProperty(navigator, 'platform', { value: 'Win32' })")
        profile.route("**/tune-*", lambda route: route.abort(), times=1)
        profile.add_init_script(
            """const start = AudioBufferSourceNode.prototype.start;
            AudioBufferSourceNode.prototype.start = function () {
              if (this.loop) window.tune = this.buffer.getChannelData(0);
              start.call(this);
            };"""
        )
        window = Window(profile, server.url)
        wait_for_board(window, "Saved games")
        window.press("ArrowDown", "Enter", "Space")
        window.wait_until(lambda: window.page.evaluate("'tune' in window"), "a tune")
        samples = [sample for tick in render(TUNES[0].voices()) for sample in tick]
        heard = window.page.evaluate("[...tune.filter((_, n) => n % 997 === 0)].map((n) => n * 32768)")
        assert heard == pytest.approx(samples[::997], abs=4)

        window.press("Space")
        window.wait_for("Wasted")
        window.press("Control+z")
        window.wait_until(lambda: "paused" in window.text.lower(), "a pause")
        window.page.get_by_role("log").get_by_text("Paused.").wait_for(state="attached")
        window.press("v")
        window.wait_for("A name for this game")
        # AltGr+Q on a German keyboard, as Windows reports it.
        key = {"key": "@", "code": "KeyQ", "windowsVirtualKeyCode": 81, "text": "@", "modifiers": 3}
        profile.new_cdp_session(window.page).send("Input.dispatchKeyEvent", {"type": "keyDown", **key})
        window.wait_for("@")
        window.press("Control+q")
        wait_for_news(window, "Thanks for playing. Your games are saved.")
