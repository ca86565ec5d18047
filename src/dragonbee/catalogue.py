"""The kinds of game, and where each one's spec is. No other shared module names a game."""

from functools import cache
from pkgutil import resolve_name
from typing import TYPE_CHECKING

from dragonbee.drawing.themes.sections import Section
from dragonbee.spec import GameSpec

if TYPE_CHECKING:
    from dragonbee.devices.sound.notation import Part

KINDS = {
    "dragon": "dragonbee.dragon.spec:SPEC",
    "moped": "dragonbee.moped.spec:SPEC",
    "run": "dragonbee.moped.run.spec:SPEC",
    "versus": "dragonbee.moped.versus.spec:SPEC",
}


def spec_of(kind: str) -> GameSpec:
    spec: GameSpec = _loaded(KINDS[kind])
    return spec


def specs() -> list[GameSpec]:
    return [spec_of(kind) for kind in KINDS]


def colour_sections() -> list[Section]:
    """What the games add to a theme."""
    return [_loaded(spec.colours) for spec in specs() if spec.colours]


_loaded = cache(resolve_name)


def sound_effects() -> "dict[str, Part]":
    """Every game's short sounds, by name."""
    return {
        name: part
        for game in ("moped", "dragon")
        for name, part in _loaded(f"dragonbee.{game}.sounds:EFFECTS").items()
    }
