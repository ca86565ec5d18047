"""Real Chromium on our own page, read through the terminal's buffer."""

import os
import time

from tests.support.reading import where
from tests.support.terminal import PATIENCE

ARGUMENTS = [
    "--disable-gpu",
    "--disable-quic",
    "--no-first-run",
    "--disable-background-networking",
    "--disable-component-update",
    "--disable-sync",
    "--no-proxy-server",
    # Nothing but the test's own server can be reached, whatever the page or the browser tries.
    "--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1",
    *(["--no-sandbox"] if os.name == "posix" and os.geteuid() == 0 else []),
]

TEXT = """() => {
  const terminal = window.dragonbee?.terminal;
  // A line keeps what it held beyond the edge when the window was wider.
  const line = (_, y) => terminal.buffer.active.getLine(y).translateToString(false, 0, terminal.cols);
  return terminal ? Array.from({ length: terminal.rows }, line).join("\\n") : "";
}"""

PAINTED = """(() => {
  const canvas = document.getElementById("pictures");
  const { data } = canvas.getContext("2d").getImageData(0, 0, canvas.width, canvas.height);
  return new Set(new Uint32Array(data.buffer)).size;
})()"""
"""How many colours the pictures have."""


class Window:
    def __init__(self, context, url):
        self.page = context.new_page()
        self.requests, self.errors = [], []
        self.page.on("request", lambda request: self.requests.append(request.url))
        self.page.on("pageerror", lambda error: self.errors.append(str(error)))
        self.page.on("console", lambda line: line.type == "error" and self.errors.append(line.text))
        self.page.goto(url)

    @property
    def text(self):
        return self.page.evaluate(TEXT)

    @property
    def size(self):
        return tuple(self.page.evaluate("[dragonbee.terminal.cols, dragonbee.terminal.rows]"))

    @property
    def box(self):
        return self.page.locator(".xterm-screen").bounding_box()

    def wait_until(self, condition, what="the condition"):
        """Returns what the condition gave."""
        deadline = time.monotonic() + PATIENCE
        while not (found := condition()):
            assert time.monotonic() < deadline, f"never saw {what}:\n{self.text}\n{self.errors}"
            self.page.wait_for_timeout(30)
        return found

    def wait_for(self, text):
        self.wait_until(lambda: text in self.text, repr(text))

    def press(self, *keys):
        for key in keys:
            self.page.keyboard.press(key)

    def click(self, x, y):
        box, (columns, rows) = self.box, self.size
        self.page.mouse.click(
            box["x"] + (x + 0.5) * box["width"] / columns, box["y"] + (y + 0.5) * box["height"] / rows
        )

    def find(self, words):
        return self.wait_until(lambda: where(words, self.text), repr(words))

    def click_on(self, words):
        self.click(*self.find(words))
