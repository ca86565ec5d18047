"""A tmux server of one's own, looked at by terminals that say what they are."""

import re
import shutil
import struct
import subprocess
import tempfile

from tests.support.pixels import CELL, PixelScreen
from tests.support.terminal import Terminal
from tests.support.unix import WINDOWS

if not WINDOWS:
    import fcntl
    import termios

KITTY = "kitty(0.41.1)"


def has_recent_tmux():
    said = subprocess.check_output(["tmux", "-V"], text=True) if shutil.which("tmux") else ""
    return tuple(map(int, re.findall(r"\d+", said))) >= (3, 4)


class Server:
    def __init__(self):
        # A socket's path must be short.
        self._folder = tempfile.TemporaryDirectory()
        self.command = ["tmux", "-2u", "-f", "/dev/null", "-S", f"{self._folder.name}/socket"]

    def __enter__(self):
        return self

    def __exit__(self, *_):
        subprocess.run([*self.command, "kill-server"], capture_output=True)
        self._folder.cleanup()

    def say(self, *words):
        return subprocess.check_output([*self.command, *map(str, words)], text=True).strip()


class Client(Terminal):
    def __init__(self, server, name=KITTY, size=(80, 25)):
        replies = f"\x1b[?62c\x1b[>1;4000;41c\x1bP>|{name}\x1b\\"
        super().__init__("attach", program=server.command, size=size, replies=replies)
        self.screen = PixelScreen(*size)

    def show(self, text):
        self.screen.feed(text)

    def _set_size(self, columns, rows):
        window = struct.pack("HHHH", rows, columns, columns * CELL[0], rows * CELL[1])
        fcntl.ioctl(self.fd, termios.TIOCSWINSZ, window)
