"""A source that plays a recording."""

import asyncio
from bisect import bisect_right

from dragonbee.devices.joystick.hub import Hub
from dragonbee.devices.joystick.recording import Recording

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
