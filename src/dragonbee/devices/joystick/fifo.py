"""A source that reads raw records from a FIFO, whose writers may come and go."""

import asyncio
import os
from pathlib import Path

from dragonbee.devices.joystick.description import standard_pad
from dragonbee.devices.joystick.events import PORTABLE, Unpacker
from dragonbee.devices.joystick.hub import Hub
from dragonbee.errors import DragonbeeError
from dragonbee.language import tr

_BYTES_A_TURN = 512 * PORTABLE.size


class Fifo:
    """The FIFO is the pad. A writer that closes lets go of what it held, and unplugs nothing."""

    def __init__(self, hub: Hub, path: Path) -> None:
        self._hub = hub
        self._path = path
        self._fd: int | None = None
        self._again: asyncio.Handle | None = None
        # A shell's `<(command)` has one writer, and would read as ready however often it was opened.
        self._has_name = path.resolve().is_fifo() and path.parent != Path("/dev/fd")
        self._open()
        self._pad = hub.connect(standard_pad(path.name), str(path))

    def close(self) -> None:
        if self._again:
            self._again.cancel()
        if self._fd is not None:
            self._hub.loop.remove_reader(self._fd)
            os.close(self._fd)
            self._fd = None

    def _open(self) -> None:
        """A FIFO whose writer has gone reads as ready for ever; a new descriptor waits for the next one."""
        try:
            # The old one closes second, so that a writer never finds the FIFO without a reader.
            fd = os.open(self._path, os.O_RDONLY | os.O_NONBLOCK) if self._path.is_fifo() else None
        except OSError as error:
            raise DragonbeeError(error.strerror or str(error), self._path) from error
        if fd is None:
            raise DragonbeeError(tr("the FIFO has gone"), self._path)
        self.close()
        self._fd, self._unpacker = fd, Unpacker()
        self._hub.loop.add_reader(fd, self._read, fd)

    def _read(self, fd: int) -> None:
        if self._again:
            self._again.cancel()
        try:
            data = os.read(fd, _BYTES_A_TURN)
        except BlockingIOError:
            return
        if data:
            # A writer that came and went during `_open` raises no hang-up, so look for its end.
            self._again = self._hub.loop.call_soon(self._read, fd)
            self._pad.feed(self._unpacker.take(data))
        elif self._has_name:
            self._await_writer()
        else:
            self.close()
            self._pad.end()

    def _await_writer(self) -> None:
        self._pad.release()
        try:
            self._open()
        except DragonbeeError:
            self.close()
            self._pad.disconnect()
