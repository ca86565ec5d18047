"""Raw `input_event` records, as a device gives them and as a file or FIFO holds them."""

import struct

from dragonbee.joystick.events import EV_MAX, KEY_MAX

PORTABLE = struct.Struct("<qqHHi")
"""The 64-bit record of files and FIFOs: seconds, microseconds, type, code and value."""


def are_events(data: bytes) -> bool:
    """Whether this could be a run of records. The last may be cut short."""
    whole = data + bytes(-len(data) % PORTABLE.size)
    return all(
        0 <= seconds < 1 << 32 and 0 <= micros <= 1_000_000 and kind <= EV_MAX and code <= KEY_MAX
        for seconds, micros, kind, code, _ in PORTABLE.iter_unpack(whole)
    )


class Unpacker:
    """Cuts a stream into events, wherever the reads happen to fall."""

    def __init__(self) -> None:
        self._rest = b""

    def take(self, data: bytes) -> list[tuple[int, int, int]]:
        data = self._rest + data
        spare = len(data) % PORTABLE.size
        if spare and not are_events(data) and (len(data) == spare or are_events(data[spare:])):
            # One writer left half a record, and the next began before the FIFO was seen to close.
            data, spare = data[spare:], 0
        whole = len(data) - spare
        self._rest = data[whole:]
        return [record[2:] for record in PORTABLE.iter_unpack(data[:whole])]
