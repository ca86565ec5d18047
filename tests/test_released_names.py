"""The rules' public names, and all that the first release's manual names, keep their paths and arguments.

A line of `released-names.txt` is a name under `dragonbee`, then what `arguments` gave for it in that release.
"""

import inspect
from enum import EnumType
from pathlib import Path
from pkgutil import resolve_name
from typing import get_origin

import pytest

LIST = Path(__file__).parent / "data" / "released-names.txt"
PACKAGES = ("dragon", "moped", "play", "search", "actions", "errors", "storage")
PACKAGES += ("theming", "audio", "joystick", "ui", "web")


def arguments(thing):
    """Each parameter as a word: `name`, `name=` with a default, and `*` before one that needs its name."""
    if isinstance(thing, EnumType) or not callable(thing) or get_origin(thing):
        return []
    try:
        parameters = inspect.signature(thing).parameters.values()
    except ValueError:
        return []
    stars = {"VAR_POSITIONAL": "*{}=", "VAR_KEYWORD": "**{}=", "KEYWORD_ONLY": "*{}"}
    return [
        stars.get(each.kind.name, "{}").format(each.name) + "=" * (each.default is not each.empty)
        for each in parameters
    ]


def _still_takes(now, released):
    """An argument may gain a default, and optional ones may follow. `*args, **kwargs` takes the rest."""
    if now and now[-1].startswith("**"):
        now = [word for word in now if not word.startswith("*")]
        released = released[: len(now)]
    kept = len(now) >= len(released) and all(
        new in (old, f"{old}=") for new, old in zip(now, released, strict=False)
    )
    return kept and all(extra.endswith("=") for extra in now[len(released) :])


@pytest.mark.parametrize("package", PACKAGES)
def test_a_released_name_still_imports_and_takes_its_arguments(package):
    lines = [line.split() for line in LIST.read_text().splitlines()]
    own = {name: released for name, *released in lines if name.replace(":", ".").split(".")[0] == package}
    now = {name: arguments(resolve_name(f"dragonbee.{name}")) for name in own}
    assert own
    assert {name: (now[name], own[name]) for name in own if not _still_takes(now[name], own[name])} == {}
