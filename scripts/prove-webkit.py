"""Wins both games in Safari's engine, shares a win by real clicks, and races its link.

    .venv/bin/python scripts/prove-webkit.py FOLDER

Screenshots go to the folder. It needs WebKitGTK's driver (webkit2gtk-driver), Xvfb, xdotool and xclip.
"""

import json
import os
import socket
import subprocess
import sys
import tempfile
import time
from contextlib import closing, contextmanager
from http.client import HTTPConnection
from pathlib import Path

from gallery import DRAGON_MOVES, moped_moves
from terminals import wait_until
from xvfb import grab, virtual_screen, xdotool

from dragonbee.session.sharing import code_of
from tests.support.chromium import PAINTED, TEXT
from tests.support.friends import dragon_win, moped_win
from tests.support.reading import where
from tests.support.web import Server

WIDTH, HEIGHT = 1000, 700
WATCH = """window.errors = [];
addEventListener("error", ({ message }) => errors.push(message));
addEventListener("unhandledrejection", ({ reason }) => errors.push(String(reason)));
addEventListener("mousemove", at => window.corner = [at.screenX - at.clientX, at.screenY - at.clientY]);"""


class WebKit:
    """Keys and clicks come from X, not the driver, so the browser grants only what it would to a player."""

    def __init__(self, port, folder):
        self.port, self.folder, self.path = port, folder, "/session"
        session = self.call("", capabilities={"alwaysMatch": {"timeouts": {"script": 240_000}}})
        self.path += f"/{session['sessionId']}"
        print("WebKitGTK", session["capabilities"]["browserVersion"])
        self.call("/window/rect", x=0, y=0, width=WIDTH, height=HEIGHT)

    def call(self, path, method="POST", **body):
        with closing(HTTPConnection("127.0.0.1", self.port, timeout=250)) as driver:
            driver.request(method, self.path + path, json.dumps(body))
            response = driver.getresponse()
            value = json.load(response)["value"]
        assert response.status == 200, value
        return value

    def value(self, script):
        return self.call("/execute/sync", script=f"return {script}", args=[])

    def visit(self, url):
        self.call("/url", url=url)
        self.call("/execute/sync", script=WATCH, args=[])
        xdotool("mousemove", "300", "300", "sleep", "0.5", "mousemove", "301", "301")

    def find(self, words):
        wait_until(lambda: where(words, self.value(f"({TEXT})()")), repr(words))
        # A page that comes unasked ignores input for a moment.
        time.sleep(1.5)
        return where(words, self.value(f"({TEXT})()"))

    def click(self, selector, across=0.5, down=0.5):
        box = self.value(f"document.querySelector({selector!r}).getBoundingClientRect().toJSON()")
        left, top = self.value("corner")
        x, y = left + box["x"] + across * box["width"], top + box["y"] + down * box["height"]
        xdotool("mousemove", str(round(x)), str(round(y)), "click", "1")

    def click_on(self, words):
        x, y = self.find(words)
        columns, rows = self.value("[dragonbee.terminal.cols, dragonbee.terminal.rows]")
        self.click(".xterm-screen", (x + 0.5) / columns, (y + 0.5) / rows)

    def wait_until(self, script):
        wait_until(lambda: self.value(script), script)

    def picture(self, name):
        time.sleep(2)
        grab((0, 0, WIDTH, HEIGHT)).save(self.folder / f"webkit-{name}.png")

    def catch_up(self):
        time.sleep(1)
        self.call("/execute/async", script="dragonbee.terminal.write('', arguments[0])", args=[])

    def race(self, link, name, moves, by_keys=1):
        """The other moves go in at once. A frame for each key is slow here, and Moped's colours change."""
        self.visit(link)
        self.click_on("Start")
        self.find("Quit")
        self.wait_until(f"{PAINTED} > 1000")
        for move in moves[:by_keys]:
            xdotool("type", "--delay", "30", move)
            self.catch_up()
        self.picture(name)
        self.value(f"dragonbee.terminal.input({''.join(moves[by_keys:])!r})")
        self.catch_up()
        self.find("Share")
        self.picture(f"{name}-won")
        assert self.value("errors") == []
        print(f"{name}: won", flush=True)

    def share(self):
        """Gives the link that reached the system's clipboard."""
        self.click_on("Share")
        self.wait_until("share.open")
        message = self.value("share.querySelector('textarea').value")
        for way in ("navigator.clipboard", "execCommand, as over plain HTTP"):
            subprocess.run(["xclip", "-selection", "clipboard"], input=b"Nothing yet", check=True)
            self.click("#share button:nth-child(2)")
            wait_until(lambda: clipboard() == message, f"the message copied by {way}")
            self.wait_until("share.querySelector('output').value === 'Copied.'")
            print(f"Share: copied by {way}", flush=True)
            self.value("delete Navigator.prototype.clipboard")
        self.picture("share")
        self.click("#share button:nth-child(3)")
        self.wait_until("!share.open && document.activeElement === dragonbee.terminal.textarea")
        self.find("Hiscores")
        assert self.value("errors") == []
        return message.split()[-1]


def clipboard():
    return subprocess.run(["xclip", "-o", "-selection", "clipboard"], capture_output=True, text=True).stdout


@contextmanager
def webkit(folder):
    with socket.create_server(("127.0.0.1", 0)) as free:
        port = free.getsockname()[1]
    with subprocess.Popen(["WebKitWebDriver", f"--port={port}"], stderr=subprocess.DEVNULL) as driver:
        try:
            time.sleep(2)
            browser = WebKit(port, folder)
            try:
                yield browser
            finally:
                browser.picture("last")
                browser.call("", "DELETE")
        finally:
            driver.terminate()


def main(folder):
    Path(folder).mkdir(parents=True, exist_ok=True)
    with tempfile.TemporaryDirectory(ignore_cleanup_errors=True) as home, virtual_screen(f"{WIDTH}x{HEIGHT}"):
        # With no graphics card, compositing is slower than play.
        os.environ.update(HOME=home, DRAGONBEE_HOME=home, WEBKIT_DISABLE_COMPOSITING_MODE="1")
        with Server() as server, webkit(Path(folder)) as browser:
            browser.race(f"{server.url}?race={code_of(moped_win(2, 12))}", "moped", list(moped_moves()))
            browser.race(f"{server.url}?race={code_of(dragon_win())}", "dragon", DRAGON_MOVES, by_keys=4)
            browser.race(browser.share(), "own-link", DRAGON_MOVES)
        assert server.errors == ""


if __name__ == "__main__":
    sys.exit(main(sys.argv[1]) if len(sys.argv) == 2 else __doc__)
