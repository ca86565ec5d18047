"""The page in real Chromium. With SCREENSHOTS set to a folder, the pictures are kept there."""

import io
import os
from pathlib import Path

import pytest
from PIL import Image

from dragonbee.dragon.tour.stages import stage
from tests.support.chromium import Window
from tests.support.dragon import keys_for
from tests.support.stages import winning_line
from tests.support.web import Server, free_pair

pytestmark = pytest.mark.slow

LAPTOP = {"width": 1366, "height": 650}

FAKE_PAD = """
window.pad = { index: 0, id: "Test pad (STANDARD GAMEPAD Vendor: 0000 Product: 0000)", connected: true,
  mapping: "standard", axes: [0, 0], buttons: Array.from({ length: 17 }, () => ({ pressed: false })) };
navigator.getGamepads = () => [window.pad];
"""

NOTE_SOUNDS = """
window.heard = [];
const start = AudioBufferSourceNode.prototype.start;
AudioBufferSourceNode.prototype.start = function () {
  heard.push({ loop: this.loop, seconds: this.buffer.duration });
  start.call(this);
};
"""


@pytest.fixture
def server():
    with Server() as server:
        yield server
    assert server.errors == ""


def picture(window, name):
    window.page.evaluate("new Promise((done) => requestAnimationFrame(() => requestAnimationFrame(done)))")
    folder = os.environ.get("SCREENSHOTS")
    return Image.open(io.BytesIO(window.page.screenshot(path=folder and Path(folder, f"{name}.png"))))


def test_a_pair_is_clicked_away_and_stays_away_for_this_profile_only(launch, server, home):
    browser = launch()
    profile = browser.new_context(viewport=LAPTOP)
    window = Window(profile, f"{server.url}?graphics=off")
    window.wait_for("Saved games")
    assert window.page.title() == "Dragonbee"
    window.press("Enter")
    window.wait_for("Difficulty")
    window.press("Enter")
    window.wait_for("Tiles 144")
    for spot in free_pair(home, window.text):
        window.click(*spot)
    window.wait_for("Tiles 142")
    window.page.goto(server.url)
    window.wait_for("Tiles 142")
    assert len(picture(window, "dragon").getcolors(1 << 24)) > 100

    stranger = Window(browser.new_context(viewport=LAPTOP), server.url)
    stranger.wait_for("Saved games")
    assert "Continue" not in stranger.text

    Window(profile, server.url).wait_for("Tiles 142")
    window.page.get_by_role("button", name="Play here").click()
    window.wait_for("Tiles 142")
    assert all(url.startswith(server.url) for url in window.requests)
    assert window.errors == []


def test_moped_by_keys_with_sound_and_then_by_gamepad(launch, server):
    profile = launch().new_context(viewport=LAPTOP)
    profile.add_init_script(NOTE_SOUNDS)
    window = Window(profile, server.url)
    window.wait_for("Saved games")
    window.press("ArrowDown", "Enter", "Space")
    window.wait_for("Start Game")
    window.wait_until(lambda: window.page.evaluate("heard.some((s) => s.loop && s.seconds > 45)"), "a tune")
    window.press("Space")
    window.wait_for("Wasted")
    window.press("Space")
    window.wait_for("Holds")
    window.wait_until(lambda: window.press("ArrowUp") or window.page.evaluate("heard.some((s) => !s.loop)"))
    picture(window, "moped")

    window.page.evaluate(FAKE_PAD + "dispatchEvent(new Event('gamepadconnected'));")
    window.wait_for("connected: Test pad.")
    window.page.evaluate("pad.buttons[9].pressed = true")
    window.wait_for("Back to the game")
    window.page.evaluate("pad.connected = false")
    window.wait_for("unplugged")
    assert window.errors == []


@pytest.mark.parametrize(("scale", "renderer"), [(1, "canvas"), (1.25, "canvas"), (1.5, "webgl")])
def test_the_cells_fill_any_window_and_blocks_meet_without_seams(launch, server, scale, renderer):
    browser = launch(f"--force-device-scale-factor={scale}")
    profile = browser.new_context(viewport=LAPTOP, device_scale_factor=scale)
    window = Window(profile, f"{server.url}?renderer={renderer}&graphics=off")
    window.wait_for("Saved games")
    if renderer == "webgl" and window.page.locator(".xterm-text-layer").count():
        pytest.skip("this Chromium has no WebGL, even in software")
    for width, height in ((1440, 790), (700, 420)):
        before = window.size
        window.page.set_viewport_size({"width": width, "height": height})
        window.wait_until(lambda before=before: window.size != before, "a new size")
        window.wait_until(lambda: "Quit" in window.text.split("\n")[-1], "the footer on the last row")
        (columns, rows), box = window.size, window.box
        assert columns >= 80 and rows >= 24
        assert 0 <= width - box["width"] + 0.5 <= box["width"] / columns + 1
        assert 0 <= height - box["height"] + 0.5 <= box["height"] / rows + 1

    blocks = "\x1b[2J\x1b[38;2;255;255;255;48;2;0;0;0m" + "".join(
        f"\x1b[{row};1H{'█▀▄▌▐▚▟ ' * 5}" for row in range(1, 7)
    )
    server.games()[0].suspend()
    window.page.evaluate("(text) => new Promise((done) => dragonbee.terminal.write(text, done))", blocks)
    drawn = picture(window, f"blocks-{scale}")
    server.games()[0].resume()
    left, top = round(box["x"] * scale), round(box["y"] * scale)
    size = round(box["width"] / columns * scale) * 40, round(box["height"] / rows * scale) * 6
    colours = drawn.convert("RGB").crop((left, top, left + size[0], top + size[1])).getcolors()
    assert {colour for _, colour in colours} == {(0, 0, 0), (255, 255, 255)}


def test_sound_comes_back_after_a_call(launch):
    """Only iOS interrupts, so the state is put there by hand."""
    with Server() as server:
        window = Window(launch().new_context(), server.url)
        window.wait_for("Moped")
        window.press("ArrowDown")
        window.page.evaluate("""() => {
          Object.defineProperty(AudioContext.prototype, "state", { get: () => "interrupted" });
          AudioContext.prototype.resume = () => (window.resumed = true);
        }""")
        window.press("ArrowUp")
        assert window.page.evaluate("window.resumed")


def test_the_page_asks_for_each_frame_of_the_fountain(launch, server):
    window, sent = Window(launch().new_context(viewport=LAPTOP), "about:blank"), []
    window.page.on("websocket", lambda socket: socket.on("framesent", lambda frame: sent.append(frame)))
    window.page.goto(server.url)
    window.wait_for("Saved games")
    window.press("Enter")
    window.click_on("start here")
    window.wait_for("duck puzzle")
    window.press("Enter")
    window.wait_for("Tiles 8")
    board = stage(1).begin().board
    window.press(*"".join(keys_for(board, winning_line(board))))
    window.wait_until(lambda: sent.count('["shown"]') > 1, "a second frame")
