"""The installed program in a real pseudo-terminal, read through pyte."""

import os
import select
import signal
import struct
import subprocess
import sys
import sysconfig
import time
from pathlib import Path

from tests.support.reading import Emulator, where
from tests.support.unix import WINDOWS, needs_unix

if not WINDOWS:
    import fcntl
    import pty
    import termios

DRAGONBEE = str(Path(sysconfig.get_path("scripts"), "dragonbee.exe" if WINDOWS else "dragonbee"))

UP, DOWN, RIGHT, LEFT = "\x1b[A", "\x1b[B", "\x1b[C", "\x1b[D"
ESCAPE, ENTER, TAB, CTRL_C = "\x1b", "\r", "\t", "\x03"

# A limit on hanging, not a measure of speed.
PATIENCE = float(os.environ.get("PATIENCE", "60"))


def run(*args, stdin="", env=None):
    """Runs a command that needs no screen."""
    return subprocess.run(
        [DRAGONBEE, *map(str, args)],
        input=stdin,
        capture_output=True,
        text=True,
        timeout=PATIENCE * 3,
        env={**os.environ, **(env or {})},
    )


def running(before):
    """A `program` that runs some Python, and then the game."""
    script = f"import sys\nfrom dragonbee.cli.main import main\n{before}\nsys.exit(main())"
    return sys.executable, "-c", script


class Terminal(Emulator):
    """`with Terminal("dragon", "--deal", 7) as game: game.wait_for("Tiles 144")`"""

    def __init__(self, *args, size=(80, 24), env=None, program=(DRAGONBEE,), cwd=None, replies="\x1b[?62c"):
        """`replies` are sent whenever the program asks what the terminal is."""
        self.replies = replies
        needs_unix("a pseudo-terminal")
        super().__init__(size)
        self.output = b""
        self.fd, child = pty.openpty()
        self._set_size(*size)
        self._modes_before = termios.tcgetattr(self.fd)[:4]
        environment = {**os.environ, **(env or {})}
        for name in ("COLUMNS", "LINES"):
            environment.pop(name, None)
        self.process = subprocess.Popen(
            [*program, *map(str, args)],
            stdin=child,
            stdout=child,
            stderr=child,
            cwd=cwd,
            env={name: value for name, value in environment.items() if value is not None},
            start_new_session=True,
        )
        os.close(child)

    def __enter__(self):
        return self

    def __exit__(self, *_):
        self.process.kill()
        self.process.wait()
        os.close(self.fd)

    @property
    def restored(self):
        """Whether the terminal is as the program found it: its modes, main screen and cursor."""
        left_screen = self.output.rfind(b"\x1b[?1049l") >= self.output.rfind(b"\x1b[?1049h")
        shows_cursor = self.output.rfind(b"\x1b[?25h") >= self.output.rfind(b"\x1b[?25l")
        return left_screen and shows_cursor and termios.tcgetattr(self.fd)[:4] == self._modes_before

    def read(self, timeout=0.05):
        """Takes in what the program has written. False if there was nothing."""
        try:
            data = os.read(self.fd, 1 << 16) if select.select([self.fd], [], [], timeout)[0] else b""
        except OSError:
            time.sleep(timeout)
            return False
        self.output += data
        if b"\x1b[c" in data:
            self.send(self.replies)
        self.take_in(data)
        return bool(data)

    def wait_until(self, condition, what="the condition"):
        deadline = time.monotonic() + PATIENCE
        while not condition():
            assert time.monotonic() < deadline, f"never saw {what}:\n{self.text}"
            self.read()

    def wait_for(self, text):
        self.wait_until(lambda: text in self.text, repr(text))

    def wait_for_no(self, text):
        self.wait_until(lambda: text not in self.text, f"the end of {text!r}")

    def wait_for_exit(self):
        self.wait_until(lambda: self.process.poll() is not None, "the program end")
        while self.read(0):
            pass
        return self.process.returncode

    def send(self, keys):
        os.write(self.fd, keys.encode())

    def hover(self, x, y):
        self.send(f"\x1b[<35;{x + 1};{y + 1}M")

    def click(self, x, y):
        self.send(f"\x1b[<0;{x + 1};{y + 1}M\x1b[<0;{x + 1};{y + 1}m")

    def find(self, text):
        """The column and row where the text first shows."""
        self.wait_until(lambda: where(text, self.text), repr(text))
        return where(text, self.text)

    def click_on(self, text):
        self.click(*self.find(text))

    def resize(self, columns, rows):
        self.screen.resize(rows, columns)
        self._set_size(columns, rows)
        self.process.send_signal(signal.SIGWINCH)

    def _set_size(self, columns, rows):
        fcntl.ioctl(self.fd, termios.TIOCSWINSZ, struct.pack("HHHH", rows, columns, 0, 0))
