"""Textual's Unix driver, made to outlive its terminal. Like `hooks.py`, it uses private parts.

When the window is closed, the stock driver's reader spins on the end of input and its writer dies,
which blocks the app for good as soon as the writer's queue fills. The game would then hold its save
for ever. One byte that is not UTF-8 also ends the stock reader.
"""

import codecs
import os
import select
import signal
from contextlib import suppress
from typing import IO, Any, cast

from textual._xterm_parser import XTermParser
from textual.driver import Driver

_POLL_SECONDS = 0.1


class _Forgiving:
    """A file whose failures mean only that nobody is watching any more."""

    def __init__(self, file: IO[str]) -> None:
        self._file = file

    def write(self, text: str) -> None:
        with suppress(OSError):
            self._file.write(text)

    def flush(self) -> None:
        with suppress(OSError):
            self._file.flush()

    def fileno(self) -> int:
        return self._file.fileno()


def hardy_driver(usual: type[Driver]) -> type[Driver]:
    """The hardy form of the Unix driver. Any other is returned as it is."""
    if usual.__name__ != "LinuxDriver":
        return usual
    from textual.drivers.linux_driver import LinuxDriver

    class HardyDriver(LinuxDriver):
        def __init__(self, *args: Any, **kwargs: Any) -> None:
            super().__init__(*args, **kwargs)
            self._file = cast("Any", _Forgiving(cast("IO[str]", self._file)))

        def run_input_thread(self) -> None:
            parser = XTermParser(self._debug)
            decode = codecs.getincrementaldecoder("utf-8")("ignore").decode
            while not self.exit_event.is_set():
                data = _read(self.fileno)
                if data is None:
                    os.kill(os.getpid(), signal.SIGHUP)
                    return
                for event in (*(parser.feed(text) if (text := decode(data)) else ()), *parser.tick()):
                    self.process_message(event)

    return HardyDriver


def _read(descriptor: int) -> bytes | None:
    """What has been typed, if anything. None once the terminal has gone."""
    try:
        if not select.select([descriptor], [], [], _POLL_SECONDS)[0]:
            return b""
        return os.read(descriptor, 4096) or None
    except BlockingIOError:
        return b""
    except OSError:
        return None
