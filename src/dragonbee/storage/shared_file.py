"""A file that several copies of the game add to: a table's hiscores, or its statistics."""

import os
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from pathlib import Path
from typing import Generic, TypeVar

from dragonbee.core.record import Record
from dragonbee.errors import DragonbeeError, blaming
from dragonbee.language import labelled, later, spoken, tr, with_full_stop
from dragonbee.storage.document import UnknownGameError, read_document, with_parts
from dragonbee.storage.files import OutOfReachError, followed, read_text, stamp, write_text
from dragonbee.storage.locks import locked
from dragonbee.storage.rescue import aside_for, backup_of, rescue

T = TypeVar("T")

Parse = Callable[[Record, list[DragonbeeError]], T]
"""Adds to the list for each part that it leaves out. An empty table stands for a file yet to be made."""


class SharedFile(Generic[T]):
    def __init__(
        self, path: Path, parse: Parse[T], text: Callable[[T], str], notices: list[str], name: str
    ) -> None:
        """`name` is what the notices call it."""
        self.path, self._name = path, name
        self._notices = notices
        self._parse = parse
        self._text = text
        self._cache: tuple[object, T] | None = None
        self._faults: list[DragonbeeError] = []
        self._newer: list[Record] = []

    def peek(self) -> T:
        """Reads without changing any file."""
        if not os.path.lexists(self.path):
            self._faults, self._newer = [], []
            return self._empty
        # What is read may hold words, such as the titles of tables.
        seen = stamp(self.path), spoken()
        if self._cache is None or self._cache[0] != seen:
            self._cache = seen, self._read(self.path)
            for fault in self._faults[:1]:
                words = later("{file}: {cause}. The rest of the file is used.")
                self._notices.append(tr(words, file=self._name, cause=fault.cause))
        return self._cache[1]

    def read(self) -> T:
        """Never raises: damage is repaired, and a file out of reach reads as empty, with a notice."""
        with suppress(DragonbeeError):
            return self.peek()
        try:
            with self.held() as contents:
                return contents
        except DragonbeeError as error:
            self._notices.append(with_full_stop(labelled(self._name, error.cause)))
            return self._empty

    @contextmanager
    def held(self) -> Iterator[T]:
        """The file as it now stands, with other copies kept out."""
        # A lock beside a dangling link's target would make the folder that is missing.
        with locked(followed(self.path) if stamp(self.path) else self.path):
            # Two writes within one tick of the file system's clock can leave the same stamp.
            self._cache = None
            yield self._repaired()

    def change(self, edit: Callable[[T], T], durable: bool = True, always: bool = False) -> T:
        """`always` is for an edit that comparing would miss."""
        with self.held() as before:
            self._cache = None
            after = edit(before)
            if always or after != before:
                if self._faults:
                    write_text(aside_for(self.path), read_text(self.path), durable=True)
                text = self._text(after)
                if self._newer:
                    text = with_parts(text, read_document(self.path), self._newer)
                write_text(self.path, text, durable)
                if durable:
                    with suppress(DragonbeeError):
                        write_text(backup_of(self.path), text)
            return after

    @property
    def _empty(self) -> T:
        return self._parse(Record({}), [])

    def _read(self, path: Path) -> T:
        with blaming(path):
            self._faults, self._newer = [], []
            faults: list[DragonbeeError] = []
            contents = self._contents(path, faults)
        self._faults = [fault for fault in faults if not isinstance(fault, UnknownGameError)]
        self._newer = [fault.record for fault in faults if isinstance(fault, UnknownGameError)]
        return contents

    def _contents(self, path: Path, faults: list[DragonbeeError]) -> T:
        return self._parse(read_document(path), faults)

    def _repaired(self) -> T:
        try:
            return self.peek()
        except OutOfReachError:
            raise
        except DragonbeeError as damage:
            # A link must go on leading somewhere.
            blank = self._text(self._empty) if self.path.is_symlink() else None
            self._notices.append(rescue(self.path, damage, self._read, blank))
            return self.peek()
