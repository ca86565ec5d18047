"""A folder with a file for each hiscore table, so that a win costs the same however many there are.

Version 1.0 kept every table in one file. The first change copies its tables here, and only then leaves
a marker, so a migration that is cut short is simply done again. The old file is never changed by it,
and is not read once the marker is there.
"""

import os
import re
import zlib
from collections.abc import Callable, Mapping
from contextlib import suppress
from functools import partial
from pathlib import Path
from typing import Generic, NamedTuple, TypeVar

from dragonbee.errors import DragonbeeError
from dragonbee.storage.files import read_bytes, read_text, write_text
from dragonbee.storage.paths import folder_for
from dragonbee.storage.shared_file import Parse, SharedFile

T = TypeVar("T")

_KEY = re.compile(r"[a-z0-9][a-z0-9_-]{0,63}")


class Contents(NamedTuple, Generic[T]):
    """What the files of a `TableFolder` hold."""

    parse: Parse[T]
    text: Callable[[T], str]
    split: Callable[[T], Mapping[str, T]]
    """The old file's tables, by key."""
    merge: Callable[[T, T], T]
    """What the old file has for a table, with the table's own file. It must be safe to repeat."""


class TableFolder(Generic[T]):
    """With `repairs=False`, reading changes no file, and raises for one that is damaged."""

    def __init__(self, old: Path, contents: Contents[T], notices: list[str]) -> None:
        self.folder = folder_for(old)
        self._contents, self._notices = contents, notices
        self._old = SharedFile(old, contents.parse, contents.text, notices, old.name)
        self._files: dict[str, SharedFile[T]] = {}
        self._marker = self.folder / ".migrated"

    def path(self, key: str) -> Path:
        return self.folder / f"{key}.toml"

    def names(self, repairs: bool = True) -> list[str]:
        """The key of every table."""
        found = {*self._unmigrated(repairs)}
        with suppress(OSError):
            found |= {path.stem for path in self.folder.iterdir() if path.suffix == ".toml"}
        return sorted(filter(_KEY.fullmatch, found))

    def read(self, key: str, repairs: bool = True) -> T:
        file, old = self._file(key), self._unmigrated(repairs)
        own = file.read() if repairs else file.peek()
        return self._contents.merge(old[key], own) if key in old else own

    def change(self, key: str, edit: Callable[[T], T], durable: bool = True, always: bool = False) -> T:
        if self._migration_due():
            self._migrate()
        return self._file(key).change(edit, durable, always)

    def _file(self, key: str) -> SharedFile[T]:
        if key not in self._files:
            parse, text, *_ = self._contents
            name = f"{self.folder.name}/{key}.toml"
            self._files[key] = SharedFile(self.path(key), parse, text, self._notices, name)
        return self._files[key]

    def _migration_due(self) -> bool:
        return os.path.lexists(self._old.path) and not os.path.lexists(self._marker)

    def _unmigrated(self, repairs: bool) -> Mapping[str, T]:
        if not self._migration_due() or self._copied_by_1_1():
            return {}
        return self._contents.split(self._old.read() if repairs else self._old.peek())

    def _copied_by_1_1(self) -> bool:
        """It noted a checksum. Copying again would bring back entries that have since dropped out."""
        try:
            return (
                read_text(self.folder / ".copied").strip() == f"{zlib.crc32(read_bytes(self._old.path)):08x}"
            )
        except DragonbeeError:
            return False

    def _migrate(self) -> None:
        with self._old.held():
            for key, old in self._unmigrated(repairs=False).items():
                if _KEY.fullmatch(key):
                    self._file(key).change(partial(self._contents.merge, old))
            if self._migration_due():
                write_text(self._marker, f"The tables of {self._old.path.name} are here.\n", durable=True)
