"""One open event device."""

import fcntl
import os
import struct
from collections.abc import Callable
from pathlib import Path

from dragonbee.devices.joystick import events as ev
from dragonbee.devices.joystick.description import Axis, Description, set_bits
from dragonbee.devices.joystick.hub import Hub
from dragonbee.errors import DragonbeeError
from dragonbee.language import tr

_RECORD = struct.Struct("llHHi")
_ABSINFO = struct.Struct("6i")
_EVENTS_A_TURN = 512
_EVIOCGKEY, _EVIOCGABS = 0x18, 0x40


def open_device(path: Path, device: Description) -> int:
    try:
        return os.open(path, os.O_RDONLY | os.O_NONBLOCK)
    except PermissionError as error:
        cause = tr(
            "no permission to read '{joystick}': run '{command}' and log in again",
            joystick=device.label,
            command="sudo usermod -aG input $USER",
        )
        raise DragonbeeError(cause, path) from error
    except OSError as error:
        raise DragonbeeError(
            tr("cannot open '{joystick}': {cause}", joystick=device.label, cause=error.strerror), path
        ) from error


def query(fd: int, request: int, size: int) -> bytes:
    """One of evdev's ioctls that read."""
    return fcntl.ioctl(fd, 2 << 30 | size << 16 | ord("E") << 8 | request, bytes(size))


class EventDevice:
    def __init__(self, hub: Hub, path: Path, device: Description, unplugged: Callable[[], None]) -> None:
        self._loop = hub.loop
        self._unplugged = unplugged
        self._fd = open_device(path, device)
        try:
            self._device = device._replace(axes={code: Axis(*self._axis(code)[1:3]) for code in device.axes})
        except OSError as error:
            os.close(self._fd)
            raise DragonbeeError(
                tr("cannot read '{joystick}': {cause}", joystick=device.label, cause=error.strerror), path
            ) from error
        self._dropping = self._stale = False
        self._loop.add_reader(self._fd, self._read)
        self._pad = hub.connect(self._device, str(path))

    def close(self) -> None:
        self._loop.remove_reader(self._fd)
        os.close(self._fd)

    def _read(self) -> None:
        try:
            events = self._next_events()
        except BlockingIOError:
            return
        except OSError:
            self.close()
            self._pad.disconnect()
            self._unplugged()
        else:
            self._pad.feed(events)

    def _next_events(self) -> list[tuple[int, int, int]]:
        """Where the kernel dropped events, the device's present state takes their place."""
        data = os.read(self._fd, _EVENTS_A_TURN * _RECORD.size)
        if not data:
            raise OSError("the device has gone")
        events = []
        for _, _, kind, code, value in _RECORD.iter_unpack(data):
            if (kind, code) == (ev.EV_SYN, ev.SYN_DROPPED):
                self._dropping = self._stale = True
            elif self._dropping:
                self._dropping = (kind, code) != (ev.EV_SYN, ev.SYN_REPORT)
            else:
                events.append((kind, code, value))
        if self._stale:
            events += self._state()
            # While older events still wait, they may undo the answer: ask again after them.
            self._stale = len(data) == _EVENTS_A_TURN * _RECORD.size
        return events

    def _state(self) -> list[tuple[int, int, int]]:
        down = set_bits(int.from_bytes(query(self._fd, _EVIOCGKEY, ev.KEY_MAX // 8 + 1), "little"))
        axes = [(ev.EV_ABS, code, self._axis(code)[0]) for code in self._device.axes]
        return [*axes, *((ev.EV_KEY, code, int(code in down)) for code in self._device.keys), ev.REPORT]

    def _axis(self, code: int) -> tuple[int, ...]:
        """Its value, minimum and maximum, and three figures more."""
        return _ABSINFO.unpack(query(self._fd, _EVIOCGABS + code, _ABSINFO.size))
