"""Real kernel input devices, made through /dev/uinput."""

import fcntl
import os
import struct
from pathlib import Path

from dragonbee.devices.joystick import events as ev
from dragonbee.devices.joystick.description import HAT, STICK, Axis, Description

_UI_DEV_CREATE, _UI_DEV_SETUP, _UI_ABS_SETUP, _UI_GET_SYSNAME = 0x5501, 0x405C5503, 0x401C5504, 0x8040552C
_UI_SET_EVBIT, _UI_SET_KEYBIT, _UI_SET_ABSBIT, _UI_SET_PROPBIT = (
    0x40045564,
    0x40045565,
    0x40045567,
    0x4004556E,
)
_BUS_VIRTUAL = 6

_XY = {ev.ABS_X: STICK, ev.ABS_Y: STICK}
PAD = Description(
    "Proof pad",
    frozenset({ev.BTN_SOUTH, ev.BTN_EAST, ev.BTN_NORTH, ev.BTN_START}),
    {**_XY, ev.ABS_HAT0X: HAT, ev.ABS_HAT0Y: HAT},
)
OLD_STICK = Description("Proof stick", frozenset({ev.BTN_TRIGGER}), dict.fromkeys(_XY, Axis(0, 255)))
KEYBOARD = Description("Proof keyboard", frozenset({*range(1, 100), ev.BTN_SOUTH}), _XY)
TABLET = Description("Proof tablet", frozenset({ev.BTN_SOUTH, 0x14B}), _XY)
SENSOR = Description("Proof sensor", frozenset({ev.BTN_SOUTH}), _XY, frozenset({6}))


class VirtualDevice:
    def __init__(self, device):
        self._fd = fd = os.open("/dev/uinput", os.O_WRONLY)
        for request, bits in (
            (_UI_SET_EVBIT, (ev.EV_KEY, ev.EV_ABS)),
            (_UI_SET_KEYBIT, device.keys),
            (_UI_SET_ABSBIT, device.axes),
            (_UI_SET_PROPBIT, device.properties),
        ):
            for bit in bits:
                fcntl.ioctl(fd, request, bit)
        for code, (low, high) in device.axes.items():
            fcntl.ioctl(
                fd, _UI_ABS_SETUP, struct.pack("H6i", code, (low + high + 1) // 2, low, high, 0, 0, 0)
            )
        fcntl.ioctl(fd, _UI_DEV_SETUP, struct.pack("4H80sI", _BUS_VIRTUAL, 0, 0, 1, device.name.encode(), 0))
        fcntl.ioctl(fd, _UI_DEV_CREATE)
        name = fcntl.ioctl(fd, _UI_GET_SYSNAME, bytes(64)).rstrip(b"\0").decode()
        self._folder = Path("/sys/class/input", name)

    def node(self, kind="event"):
        return Path("/dev/input", next(self._folder.glob(f"{kind}[0-9]*")).name)

    def send(self, events):
        os.write(self._fd, b"".join(struct.pack("llHHi", 0, 0, *event) for event in events))

    def unplug(self):
        os.close(self._fd)
