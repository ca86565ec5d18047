"""Lines in and lines out, and the ways in which both can end."""

import io
import math
import os
import signal
import sys
import threading
import time
from bisect import bisect_right
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from itertools import accumulate
from queue import Empty, Queue
from unicodedata import east_asian_width

from dragonbee.devices.terminal.output import drop_output
from dragonbee.language import tr
from dragonbee.plain.words import RefusedError
from dragonbee.text import plain

MAX_LINE = 1000
"""In bytes."""

_BEAT_SECONDS = 0.2
_SIGNALS = ("SIGINT", "SIGTERM", "SIGHUP", "SIGQUIT", "SIGBREAK")


class Console:
    """A thread does the reading, so that the clock is served while the player thinks, on Windows too."""

    def __init__(self) -> None:
        self.ended = False
        """The input is used up, a signal has come, or nobody is listening."""
        self.output_error: OSError | None = None
        self.last_said: list[str] = []
        self._unsaid: list[str] = []
        self._held_back: list[str] = []
        self._writing = False
        self._lines: Queue[bytes | None] = Queue(maxsize=1)

    @contextmanager
    def listening(self) -> Iterator[None]:
        numbers = [getattr(signal, name) for name in _SIGNALS if hasattr(signal, name)]
        handlers = {number: signal.signal(number, self._signalled) for number in numbers}
        threading.Thread(target=self._read_all, name="plain input", daemon=True).start()
        try:
            yield
        finally:
            for number, handler in handlers.items():
                signal.signal(number, handler)

    def hear(self) -> str | None:
        """The next line, or None if a moment passes without one. Raises for a line that is not usable."""
        try:
            line = self._lines.get(timeout=_BEAT_SECONDS)
        except Empty:
            return None
        if line is None or self.ended:
            self.ended = True
            return None
        rest, self._held_back = self._held_back, []
        if rest and not line.strip():
            self._write(rest)
            return None
        if len(line) > MAX_LINE:
            raise RefusedError(tr("That line is too long to be a command."))
        try:
            return plain(line.decode(sys.stdin.encoding))
        except UnicodeError:
            words = tr("That line is not {encoding} text.", encoding=sys.stdin.encoding.upper())
            raise RefusedError(words) from None

    def say(self, *lines: str) -> None:
        """Nothing is written until `flush`, so that a move can be saved before it is answered."""
        self._unsaid += filter(None, map(plain, lines))

    def flush(self) -> None:
        lines, self._unsaid = self._unsaid, []
        if lines:
            self.last_said = lines
            self._write(lines)

    def _write(self, lines: list[str]) -> None:
        """A window at a time, because a screen reader never hears what has scrolled out of sight."""
        if not self.ended and (count := _fitting(lines)) < len(lines):
            lines, self._held_back = [*lines[:count], tr("Press Enter for more.")], lines[count:]
        try:
            self._writing = True
            print(*lines, sep="\n", flush=True)
            self._writing = False
        except OSError as error:
            self._writing = False
            self.ended, self.output_error = True, error
            drop_output()

    def _signalled(self, *_: object) -> None:
        # Only a flag is set, so that no signal can break into a save.
        self.ended = True
        if self._writing:
            # The write may be stuck on a reader that has stopped. It is tried again, and now goes through.
            drop_output()

    def _read_all(self) -> None:
        if sys.stdin is not None:
            # Unbuffered, because Python cannot exit while a thread holds a buffer's lock.
            with suppress(OSError), open(sys.stdin.fileno(), "rb", buffering=0, closefd=False) as stream:
                for line in _lines_of(stream):
                    self._lines.put(line)
        self._lines.put(None)


def _fitting(lines: list[str]) -> int:
    """How many of them to write now. All, unless someone is typing at a terminal of a known size."""
    columns = rows = 0
    with suppress(OSError):
        if os.isatty(0):
            columns, rows = os.get_terminal_size(1)
    if not (columns and rows):
        return len(lines)
    widths = (sum(1 + (east_asian_width(char) in "WF") for char in line) for line in lines)
    ends = list(accumulate(math.ceil(width / columns) for width in widths))
    # The cursor needs a row, and so may the offer of more.
    return len(lines) if ends[-1] < rows else max(1, bisect_right(ends, rows - 2))


def _lines_of(stream: io.RawIOBase) -> Iterator[bytes]:
    """Of an endless line, only enough is kept to show that it is too long."""
    rest = b""
    while (chunk := stream.read(4096)) != b"":
        if chunk is None:
            # Another program has left the terminal non-blocking.
            time.sleep(_BEAT_SECONDS)
            continue
        *lines, rest = (rest[: MAX_LINE + 1] + chunk).split(b"\n")
        yield from lines
    if rest:
        yield rest
