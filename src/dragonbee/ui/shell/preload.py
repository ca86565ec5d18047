"""Imports Textual without two things that a game never uses, and that are a tenth of its import."""

import sys
from collections.abc import Iterator
from contextlib import contextmanager
from importlib import import_module
from types import SimpleNamespace
from typing import Any

_PALETTE = ("CommandListItem", "CommandPalette", "DiscoveryHit", "Hit", "Hits", "Provider", "SimpleProvider")


def preload_textual() -> None:
    # asyncio does without OpenSSL if it is missing.
    with _standing_in("ssl", None):
        import_module("asyncio")
    # The command palette is turned off, but would bring in most of the widgets.
    with _standing_in("textual.command", SimpleNamespace(**dict.fromkeys(_PALETTE, object))):
        import_module("textual.app")


@contextmanager
def _standing_in(name: str, module: Any) -> Iterator[None]:
    """Afterwards the real module can be imported as ever."""
    sys.modules.setdefault(name, module)
    try:
        yield
    finally:
        if sys.modules[name] is module:
            del sys.modules[name]
