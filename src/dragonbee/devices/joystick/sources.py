"""Chooses the source: what `--joystick PATH` names, or else the system's own controllers.

The code for each system is imported only on that system.
"""

import asyncio
import os
import stat
import sys
from collections.abc import Callable
from pathlib import Path

from dragonbee.devices.joystick.fifo import Fifo
from dragonbee.devices.joystick.hub import Hub, Source
from dragonbee.devices.joystick.recording import Replay, read_recording
from dragonbee.errors import DragonbeeError

Opener = Callable[[Hub], Source]


def check_path(path: str) -> None:
    """Raises DragonbeeError unless PATH can serve as a joystick. A FIFO's writer notices nothing."""
    _opener(path)


async def start(hub: Hub, path: str | None = None) -> None:
    """On return, the pads that are there have arrived. What goes wrong is told to the hub's listener."""
    try:
        opener = await _system_opener() if path is None else _opener(path)
        hub.sources.append(opener(hub))
    except DragonbeeError as problem:
        hub.listener.failed(problem)


async def _system_opener() -> Opener:
    if sys.platform.startswith("linux"):
        from dragonbee.devices.joystick.linux.discovery import Discovery

        return Discovery
    from dragonbee.devices.joystick.sdl import SdlPads, load_sdl

    # Loading SDL takes long enough to hold up the first keys.
    sdl = await asyncio.to_thread(load_sdl)
    return lambda hub: SdlPads(hub, sdl)


def _opener(name: str) -> Opener:
    if not name:
        raise DragonbeeError("the path is empty", "--joystick")
    path = Path(os.path.expanduser(name))  # noqa: PTH111 (Path.expanduser raises for an unknown user)
    try:
        mode = path.stat().st_mode
    except OSError as error:
        raise DragonbeeError(error.strerror or str(error), path) from error
    if stat.S_ISREG(mode):
        recording = read_recording(path)
        return lambda hub: Replay(hub, recording, str(path))
    if stat.S_ISFIFO(mode) and os.name == "posix":
        if not os.access(path, os.R_OK):
            raise DragonbeeError("no permission to read this FIFO; 'chmod +r' gives it", path)
        return lambda hub: Fifo(hub, path)
    if stat.S_ISCHR(mode) and sys.platform.startswith("linux"):
        from dragonbee.devices.joystick.linux.discovery import Discovery, check_device

        check_device(path)
        return lambda hub: Discovery(hub, only=path)
    kind = "a folder" if stat.S_ISDIR(mode) else "not an input device, a FIFO or a recording"
    raise DragonbeeError(f"not a joystick: it is {kind}", path)
