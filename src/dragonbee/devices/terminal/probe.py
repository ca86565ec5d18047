"""The line to the terminal. It is questioned at once, and answers while the rest of the program loads."""

import os
import select
import struct
import sys
from collections.abc import Mapping
from contextlib import suppress
from time import monotonic
from typing import Any, Self

from dragonbee.devices.terminal.events import Event, Reply
from dragonbee.devices.terminal.questions import Answers, Questions
from dragonbee.devices.terminal.reader import Reader
from dragonbee.devices.terminal.tmux import Pane

if sys.platform != "win32":
    import fcntl
    import termios

_SECONDS_TO_REPLY, _SECONDS_TO_REPLY_OVER_SSH = 0.5, 2.0


class Probe:
    """As a context, it asks on the way in, and on the way out leaves no reply for the shell to read."""

    def __init__(
        self, environ: Mapping[str, str], unicode: bool = True, keys: int = 0, screen: int = 2
    ) -> None:
        """`keys` and `screen` are the terminal's file descriptors."""
        self.questions = Questions(environ, unicode)
        self.modes_before: list[Any] | None = None
        """The terminal's modes, as they must be left."""
        self.pane: Pane | None = None
        self._environ, self._keys, self._screen = environ, keys, screen
        self.dumb = environ.get("TERM", "").lower() in ("dumb", "unknown")
        self._reader = Reader()
        self._early: list[Event] = []
        self._window = (0, 0, 0, 0)
        self._heard_at = self._asked_at = 0.0
        self.patience = _SECONDS_TO_REPLY_OVER_SSH if "SSH_TTY" in environ else _SECONDS_TO_REPLY

    def __enter__(self) -> Self:
        # A Windows console passes on no replies until the driver has set it up, so there the driver asks.
        if sys.platform != "win32" and not self.dumb and os.isatty(self._keys) and os.isatty(self._screen):
            with suppress(OSError, termios.error):
                self.modes_before, modes = termios.tcgetattr(self._keys), termios.tcgetattr(self._keys)
                modes[3] = modes[3] & ~(termios.ECHO | termios.ICANON) | termios.NOFLSH
                modes[6][termios.VMIN] = 1
                termios.tcsetattr(self._keys, termios.TCSANOW, modes)
                os.write(self._screen, self.first_questions().encode())
                self.pane = Pane.find(self._environ, os.ttyname(self._keys))
        if self.pane:
            self.questions.learn(tmux=self.pane.seen)
            self.pane.watch()
        return self

    def __exit__(self, *_: object) -> None:
        if sys.platform != "win32" and self.modes_before is not None:
            try:
                self.wait()
            finally:
                with suppress(termios.error):
                    termios.tcsetattr(self._keys, termios.TCSANOW, self.modes_before)
                if self.pane:
                    self.pane.close()

    @property
    def awaited(self) -> bool:
        """Replies are due, and may yet come."""
        return self.questions.open and monotonic() < self._asked_at + self.patience

    def so_far(self) -> Answers:
        """What has come by now. Keys that were typed ahead are kept for `read`."""
        if self.modes_before is not None:
            with suppress(EOFError):
                # Until the driver starts, the system turns Enter into a line feed.
                self._early += self.feed(self._bytes(0).replace(b"\n", b"\r"))
        return self.questions.answers

    def wait(self) -> Answers:
        """Waits for the replies that are due, though not for long."""
        with suppress(EOFError):
            while self.questions.open and (left := self._asked_at + self.patience - monotonic()) > 0:
                self.feed(self._bytes(left))
        return self.questions.answers

    def read(self, seconds: float) -> list[Event]:
        """What comes within this time. Raises EOFError once the terminal has gone."""
        if self.pane:
            self.questions.learn(tmux=self.pane.seen)
        early, self._early = self._early, []
        return early or self.feed(self._bytes(seconds))

    def feed(self, data: bytes) -> list[Event]:
        """For a driver that does its own reading. No bytes means that there has been silence."""
        if not data:
            patience = self._reader.patience
            overdue = patience is not None and monotonic() - self._heard_at >= patience
            return self._reader.give_up() if overdue else []
        self._heard_at = monotonic()
        events = self._reader.feed(data)
        for event in events:
            if isinstance(event, Reply) and self.questions.asked:
                self.questions.hear(event.text)
        return events

    def first_questions(self) -> str:
        self._window_changed()
        return self.questions.everything()

    def after_resize(self) -> str:
        """The questions to send again, if the window has changed: its font may have too."""
        return self.questions.sizes() if self.questions.asked and self._window_changed() else ""

    def _window_changed(self) -> bool:
        window = self._window
        with suppress(OSError):
            if sys.platform == "win32":
                window = (*os.get_terminal_size()[::-1], 0, 0)
            else:
                window = struct.unpack("4H", fcntl.ioctl(self._keys, termios.TIOCGWINSZ, bytes(8)))
        if window == self._window and self._asked_at:
            return False
        rows, columns, width, height = self._window = window
        self.questions.note_window(columns, rows, width, height)
        self._asked_at = monotonic()
        return True

    def _bytes(self, seconds: float) -> bytes:
        try:
            if not select.select([self._keys], [], [], seconds)[0]:
                return b""
            if data := os.read(self._keys, 4096):
                return data
        except BlockingIOError:
            return b""
        except OSError:
            pass
        raise EOFError
