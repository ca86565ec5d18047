"""A source that finds Linux's joysticks, at the start and whenever one is plugged in."""

import asyncio
import os
from collections.abc import Callable
from contextlib import suppress
from functools import partial
from pathlib import Path

from inotify_simple import INotify, flags

from dragonbee.devices.joystick.description import Description
from dragonbee.devices.joystick.hub import Hub
from dragonbee.devices.joystick.linux import sysfs
from dragonbee.devices.joystick.linux.device import EventDevice, open_device
from dragonbee.errors import DragonbeeError
from dragonbee.language import tr

_ARRIVALS = flags.CREATE | flags.MOVED_TO


class FolderWatch:
    """Hears of changes without polling. /dev/input need not exist: it comes and goes with the devices."""

    def __init__(self, loop: asyncio.AbstractEventLoop, folder: Path, changed: Callable[[], None]) -> None:
        self._loop = loop
        self._folder = folder
        self._changed = changed
        self._inotify = INotify()
        self._watch()
        loop.add_reader(self._inotify, self._read)

    def close(self) -> None:
        self._loop.remove_reader(self._inotify)
        self._inotify.close()

    def _watch(self) -> None:
        with suppress(OSError):
            self._inotify.add_watch(self._folder.parent, _ARRIVALS)
        with suppress(OSError):
            self._inotify.add_watch(self._folder, _ARRIVALS | flags.ATTRIB | flags.DELETE)

    def _read(self) -> None:
        self._inotify.read(timeout=0)
        self._watch()
        self._changed()


INPUT = Path("/dev/input")

SETTLE = 1.0
"""A new node belongs to root until udev has seen it. Only after this long is a refusal believed."""


def survey() -> dict[Path, Description]:
    """Every event device, joystick or not. None is opened."""
    paths = sorted(INPUT.glob("event*"), key=lambda path: (len(path.name), path.name))
    return {path: device for path in paths if (device := sysfs.describe(path.name))}


def check_device(path: Path) -> None:
    node = sysfs.event_node(path)
    device = sysfs.describe(node) if node else None
    if not (node and device):
        raise DragonbeeError("not a joystick: it is not an input device", path)
    if device.objection:
        raise DragonbeeError(device.refusal, path)
    os.close(open_device(INPUT / node, device))


class Discovery:
    def __init__(self, hub: Hub, only: Path | None = None) -> None:
        self._hub = hub
        self._only = only
        self._open: dict[Path, EventDevice] = {}
        self._refused: set[Path] = set()
        self._settling: asyncio.TimerHandle | None = None
        self._watch: FolderWatch | None = None
        try:
            self._watch = FolderWatch(hub.loop, INPUT, self._changed)
        except OSError as error:
            cause = tr(
                "joysticks plugged in later will not be noticed (inotify: {cause})", cause=error.strerror
            )
            hub.listener.failed(DragonbeeError(cause, INPUT))
        self._scan(settled=True)

    def close(self) -> None:
        if self._settling:
            self._settling.cancel()
        if self._watch:
            self._watch.close()
        while self._open:
            self._open.popitem()[1].close()

    def _changed(self) -> None:
        self._scan(settled=False)
        if self._settling:
            self._settling.cancel()
        self._settling = self._hub.loop.call_later(SETTLE, self._scan, True)

    def _unplugged(self, path: Path) -> None:
        del self._open[path]
        # Another device may have taken the node already.
        self._changed()

    def _scan(self, settled: bool) -> None:
        found = {path: device for path, device in survey().items() if not device.objection}
        if self._only:
            node = sysfs.event_node(self._only)
            found = {path: device for path, device in found.items() if path.name == node}
        self._refused &= found.keys()
        for path, device in found.items():
            if path in self._open:
                continue
            try:
                self._open[path] = EventDevice(self._hub, path, device, partial(self._unplugged, path))
            except DragonbeeError as problem:
                if settled and path not in self._refused:
                    self._refused.add(path)
                    self._hub.listener.failed(problem)
