"""Events to write, and a listener that remembers what it heard."""

import asyncio
import os
import time

from dragonbee.devices.joystick import events as ev
from dragonbee.devices.joystick.events import PORTABLE
from dragonbee.ui.shell.guards import QUIET_SECONDS
from tests.support.terminal import PATIENCE

_HATS = {
    "left": (ev.ABS_HAT0X, -1),
    "right": (ev.ABS_HAT0X, 1),
    "up": (ev.ABS_HAT0Y, -1),
    "down": (ev.ABS_HAT0Y, 1),
}
_BUTTONS = {"fire": ev.BTN_SOUTH, "menu": ev.BTN_START, "east": ev.BTN_EAST, "help": ev.BTN_NORTH}


def axis(code, value):
    return [(ev.EV_ABS, code, value), ev.REPORT]


def key(code, value):
    return [(ev.EV_KEY, code, value), ev.REPORT]


def click(code):
    return key(code, 1) + key(code, 0)


def taps(*actions):
    """A standard pad's events for these actions, each pressed and let go."""
    events = []
    for action in actions:
        if action in _HATS:
            code, value = _HATS[action]
            events += axis(code, value) + axis(code, 0)
        else:
            events += click(_BUTTONS[action])
    return events


def raw(events, seconds=0):
    return b"".join(PORTABLE.pack(seconds, 0, *event) for event in events)


def make_fifo(folder):
    os.mkfifo(folder / "pad")
    return folder / "pad"


async def until(condition):
    deadline = time.monotonic() + PATIENCE
    while not condition():
        assert time.monotonic() < deadline, "the condition never held"
        await asyncio.sleep(0.002)


def stop_playing(terminal):
    """Keeps still for as long as a dialog that has just come by itself waits for."""
    quiet = time.monotonic() + QUIET_SECONDS
    terminal.wait_until(lambda: time.monotonic() > quiet)


class Heard:
    def __init__(self):
        self.gestures = []
        self.news = []
        self.problems = []

    @property
    def actions(self):
        """Without repeats, which a slow machine may add to any press."""
        return [gesture.action for _, gesture in self.gestures if not gesture.repeat]

    def acted(self, pad, gesture):
        self.gestures.append((pad.number, gesture))

    def arrived(self, pad):
        self.news.append(("arrived", pad.number, pad.name))

    def left(self, pad):
        self.news.append(("left", pad.number, pad.name))

    def ended(self, pad):
        self.news.append(("ended", pad.number, pad.name))

    def failed(self, problem):
        self.problems.append(str(problem))
