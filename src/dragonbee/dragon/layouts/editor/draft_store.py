"""The files of drafts. Each open editor holds one of its own, so none writes over another."""

import os
from contextlib import suppress
from dataclasses import replace
from itertools import count
from pathlib import Path

from dragonbee.dragon.layouts.editor.draft import Draft, read_draft, write_draft
from dragonbee.dragon.layouts.library import name_key
from dragonbee.errors import DragonbeeError
from dragonbee.storage.files import OutOfReachError, stamp
from dragonbee.storage.home import Home
from dragonbee.storage.locks import Lock, locked
from dragonbee.storage.paths import files_in
from dragonbee.storage.rescue import rescue


def draft_file(home: Home, number: int = 1) -> Path:
    return home.layouts.with_name(f"layout-draft{f'-{number}' if number > 1 else ''}.toml")


class DraftStore:
    def __init__(self, home: Home) -> None:
        self.troubles: list[str] = []
        """What the player should be told of files that could not be read."""
        self._home = home
        self._found: tuple[int, ...] = ()
        self._turn_to(self._unused())

    def unheld(self) -> dict[Path, Draft]:
        """The drafts that no editor holds, newest first."""
        drafts = {}
        for path in _draft_files(self._home):
            # In a read-only folder there is no lock to be had, and `keep` asks again.
            with suppress(OutOfReachError):
                if not (lock := Lock(path)).acquire():
                    continue
                lock.release()
            if draft := self._read(path):
                drafts[path] = draft
        return drafts

    def take_latest(self) -> Draft:
        """Work that is not saved as a layout comes first."""
        unheld = self.unheld()
        if unheld:
            return self.take(max(unheld, key=lambda path: unheld[path].unsaved))
        self._turn_to(self._unused())
        return Draft()

    def take(self, path: Path) -> Draft:
        """Leaves the draft in hand where it lies."""
        self.let_go()
        self._turn_to(path)
        with suppress(OutOfReachError):
            self._lock.acquire()
        return self._read(path) or Draft()

    def keep(self, draft: Draft) -> None:
        while not self._lock.held and not (self._lock.acquire() and stamp(self.path) == self._found):
            # Another editor has it, or has had it since.
            self.let_go()
            self._turn_to(self._unused(self.path))
        write_draft(self.path, draft)
        self._found = stamp(self.path)

    def let_go(self) -> None:
        self._lock.release()

    def _turn_to(self, path: Path) -> None:
        self.path, self._lock, self._found = path, Lock(path), stamp(path)

    def _unused(self, tried: Path | None = None) -> Path:
        paths = (draft_file(self._home, number) for number in count(1))
        if tried:
            # Two editors that begin at once both try the same name.
            paths = (path for path in paths if (len(path.name), path.name) > (len(tried.name), tried.name))
        return next(path for path in paths if not os.path.lexists(path))

    def _read(self, path: Path) -> Draft | None:
        try:
            return read_draft(path)
        except DragonbeeError as error:
            words = str(error)
            if not isinstance(error, OutOfReachError):
                with suppress(DragonbeeError):
                    words = rescue(path, error, read_draft)
            self.troubles.append(words)
            return None


def rename_drafts(home: Home, old: str, new: str) -> None:
    """For a layout that has been renamed. A draft that an editor holds keeps its name."""
    for path in _draft_files(home):
        with suppress(DragonbeeError), locked(path, wait=0):
            if name_key((draft := read_draft(path)).name) == name_key(old):
                write_draft(path, replace(draft, name=new))


def _draft_files(home: Home) -> list[Path]:
    found = files_in(home.layouts.parent, "layout-draft*.toml")
    return [path for path, status in sorted(found, key=lambda file: -file[1].st_mtime_ns)]
