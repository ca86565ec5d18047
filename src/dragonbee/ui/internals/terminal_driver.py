"""Textual's drivers, made to read with our own reader."""

import sys
from importlib import import_module
from typing import Any

from textual.driver import Driver

from dragonbee.devices.terminal.probe import Probe
from dragonbee.ui.internals.translator import Translator


def hardy_driver(usual: type[Driver]) -> type[Driver]:
    """The hardy form of a terminal's driver, for an app that has a `probe`. Any other is left as it is."""
    if sys.platform != "win32" and usual.__name__ == "LinuxDriver":
        from dragonbee.ui.internals.unix_driver import UnixDriver

        return UnixDriver
    return _windows_driver(usual) if usual.__name__ == "WindowsDriver" else usual


def replace_parser(module: str, probe: Probe) -> None:
    """For a driver whose reading, in this module, is otherwise sound."""
    vars(import_module(module))["XTermParser"] = lambda debug: Translator(probe)


def _windows_driver(usual: Any) -> type[Driver]:
    class AskingDriver(usual):  # type: ignore[misc]
        def start_application_mode(self) -> None:
            replace_parser("textual.drivers.win32", self._app.probe)
            super().start_application_mode()
            self.write(self._app.probe.first_questions())

    return AskingDriver
