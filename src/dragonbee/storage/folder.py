"""The folder of saves as files: what is in it, and keeping it from growing for ever."""

import time
from collections import Counter
from collections.abc import Callable, Collection, Iterator
from contextlib import contextmanager, suppress
from pathlib import Path

from dragonbee.errors import DragonbeeError
from dragonbee.language import tr
from dragonbee.storage.document import read_document
from dragonbee.storage.files import NewerError, OutOfReachError, patiently, writing
from dragonbee.storage.locks import Lock
from dragonbee.storage.order import newest_first
from dragonbee.storage.paths import files_in
from dragonbee.storage.rescue import backup_of
from dragonbee.storage.savefile import FINISHED, LEFT, Automatic

KEPT = {LEFT: 10, FINISHED: 20}
"""How many automatic saves stay, for each kind of game. One that was set aside unasked always does."""

_STALE_SECONDS = 3600


def lock_for(folder: Path, automatic: Automatic) -> Lock:
    return Lock(folder / automatic.id)


def restate(path: Path, automatic: Automatic, state: str) -> Path:
    """Renames an automatic save, and its backup, for another state."""
    target = automatic._replace(state=state).under(path.parent)
    with writing(path):
        patiently(path.replace, target)
    with suppress(OSError):
        patiently(backup_of(path).replace, backup_of(target))
    return target


@contextmanager
def idle(path: Path) -> Iterator[None]:
    """Keeps other copies off a save, and refuses one that is being played."""
    automatic = Automatic.of(path)
    lock = lock_for(path.parent, automatic) if automatic else Lock(path)
    if not lock.acquire():
        raise OutOfReachError(tr("is being played in another window"), path.name)
    try:
        yield
    finally:
        lock.release()


def remove(path: Path) -> None:
    with writing(path):
        patiently(path.unlink, missing_ok=True)
        patiently(backup_of(path).unlink, missing_ok=True)


def prune(folder: Path, kinds: Collection[str], crowded: Callable[[], bool] = lambda: False) -> None:
    """Removes what killed processes left, and old games that are finished or that the player agreed to leave.

    While the folder is `crowded`, more of those go, oldest first.
    """
    seen: Counter[tuple[str, str]] = Counter()
    spare = []
    with suppress(DragonbeeError, OSError):
        for path in newest_first(folder, tuple(KEPT)):
            if (automatic := Automatic.of(path)) and automatic.state in KEPT and automatic.kind in kinds:
                seen[automatic.state, automatic.kind] += 1
                if seen[automatic.state, automatic.kind] > KEPT[automatic.state]:
                    _drop(path)
                else:
                    spare.append(path)
        while spare and crowded():
            _drop(spare.pop())
        _sweep(folder)


def _drop(path: Path) -> None:
    with suppress(OutOfReachError), idle(path):
        if not _is_newer(path):
            remove(path)


def _is_newer(path: Path) -> bool:
    try:
        read_document(path)
    except DragonbeeError as error:
        return isinstance(error, NewerError)
    return False


def _sweep(folder: Path) -> None:
    for path, status in files_in(folder, ".*"):
        if status.st_mtime < time.time() - _STALE_SECONDS:
            orphan = path.suffix == ".bak" and not (folder / path.stem[1:]).exists()
            if orphan or path.suffix == ".tmp":
                path.unlink(missing_ok=True)
            elif path.suffix == ".lock" and (lock := Lock(folder / path.stem[1:])).acquire():
                lock.release()
