"""The one language that every source speaks: Linux's input events, by name and as raw records."""

import struct
from typing import NamedTuple


class Event(NamedTuple):
    type: int
    code: int
    value: int


EV_SYN, EV_KEY, EV_ABS, EV_MAX = 0x00, 0x01, 0x03, 0x1F
SYN_REPORT, SYN_DROPPED = 0, 3
KEY_MAX = 0x2FF
RELEASED, AUTOREPEAT = 0, 2

ABS_X, ABS_Y, ABS_Z, ABS_RX, ABS_RZ = 0x00, 0x01, 0x02, 0x03, 0x05
ABS_HAT0X, ABS_HAT0Y = 0x10, 0x11

BTN_TRIGGER, BTN_TRIGGER_HAPPY = 0x120, 0x2C0
BTN_SOUTH, BTN_EAST, BTN_C, BTN_NORTH, BTN_WEST, BTN_Z = range(0x130, 0x136)
BTN_TL, BTN_TR, BTN_TL2, BTN_TR2 = range(0x136, 0x13A)
BTN_SELECT, BTN_START, BTN_MODE, BTN_THUMBL, BTN_THUMBR = range(0x13A, 0x13F)
BTN_DPAD_UP, BTN_DPAD_DOWN, BTN_DPAD_LEFT, BTN_DPAD_RIGHT = range(0x220, 0x224)

REPORT = Event(EV_SYN, SYN_REPORT, 0)


PORTABLE = struct.Struct("<qqHHi")
"""The 64-bit record of files and FIFOs: seconds, microseconds, type, code and value."""


def is_event(kind: int, code: int, value: int) -> bool:
    if kind == EV_SYN:
        return code <= SYN_DROPPED and value in (0, 1)
    return kind <= EV_MAX and code <= KEY_MAX


def _in_step(data: bytes) -> bool:
    """Whether a record begins where this does. The last may be cut short."""
    whole = data + bytes(-len(data) % PORTABLE.size)
    return all(
        0 <= seconds < 1 << 32 and 0 <= micros <= 1_000_000 and is_event(*event)
        for seconds, micros, *event in PORTABLE.iter_unpack(whole)
    )


class Unpacker:
    """Cuts a stream into events, wherever the reads happen to fall."""

    def __init__(self) -> None:
        self._rest = b""

    def take(self, data: bytes) -> list[tuple[int, int, int]]:
        data = self._rest + data
        spare = len(data) % PORTABLE.size
        if spare and not _in_step(data) and (len(data) == spare or _in_step(data[spare:])):
            # One writer left half a record, and the next began before the FIFO was seen to close.
            data, spare = data[spare:], 0
        whole = len(data) - spare
        self._rest = data[whole:]
        return [record[2:] for record in PORTABLE.iter_unpack(data[:whole])]
