"""Reads and plays a file of input: an evemu recording, or raw records."""

import asyncio
from bisect import bisect_right
from pathlib import Path
from typing import NamedTuple

from dragonbee.devices.joystick import events as ev
from dragonbee.devices.joystick.description import Axis, Description, set_bits, standard_pad, usual_axis
from dragonbee.devices.joystick.events import PORTABLE, Unpacker, is_event
from dragonbee.devices.joystick.hub import Hub
from dragonbee.errors import DragonbeeError, blaming
from dragonbee.storage.files import decode, read_bytes
from dragonbee.text import quoted

MAX_BYTES = 16 * 1024 * 1024

_NOT_A_RECORDING = "not a joystick: expected a device, a FIFO, raw input events or an evemu recording"
_EVEMU_TAGS = frozenset("NIPBALSE")


class Recording(NamedTuple):
    device: Description
    events: list[tuple[int, int, int]]
    times: list[float] | None
    """For each event, the seconds from the start. Raw records are not paced, and have none."""


def read_recording(path: Path) -> Recording:
    with blaming(path):
        data = read_bytes(path, MAX_BYTES)
        if not data:
            raise DragonbeeError("not a joystick: the file is empty")
        opening = Unpacker().take(data[: PORTABLE.size * 16])
        if opening and all(is_event(*event) for event in opening):
            return _raw_recording(data, standard_pad(path.name))
        try:
            text = decode(data)
        except DragonbeeError:
            raise DragonbeeError(_NOT_A_RECORDING) from None
        recording = parse_evemu(text, path.name)
        if recording.device.objection:
            raise DragonbeeError(recording.device.refusal)
        return recording


def _raw_recording(data: bytes, pad: Description) -> Recording:
    events = Unpacker().take(data)
    controls = {ev.EV_KEY: pad.keys, ev.EV_ABS: pad.axes.keys()}
    if not any(code in controls.get(kind, ()) for kind, code, _ in events):
        raise DragonbeeError("not a joystick: none of its events is a stick's, a d-pad's or a button's")
    return Recording(pad, events, None)


def parse_evemu(text: str, name: str) -> Recording:
    """`name` serves if the recording gives none. Events with no description are a standard pad's."""
    reader = _EvemuReader(name)
    lines = text.split("\n")
    for number, line in enumerate(map(str.strip, lines), 1):
        if not line or line.startswith("#"):
            continue
        tag, colon, rest = line.partition(":")
        try:
            if not colon or tag.upper() not in _EVEMU_TAGS:
                raise ValueError
            reader.read(tag.upper(), rest)
        except (ValueError, OverflowError):
            if not (reader.events or reader.masks or reader.named):
                raise DragonbeeError(_NOT_A_RECORDING) from None
            # Stopping a recorder can cut its last line short.
            if number < len(lines):
                raise DragonbeeError(f"line {number} is not evemu: {quoted(line)}") from None
    if not (reader.events or reader.masks):
        raise DragonbeeError(_NOT_A_RECORDING)
    return Recording(reader.device(), reader.events, reader.times)


class _EvemuReader:
    _PROPERTIES = -1
    # evemu-record counts from its own start, but older versions stamp events with the date.
    _LONGEST_LEAD_IN = 60.0

    def __init__(self, name: str) -> None:
        self.events: list[tuple[int, int, int]] = []
        self.times: list[float] = []
        self.masks: dict[int, bytearray] = {}
        self.named = False
        self._name = name
        self._vendor = 0
        self._ranges: dict[int, Axis] = {}
        self._start = 0.0

    def read(self, tag: str, rest: str) -> None:
        fields = rest.partition("#")[0].split()
        if tag == "E":
            self._read_event(*_first(4, fields))
        elif tag == "N":
            self._name, self.named = rest, True
        elif tag == "I":
            self._vendor = int(_first(2, fields)[1], 16)
        elif tag == "A":
            code, low, high = _first(3, fields)
            self._ranges[int(code, 16)] = Axis(_value(low), _value(high))
        elif tag in "PB":
            kind = self._PROPERTIES if tag == "P" else int(_first(1, fields)[0], 16)
            octets = fields if tag == "P" else fields[1:]
            self.masks.setdefault(kind, bytearray()).extend(int(octet, 16) for octet in octets)

    def device(self) -> Description:
        if ev.EV_KEY not in self.masks:
            pad = standard_pad(self._name)
            return pad._replace(axes={**pad.axes, **self._ranges})
        axes = {code: usual_axis(code) for code in self._bits(ev.EV_ABS)} | self._ranges
        return Description(
            self._name, self._bits(ev.EV_KEY), axes, self._bits(self._PROPERTIES), self._vendor
        )

    def _bits(self, kind: int) -> frozenset[int]:
        return set_bits(int.from_bytes(self.masks.get(kind, b"")[: ev.KEY_MAX // 8 + 1], "little"))

    def _read_event(self, stamp: str, kind: str, code: str, value: str) -> None:
        seconds = float(stamp)
        event = (int(kind, 16), int(code, 16), _value(value))
        if not 0 <= seconds < 1 << 32:
            raise ValueError
        if not self.times and seconds > self._LONGEST_LEAD_IN:
            self._start = seconds
        elif self.times and seconds - self._start < self.times[-1]:
            # Time has gone back, as where two recordings were joined: carry on from here.
            self._start = seconds - self.times[-1]
        self.times.append(seconds - self._start)
        self.events.append(event)


def _first(count: int, fields: list[str]) -> list[str]:
    if len(fields) < count:
        raise ValueError
    return fields[:count]


def _value(text: str) -> int:
    """The kernel's values and ranges have 32 bits."""
    if abs(value := int(text)) > 1 << 31:
        raise ValueError
    return value


_EVENTS_A_TURN = 512
"""How many events to play before the screen and the keyboard have their turn."""


class Replay:
    def __init__(self, hub: Hub, recording: Recording, origin: str) -> None:
        self._loop = hub.loop
        self._recording = recording
        self._pad = hub.connect(recording.device, origin)
        self._played = 0
        self._start = self._loop.time()
        self._next: asyncio.Handle = self._loop.call_soon(self._play)

    def close(self) -> None:
        self._next.cancel()

    def _play(self) -> None:
        _, events, times = self._recording
        stop = min(len(events), self._played + _EVENTS_A_TURN)
        if times is None:
            self._pad.feed(events[self._played : stop])
            self._played = stop
        # Events keep their own times, so a busy machine plays the same game as an idle one.
        while times and self._played < stop and self._start + times[self._played] <= self._loop.time():
            first, self._played = self._played, bisect_right(times, times[self._played], self._played, stop)
            self._pad.feed(events[first : self._played], at=self._start + times[first])
        if self._played == len(events):
            self._pad.end()
        else:
            self._next = self._loop.call_at(self._start + (times[self._played] if times else 0), self._play)
