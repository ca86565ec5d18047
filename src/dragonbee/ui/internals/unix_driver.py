"""Textual's Unix driver, made to outlive its terminal.

The stock driver spins when the window is closed, and blocks for good when the terminal stops reading.
The game would then hold its save for ever.
"""

import os
import select
import signal
from contextlib import suppress
from queue import Full
from typing import Any

from textual.drivers import linux_driver
from textual.drivers._writer_thread import WriterThread

from dragonbee.devices.terminal.probe import Probe
from dragonbee.ui.internals.translator import Translator

_POLL_SECONDS = 0.1
_SECONDS_FOR_LAST_WORDS = 1
_ENDINGS = (signal.SIGTERM, signal.SIGHUP, signal.SIGINT, signal.SIGQUIT)
_TEXTUAL_KEYS, _OUR_KEYS = "\x1b[>25u", "\x1b[>5u"
"""Of kitty's protocol we want a prompt Esc and each key's place. Text is safest left as text."""


class _Forgiving:
    """A file whose failures mean only that nobody is watching. It holds no lock for the exit to wait on."""

    def __init__(self, file: Any) -> None:
        self._descriptor, self._encoding = file.fileno(), file.encoding
        self._unsent = bytearray()

    def write(self, text: str) -> None:
        self._unsent += text.encode(self._encoding, "replace")
        if len(self._unsent) > select.PIPE_BUF:
            self.flush()

    def flush(self) -> None:
        with suppress(OSError):
            while self._unsent:
                try:
                    del self._unsent[: os.write(self._descriptor, self._unsent)]
                except BlockingIOError:
                    select.select([], [self._descriptor], [])
        self._unsent.clear()


class _Writer(WriterThread):
    """It waits for a slow terminal, but not once the program has been told to end."""

    ending = False

    def write(self, text: str | None) -> None:
        while self.is_alive():
            try:
                self._queue.put(text, timeout=_POLL_SECONDS)
                return
            except Full:
                if self.ending:
                    self._queue.maxsize = 0

    def stop(self) -> None:
        self.write(None)
        while self.is_alive() and not self.ending:
            self.join(_POLL_SECONDS)
        self.join(_SECONDS_FOR_LAST_WORDS)


class UnixDriver(linux_driver.LinuxDriver):
    def __init__(self, app: Any, **options: Any) -> None:
        super().__init__(app, **options)
        vars(linux_driver)["WriterThread"] = lambda file: _Writer(_Forgiving(file))  # type: ignore[arg-type]
        self._probe: Probe = app.probe
        self._fail = app.fail
        for ending in _ENDINGS:
            self._loop.add_signal_handler(ending, app.end_now)

    def start_application_mode(self) -> None:
        super().start_application_mode()  # type: ignore[no-untyped-call]
        self.attrs_before = self._probe.modes_before or self.attrs_before
        if self._writer_thread and self._writer_thread.is_alive():
            self._on_endings(self._hurry)

    def suspend_application_mode(self) -> None:
        super().suspend_application_mode()
        if self._probe.pane:
            self._probe.pane.put_back()
        # The game is saved and the terminal given back. A handler could not run in the background.
        self._on_endings(signal.SIG_DFL)

    def write(self, data: str) -> None:
        super().write(_OUR_KEYS if data == _TEXTUAL_KEYS else data)

    def _run_input_thread(self) -> None:
        translator = Translator(self._probe)
        try:
            while not self.exit_event.is_set():
                for message in translator.messages(self._probe.read(_POLL_SECONDS)):
                    self.process_message(message)
            self._probe.wait()
        except EOFError:
            os.kill(os.getpid(), signal.SIGHUP)
        except Exception as error:
            self._app.call_later(self._fail, error)

    def _on_endings(self, handler: Any) -> None:
        for ending in _ENDINGS:
            signal.signal(ending, handler)

    def _hurry(self, *_: object) -> None:
        """Frees the loop if it is stuck in a write. The loop hears of the signal too, and ends the app."""
        _Writer.ending = True

    def _request_terminal_sync_mode_support(self) -> None:
        """The probe has asked."""

    def _query_in_band_window_resize(self) -> None:
        """It would turn on mouse reports in pixels, and the system tells of a resize anyway."""
