"""A file that several copies of the game add to: the hiscores, or the statistics."""

import os
from collections.abc import Callable
from contextlib import suppress
from pathlib import Path
from typing import Generic, TypeVar

from dragonbee.errors import DragonbeeError, blaming
from dragonbee.play.record import Record
from dragonbee.storage.document import read_document
from dragonbee.storage.files import OutOfReachError, stamp, write_text
from dragonbee.storage.locks import locked
from dragonbee.storage.rescue import backup_of, rescue

T = TypeVar("T")


class SharedFile(Generic[T]):
    """`parse` must take an empty table, which stands for a file that is not there yet."""

    def __init__(self, path: Path, parse: Callable[[Record], T], text: Callable[[T], str]) -> None:
        self.path = path
        self.notices: list[str] = []
        self._parse = parse
        self._text = text
        self._cache: tuple[tuple[int, ...], T] | None = None

    def peek(self) -> T:
        """Reads without changing any file."""
        if not os.path.lexists(self.path):
            return self._parse(Record({}))
        seen = stamp(self.path)
        if self._cache is None or self._cache[0] != seen:
            self._cache = seen, self._read(self.path)
        return self._cache[1]

    def read(self) -> T:
        """Never raises: damage is repaired, and a file out of reach reads as empty, with a notice."""
        with suppress(DragonbeeError):
            return self.peek()
        try:
            with locked(self.path):
                return self._repaired()
        except DragonbeeError as error:
            self.notices.append(f"{self.path.name}: {error.cause}.")
            return self._parse(Record({}))

    def change(self, edit: Callable[[T], T], durable: bool = True) -> T:
        """Applies the edit to the file as it now stands, with other copies kept out."""
        with locked(self.path):
            # Two writes within one tick of the file system's clock can leave the same stamp.
            self._cache = None
            before = self._repaired()
            self._cache = None
            after = edit(before)
            if after != before:
                text = self._text(after)
                write_text(self.path, text, durable)
                if durable:
                    with suppress(DragonbeeError):
                        write_text(backup_of(self.path), text)
            return after

    def _read(self, path: Path) -> T:
        with blaming(path):
            return self._parse(read_document(path))

    def _repaired(self) -> T:
        try:
            return self.peek()
        except OutOfReachError:
            raise
        except DragonbeeError as damage:
            self.notices.append(rescue(self.path, damage, self._read))
            return self.peek()
