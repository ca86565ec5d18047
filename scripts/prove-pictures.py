"""Wins a game of Dragon by real mouse clicks in kitty, in xterm with Sixel, and in Chromium.

    .venv/bin/python scripts/prove-pictures.py [kitty] [xterm] [chromium]

On the way there are a dialog, a pause, a resize and a change of theme. After each, a screenshot of the
patched board is compared with one that was drawn afresh. It needs those programs, Xvfb and xdotool.
"""

import io
import os
import shutil
import subprocess
import sys
import tempfile
import time
from contextlib import contextmanager
from pathlib import Path

from PIL import Image, ImageChops
from playwright.sync_api import sync_playwright

sys.path.insert(0, str(Path(__file__).resolve().parents[1]))

from dragonbee.dragon.drawing.pictures.board import PicturePainter
from scripts.xvfb import box_of, grab, virtual_screen, window_of, xdotool
from tests.support.chromium import ARGUMENTS, Window
from tests.support.dragon import solved_deal
from tests.support.looks import look_of
from tests.support.terminal import DRAGONBEE
from tests.support.web import Server

ROWS_BELOW_THE_BOARD = 3
# Each Sixel patch has a palette of its own, so its edges may differ a little from a fresh drawing's.
TOLERANCE = {"kitty": 0, "xterm": 64, "chromium": 0}
TERMINALS = {
    "kitty": "kitty --config NONE -o remember_window_size=no -o initial_window_width=80c "
    "-o initial_window_height=24c -o resize_debounce_time=0",
    "xterm": "xterm -fa Monospace -fs 12 -b 0 -bw 0 -ti vt340 -xrm XTerm*numColorRegisters:256 -e",
}


class XWindow:
    def __init__(self, name):
        self.id = window_of(name)
        xdotool("windowfocus", self.id)
        time.sleep(3)
        self.size = (80, 24)
        width, height = self.grab().size
        self.cell = width // 80, height // 24

    def grab(self):
        return grab(box_of(self.id))

    def press(self, key):
        xdotool("key", key)

    def click(self, x, y):
        spot = (int((at + 0.5) * side) for at, side in zip((x, y), self.cell, strict=True))
        xdotool("mousemove", "--window", self.id, *map(str, spot), "click", "1")

    def enlarge(self):
        self.size = (110, 32)
        xdotool("windowsize", self.id, str(110 * self.cell[0]), str(32 * self.cell[1]))

    def draw_afresh(self):
        self.press("ctrl+l")


class Browser(Window):
    @property
    def cell(self):
        return round(self.box["width"] / self.size[0]), round(self.box["height"] / self.size[1])

    def grab(self):
        return Image.open(io.BytesIO(self.page.screenshot(clip=self.box))).convert("RGB")

    def enlarge(self):
        self.page.set_viewport_size({"width": 1400, "height": 800})

    def draw_afresh(self):
        self.page.evaluate("dragonbee.terminal.input('\\x0c')")


@contextmanager
def in_a_terminal(name):
    command = [*TERMINALS[name].split(), "env", "COLORTERM=truecolor", DRAGONBEE, "dragon", "--deal", "7"]
    with virtual_screen(), subprocess.Popen(command, stderr=subprocess.DEVNULL) as terminal:
        try:
            yield XWindow(name)
        finally:
            terminal.terminate()


@contextmanager
def in_chromium(_):
    with Server() as server, sync_playwright() as playwright:
        browser = playwright.chromium.launch(executable_path=shutil.which("chromium"), args=ARGUMENTS)
        window = Browser(browser.new_context(viewport={"width": 1000, "height": 600}), server.url)
        for words in ("Settings", "Reduced motion", "Done", "Dragon  ", "Number"):
            window.click_on(words)
        window.wait_for("Cancel")
        window.press("7", "Enter", "Enter")
        window.wait_for("Tiles 144")
        yield window


def difference(window):
    """The most that any channel of the board differs from a fresh drawing."""

    def board():
        time.sleep(2.5)
        (columns, rows), (across, down) = window.size, window.cell
        return window.grab().crop((0, 0, columns * across, (rows - ROWS_BELOW_THE_BOARD) * down))

    patched = board()
    assert len(patched.getcolors(1 << 24)) > 100, "there is no picture"
    window.draw_afresh()
    return max(high for _, high in ImageChops.difference(patched, board()).getextrema())


def take(window, board, pair, theme):
    columns, rows = window.size
    look = look_of(theme)._replace(cell=window.cell)
    painter = PicturePainter(board.layout, columns, rows - ROWS_BELOW_THE_BOARD, look)
    for tile, side in zip(pair, (0, -1), strict=True):
        box = painter.box(tile)
        cells = [(x, y) for y in range(box.y, box.y + box.height) for x in range(box.x, box.x + box.width)]
        # The two ends of a tile, so that a click on the one beneath is never taken for a double click.
        window.click(*[cell for cell in cells if painter.tile_at(board, *cell) == tile][side])
    return board.without(*pair)


def prove(name, home):
    events = {10: ("a dialog", "r", "n"), 20: ("a pause", "p", "p"), 30: ("a resize",), 40: ("a theme", "t")}
    (board, moves), theme = solved_deal(7), "jade"
    with (in_chromium if name == "chromium" else in_a_terminal)(name) as window:
        # With no window manager, kitty keeps the first click for itself.
        window.click(1, 1)
        for number, pair in enumerate(moves, 1):
            board = take(window, board, pair, theme)
            if isinstance(window, Browser):
                window.wait_for(f"Tiles {board.count}")
            if number in events or number == len(moves) - 2:
                what, *keys = events.get(number, ("the last moves",))
                for key in keys:
                    window.press(key)
                    time.sleep(0.7)
                if what == "a resize":
                    window.enlarge()
                theme = "paper" if what == "a theme" else theme
                worst = difference(window)
                print(f"{name}: after {what}, the board is within {worst} of a fresh drawing", flush=True)
                assert worst <= TOLERANCE[name]
        time.sleep(3)
    assert list(home.rglob("finished-dragon-*.toml")), "the game was not won"
    print(f"{name}: won")


if __name__ == "__main__":
    for name in sys.argv[1:] or TOLERANCE:
        with tempfile.TemporaryDirectory() as folder:
            os.environ.update(DRAGONBEE_HOME=folder)
            Path(folder, "settings.toml").write_text('format = 1\nsound = "off"\nreduced_motion = true\n')
            prove(name, Path(folder))
