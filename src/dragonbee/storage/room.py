"""The limits on what visitors store. Every write that makes a file take more of the disk is weighed here."""

import time
from collections.abc import Collection
from contextlib import suppress
from pathlib import Path

from dragonbee.errors import DragonbeeError
from dragonbee.language import tr
from dragonbee.storage.files import OutOfReachError, read_text, write_text
from dragonbee.storage.folder import prune
from dragonbee.storage.home import Home
from dragonbee.storage.locks import locked
from dragonbee.storage.paths import bytes_used
from dragonbee.storage.savefile import Automatic

QUOTA = 4 * 1024 * 1024
"""Bytes for each visitor."""

_SHARE_FOR_KEEPSAKES = 0.9
_SECONDS_BETWEEN_WEIGHINGS = 3600
_SECONDS_BETWEEN_WEIGHINGS_WHEN_FULL = 60


class Ceiling:
    """For all visitors together. Their processes add to one count, since there may be thousands of files."""

    def __init__(self, folder: Path, megabytes: float) -> None:
        self._folder, self._bytes = folder, megabytes * 1024 * 1024
        self._count = folder / ".weight"

    def is_reached(self) -> bool:
        try:
            return not self._add(1)
        except DragonbeeError:
            return True

    def claim(self, path: Path, growth: int) -> None:
        if path != self._count and not self._add(growth):
            raise OutOfReachError(tr("the server has no room left"), path)

    def _add(self, growth: int) -> bool:
        """False if it does not fit."""
        with locked(self._count):
            weight, weighed_at = self._weight(growth)
            fits = weight + growth <= self._bytes
            write_text(self._count, f"{weight + growth * fits} {weighed_at}\n")
        return fits

    def _weight(self, growth: int) -> tuple[int, int]:
        """And when it was last weighed. The count misses deletions, so it is checked before it refuses."""
        now = int(time.time())
        with suppress(DragonbeeError, ValueError):
            weight, weighed_at = map(int, read_text(self._count).split())
            full = weight + growth > self._bytes
            lasts = _SECONDS_BETWEEN_WEIGHINGS_WHEN_FULL if full else _SECONDS_BETWEEN_WEIGHINGS
            if 0 <= now - weighed_at < lasts:
                return weight, weighed_at
        return bytes_used(self._folder), now


class Room:
    """One visitor's. Only games that are finished, or that they agreed to leave, make way."""

    def __init__(self, home: Home, kinds: Collection[str], ceiling: Ceiling) -> None:
        self._home, self._kinds, self._ceiling = home, kinds, ceiling

    def claim(self, path: Path, growth: int) -> None:
        home, folder = self._home, self._home.saves.parent
        if path.is_relative_to(folder):
            # Named saves, layouts and backups leave some room for play.
            keepsake = path.parent in (home.saves, home.layouts) and not Automatic.of(path)
            limit = QUOTA * (_SHARE_FOR_KEEPSAKES if keepsake else 1) - growth
            if bytes_used(folder) > limit:
                if path.suffix != ".bak":
                    prune(home.saves, self._kinds, lambda: bytes_used(folder) > limit)
                if bytes_used(folder) > limit:
                    raise OutOfReachError(tr("no room left; delete a saved game or a layout"), path)
        self._ceiling.claim(path, growth)
