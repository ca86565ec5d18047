"""Textual's Unix driver, made to outlive its terminal. Like `hooks.py`, it uses private parts.

When the window is closed, the stock driver's reader spins on the end of input and its writer dies,
which blocks the app for good as soon as the writer's queue fills. The game would then hold its save
for ever.
"""

import os
import signal
from contextlib import suppress
from typing import IO, Any, cast

from textual.drivers.linux_driver import LinuxDriver

from dragonbee.terminal.probe import Probe
from dragonbee.ui.kit.translator import Translator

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


class UnixDriver(LinuxDriver):
    def __init__(self, app: Any, **options: Any) -> None:
        super().__init__(app, **options)
        self._file = cast("Any", _Forgiving(cast("IO[str]", self._file)))
        self._probe: Probe = app.probe

    def start_application_mode(self) -> None:
        super().start_application_mode()  # type: ignore[no-untyped-call]
        self.attrs_before = self._probe.modes_before or self.attrs_before

    def run_input_thread(self) -> None:
        translator = Translator(self._probe)
        try:
            while not self.exit_event.is_set():
                for message in translator.messages(self._probe.read(_POLL_SECONDS)):
                    self.process_message(message)
        except EOFError:
            os.kill(os.getpid(), signal.SIGHUP)
        self._probe.wait()

    def _request_terminal_sync_mode_support(self) -> None:
        """The probe has asked."""

    def _query_in_band_window_resize(self) -> None:
        """It would turn on mouse reports in pixels, and the system tells of a resize anyway."""
