"""Where every source's pads meet, on the asyncio loop, and are heard by one listener."""

import asyncio
from collections.abc import Iterable
from itertools import count
from typing import Protocol

from dragonbee.devices.joystick.buttons import Remapping, remapping_faults
from dragonbee.devices.joystick.description import Description
from dragonbee.devices.joystick.translator import Gesture, Translator
from dragonbee.errors import DragonbeeError


class UnsupportedError(DragonbeeError):
    """No joystick can be read on this system, which is news only to a player who asks."""


class Listener(Protocol):
    def acted(self, pad: "Pad", gesture: Gesture) -> None: ...

    def arrived(self, pad: "Pad") -> None: ...

    def left(self, pad: "Pad") -> None: ...

    def ended(self, pad: "Pad") -> None:
        """A recording has played to its end. Nothing was unplugged."""

    def failed(self, problem: DragonbeeError) -> None: ...


class Source(Protocol):
    """Whatever connects pads to a hub and feeds them, from when it is made until it is closed."""

    def close(self) -> None: ...


class Pad:
    """One connected controller. Its source feeds it; it sets a timer only while something is held."""

    def __init__(self, hub: "Hub", number: int, device: Description, origin: str) -> None:
        self.number = number
        self.name = device.label
        self.origin = origin
        self.translator = Translator(device, hub.remapping)
        self._hub = hub
        self._timer: asyncio.TimerHandle | None = None

    @property
    def connected(self) -> bool:
        return self._hub.pads.get(self.number) is self

    def feed(self, events: Iterable[tuple[int, int, int]], at: float | None = None) -> None:
        """`at` is for a recording: the time on the loop's clock at which the events were due."""
        if not self.connected:
            return
        if at is None:
            at = self._hub.loop.time()
        else:
            self._report(self.translator.tick(at))
        self._report(self.translator.feed(events, at))

    def release(self) -> None:
        self.translator.release()
        self._report([])

    def end(self) -> None:
        self.release()
        self._hub.listener.ended(self)

    def disconnect(self) -> None:
        if self.connected:
            self.release()
            del self._hub.pads[self.number]
            self._hub.listener.left(self)

    def _tick(self, due: float) -> None:
        self._timer = None
        # A loop may run a timer early by the resolution of its clock.
        self._report(self.translator.tick(max(due, self._hub.loop.time())))

    def _report(self, gestures: list[Gesture]) -> None:
        due = self.translator.due
        if self._timer and self._timer.when() != due:
            self._timer.cancel()
            self._timer = None
        if due is not None and not self._timer:
            self._timer = self._hub.loop.call_at(due, self._tick, due)
        for gesture in gestures:
            self._hub.listener.acted(self, gesture)


class Hub:
    def __init__(self, listener: Listener) -> None:
        self.listener = listener
        self.loop = asyncio.get_running_loop()
        self.pads: dict[int, Pad] = {}
        self.remapping: Remapping = {}
        self.sources: list[Source] = []

    def connect(self, device: Description, origin: str = "") -> Pad:
        """A pad takes the lowest free number, so one that is plugged in again goes back to its player."""
        number = next(number for number in count() if number not in self.pads)
        pad = self.pads[number] = Pad(self, number, device, origin)
        self.listener.arrived(pad)
        return pad

    def remap(self, remapping: Remapping) -> None:
        if remapping == self.remapping:
            return
        self.remapping = remapping
        for pad in self.pads.values():
            pad.translator.remap(remapping)
        if fault := next(remapping_faults(remapping), None):
            self.listener.failed(DragonbeeError(fault, "settings.toml"))

    def close(self) -> None:
        """Stops every source. The listener hears nothing of it."""
        for pad in self.pads.values():
            pad.release()
        self.pads.clear()
        while self.sources:
            self.sources.pop().close()
