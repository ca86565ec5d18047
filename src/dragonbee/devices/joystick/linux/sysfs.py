"""Learns what a device is without opening it, so that a keyboard is never read."""

import os
import struct
from pathlib import Path

from dragonbee.devices.joystick.description import Description, set_bits, usual_axis

SYS = Path("/sys")

_WORD_BITS = struct.calcsize("l") * 8


def describe(node: str) -> Description | None:
    """The device behind a node such as `event3`. Sysfs has no ranges, so the axes have the usual ones."""
    folder = SYS / "class/input" / node / "device"
    try:
        return Description(
            (folder / "name").read_text("utf-8", "replace"),
            _bits(folder / "capabilities/key"),
            {code: usual_axis(code) for code in _bits(folder / "capabilities/abs")},
            _bits(folder / "properties"),
            int((folder / "id/vendor").read_text(), 16),
        )
    except (OSError, ValueError):
        return None


def event_node(path: Path) -> str | None:
    """The event node of the input device at PATH, which may be a link or the older `js0` kind."""
    try:
        number = path.stat().st_rdev
        folder = SYS / f"dev/char/{os.major(number)}:{os.minor(number)}/device"
        return next((node.name for node in folder.glob("event[0-9]*")), None)
    except OSError:
        return None


def _bits(path: Path) -> frozenset[int]:
    """A mask is written as the machine's words, the highest first."""
    words = reversed(path.read_text().split())
    return set_bits(sum(int(word, 16) << index * _WORD_BITS for index, word in enumerate(words)))
