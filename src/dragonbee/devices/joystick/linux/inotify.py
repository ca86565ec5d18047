"""Hears from the kernel when a folder changes, so that nothing has to poll it."""

import asyncio
import ctypes
import os
from collections.abc import Callable
from contextlib import suppress
from pathlib import Path

_IN_ATTRIB, _IN_MOVED_TO, _IN_CREATE, _IN_DELETE = 0x004, 0x080, 0x100, 0x200


class FolderWatch:
    """The folder need not exist: /dev/input comes with the first device and goes with the last."""

    def __init__(self, loop: asyncio.AbstractEventLoop, folder: Path, changed: Callable[[], None]) -> None:
        self._loop = loop
        self._folder = folder
        self._changed = changed
        self._libc = ctypes.CDLL(None, use_errno=True)
        self._fd: int = self._libc.inotify_init1(os.O_NONBLOCK | os.O_CLOEXEC)
        if self._fd < 0:
            raise OSError(ctypes.get_errno(), os.strerror(ctypes.get_errno()))
        self._watch()
        loop.add_reader(self._fd, self._read)

    def close(self) -> None:
        self._loop.remove_reader(self._fd)
        os.close(self._fd)

    def _watch(self) -> None:
        self._libc.inotify_add_watch(self._fd, bytes(self._folder.parent), _IN_CREATE | _IN_MOVED_TO)
        changes = _IN_ATTRIB | _IN_MOVED_TO | _IN_CREATE | _IN_DELETE
        self._libc.inotify_add_watch(self._fd, bytes(self._folder), changes)

    def _read(self) -> None:
        with suppress(BlockingIOError):
            os.read(self._fd, 1 << 16)
        self._watch()
        self._changed()
