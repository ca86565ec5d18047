"""Gathers the games' short sounds. Each has them as `EFFECTS`, in a `sounds.py` beside its spec."""

from importlib import import_module
from importlib.util import find_spec

from dragonbee.catalogue import KINDS
from dragonbee.devices.sound.notation import Part


def effects() -> dict[str, Part]:
    """All of them by name. A name that two games use belongs to the first in the catalogue."""
    found: dict[str, Part] = {}
    for spec in KINDS.values():
        package = spec.partition(":")[0].rpartition(".")[0]
        if package and find_spec(f"{package}.sounds"):
            for name, part in import_module(f"{package}.sounds").EFFECTS.items():
                found.setdefault(name, part)
    return found
