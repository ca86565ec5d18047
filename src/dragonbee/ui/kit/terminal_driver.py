"""Textual's drivers, made to read with our own reader. Like `hooks.py`, this uses their private parts."""

import sys
from typing import Any

from textual.driver import Driver

from dragonbee.ui.kit.translator import Translator


def hardy_driver(usual: type[Driver]) -> type[Driver]:
    """Its app must have a `probe`. A driver that reads no terminal is returned as it is."""
    if sys.platform != "win32" and usual.__name__ == "LinuxDriver":
        from dragonbee.ui.kit.unix_driver import UnixDriver

        return UnixDriver
    if usual.__name__ == "WindowsDriver":
        return _asking(_translated(usual, "textual.drivers.win32"))
    return _translated(usual, usual.__module__) if usual.__name__ == "WebDriver" else usual


def _translated(usual: Any, reading_module: str) -> type[Driver]:
    class Translated(usual):  # type: ignore[misc]
        def start_application_mode(self) -> None:
            probe = self._app.probe
            vars(sys.modules[reading_module])["XTermParser"] = lambda debug: Translator(probe)
            super().start_application_mode()

    return Translated


def _asking(usual: Any) -> type[Driver]:
    class Asking(usual):  # type: ignore[misc]
        def start_application_mode(self) -> None:
            super().start_application_mode()
            self.write(self._app.probe.questions.everything())

    return Asking
