"""A lock that the system releases when its process dies, however that happens.

`filelock` leaves its file behind on Unix, and every save has a lock, so they would pile up in `saves/`.
"""

import os
import sys
import time
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path

from dragonbee.language import tr
from dragonbee.storage.files import OutOfReachError, patiently, writing

_POLL_SECONDS = 0.01
_PATIENCE_SECONDS = 5.0


class Lock:
    """Guards `target` by a hidden file beside it, which is there only while the lock is held."""

    def __init__(self, target: Path) -> None:
        self._target = target
        self._path = target.with_name(f".{target.name}.lock")
        self._descriptor: int | None = None

    @property
    def held(self) -> bool:
        return self._descriptor is not None

    def acquire(self, wait: float = 0.0) -> bool:
        """False if another holder has not let go after `wait` seconds."""
        deadline = time.monotonic() + wait
        with writing(self._target):
            self._path.parent.mkdir(parents=True, exist_ok=True)
            while not self.held and not self._try():
                if time.monotonic() >= deadline:
                    return False
                time.sleep(_POLL_SECONDS)
        return True

    def release(self) -> None:
        if self._descriptor is not None:
            with suppress(OSError):
                self._path.unlink()
            os.close(self._descriptor)
            self._descriptor = None
            if sys.platform == "win32":
                # There a file can be removed only while nobody has it open.
                with suppress(OSError):
                    self._path.unlink()

    def _try(self) -> bool:
        while True:
            descriptor = patiently(os.open, self._path, os.O_RDWR | os.O_CREAT, 0o666)
            if not _seize(descriptor):
                os.close(descriptor)
                return False
            # The last holder may have removed the file between our opening it and locking it.
            with suppress(FileNotFoundError):
                if os.path.samestat(os.fstat(descriptor), self._path.stat()):
                    self._descriptor = descriptor
                    return True
            os.close(descriptor)


@contextmanager
def locked(target: Path, wait: float = _PATIENCE_SECONDS) -> Iterator[None]:
    """Holds the lock for one reading, changing and writing of a file."""
    lock = Lock(target)
    if not lock.acquire(wait):
        raise OutOfReachError(tr("is in use by another copy of Dragonbee"), target)
    try:
        yield
    finally:
        lock.release()


def _seize(descriptor: int) -> bool:
    try:
        if sys.platform == "win32":
            import msvcrt

            msvcrt.locking(descriptor, msvcrt.LK_NBLCK, 1)
        else:
            import fcntl

            fcntl.flock(descriptor, fcntl.LOCK_EX | fcntl.LOCK_NB)
    except (BlockingIOError, PermissionError):
        return False
    except OSError:
        # Some network folders have no locks. Saving unguarded is better than not saving.
        pass
    return True
