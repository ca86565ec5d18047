"""Imports Textual without two things that a game never uses, and that are a twentieth of its start."""

import sys
from collections.abc import Iterator
from contextlib import contextmanager
from importlib import import_module
from typing import Any


def preload_textual() -> None:
    # asyncio does without OpenSSL if it is missing.
    with _standing_in("ssl", None):
        import_module("asyncio")
    # The command palette wants one alias from `textual.types`, which imports trees and selects for others.
    with _standing_in("textual.types", import_module("textual._types")):
        import_module("textual.command")


@contextmanager
def _standing_in(name: str, module: Any) -> Iterator[None]:
    """Afterwards the real module can be imported as ever."""
    sys.modules.setdefault(name, module)
    try:
        yield
    finally:
        if sys.modules[name] is module:
            del sys.modules[name]
