"""Raw `input_event` records, as a device gives them and as a file or FIFO holds them."""

import struct

from dragonbee.devices.joystick.events import EV_MAX, EV_SYN, KEY_MAX, SYN_DROPPED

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
