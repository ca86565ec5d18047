"""A player's saved games."""

import os
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from itertools import count
from pathlib import Path
from typing import NamedTuple

from dragonbee.errors import DragonbeeError
from dragonbee.storage.files import MAX_BYTES, OutOfReachError, write_text
from dragonbee.storage.folder import bytes_used, newest_first, prune, remove
from dragonbee.storage.home import Home
from dragonbee.storage.kinds import Game
from dragonbee.storage.locks import locked
from dragonbee.storage.rescue import backup_of, last_good_text, rescue
from dragonbee.storage.savefile import (
    LEFT,
    MAX_SAVE_NAME,
    PLAYING,
    Automatic,
    SavedGame,
    new_id,
    now,
    read_name,
    read_save,
    stem_for,
)
from dragonbee.storage.slot import Slot, lock_for, restate
from dragonbee.text import plain, quoted

RELEASE_SECONDS = 1.0
"""How long `resume` waits for another copy that may be on its way out."""
MAX_PLAYING = 5
"""Unfinished games of one kind that are offered as Continue, one after another."""


class NameTakenError(DragonbeeError):
    """Another save has the name. Ask, then try again with `replace=True`."""


class Listing(NamedTuple):
    games: list[SavedGame]
    """Newest first."""
    problems: list[DragonbeeError]


class SaveStore:
    """`quota` bounds the folder's size in bytes. `repairs=False` promises to change no file by reading."""

    def __init__(self, home: Home, quota: int | None = None, repairs: bool = True) -> None:
        self.folder = home.saves
        self._quota = quota
        self._limit = MAX_BYTES if quota is None else quota // 8
        self._repairs = repairs
        self._notices: dict[str, bool] = {}
        self._cache: dict[Path, tuple[tuple[int, ...], SavedGame]] = {}

    def take_notices(self) -> list[str]:
        """What the player has not yet been told of damaged and unreadable files."""
        fresh = [notice for notice, told in self._notices.items() if not told]
        self._notices = dict.fromkeys(self._notices, True)
        return fresh

    def listing(self) -> Listing:
        listing = Listing([], [])
        for path in newest_first(self.folder):
            try:
                listing.games.append(self._load(path))
            except DragonbeeError as error:
                listing.problems.append(error)
        return listing

    def unfinished(self, kind: str | None = None) -> SavedGame | None:
        """The game to offer as Continue."""
        return next((saved for saved in self._playing(kind) if not saved.game.finished), None)

    def unentered(self) -> Iterator[Slot]:
        """Holds, in turn, each game whose process died between the last move and the hiscores."""
        for saved in self._playing(None):
            if saved.game.finished and (slot := self._hold(saved, 0)):
                try:
                    yield slot
                finally:
                    slot.close()

    def find(self, wanted: str | None = None) -> SavedGame:
        """A save by name or file, or else the latest. It changes no file."""
        path = self._locate(wanted)
        try:
            return read_save(path)
        except DragonbeeError as error:
            if (
                self._is_own(path)
                and not isinstance(error, OutOfReachError)
                and last_good_text(path, read_save)
            ):
                error.cause += ". Run 'dragonbee' and open Saved games to get its last good state back"
            raise

    def begin(self, game: Game) -> Slot:
        """A slot for a new game. Unfinished games of its kind that nobody is playing are left behind."""
        self._leave_behind(game.kind, keep=0)
        return Slot.fresh(
            self.folder, SavedGame(self.folder, "", game, 0.0, None, now(), new_id()), self._limit
        )

    def resume(self, saved: SavedGame, wait: float = RELEASE_SECONDS) -> Slot:
        """Play on from the slot's game, which may be newer than `saved`.

        A named save, an outside file and a game that another copy is playing go on in a copy.
        """
        slot = None if saved.game.finished else self._hold(saved, wait)
        self._leave_behind(saved.game.kind, keep=MAX_PLAYING)
        return slot or Slot.fresh(self.folder, saved, self._limit)

    def save_as(self, slot: Slot, name: str, replace: bool = False) -> SavedGame:
        """Keeps the state last given to `slot.write`. Play goes on in the slot and leaves this as it is."""
        return self._write_named(slot.saved._replace(date=now()), name, replace, None)

    def rename(self, saved: SavedGame, name: str, replace: bool = False) -> SavedGame:
        """An automatic save that is given a name becomes a named one."""
        with self._idle(saved.path):
            current = read_save(saved.path)
            renamed = self._write_named(current, name, replace, saved.path)
            if renamed.path != saved.path:
                remove(saved.path)
        return renamed

    def delete(self, path: Path) -> None:
        with self._idle(path):
            remove(path)

    def _load(self, path: Path) -> SavedGame:
        stamp = _stamp(path)
        if path not in self._cache or self._cache[path][0] != stamp:
            try:
                self._cache[path] = stamp, read_save(path)
            except DragonbeeError as damage:
                if not self._repairs or isinstance(damage, OutOfReachError):
                    raise
                with self._idle(path):
                    self._notices[rescue(path, damage, read_save)] = False
                if not path.exists():
                    raise
                return read_save(path)
        return self._cache[path][1]

    def _playing(self, kind: str | None) -> Iterator[SavedGame]:
        for path in newest_first(self.folder):
            if (
                (automatic := Automatic.of(path))
                and automatic.state == PLAYING
                and kind in (None, automatic.kind)
            ):
                try:
                    yield self._load(path)
                except DragonbeeError as error:
                    if path.exists():
                        self._notices.setdefault(f"{path.name}: {error.cause}.", False)

    def _hold(self, saved: SavedGame, wait: float) -> Slot | None:
        automatic = Automatic.of(saved.path)
        if automatic is None or not self._is_own(saved.path):
            return None
        lock = lock_for(self.folder, automatic)
        with suppress(DragonbeeError):
            if lock.acquire(wait):
                path = automatic.under(self.folder)
                current = self._load(path)
                if automatic.state != PLAYING:
                    current = current._replace(path=restate(path, automatic, PLAYING))
                return Slot(current, automatic._replace(state=PLAYING), lock, self._limit)
        lock.release()
        return None

    def _leave_behind(self, kind: str, keep: int) -> None:
        playing = [path for path in newest_first(self.folder) if path.name.startswith(f"{PLAYING}-{kind}-")]
        for path in playing[keep:]:
            with suppress(DragonbeeError):
                saved, automatic = self._load(path), Automatic.of(path)
                if automatic and not saved.game.finished:
                    with self._idle(path):
                        if saved.summary.touched:
                            restate(path, automatic, LEFT)
                        else:
                            remove(path)
        prune(self.folder, self._quota)
        self._cache = {path: entry for path, entry in self._cache.items() if path.exists()}

    @contextmanager
    def _idle(self, path: Path) -> Iterator[None]:
        """Keeps other copies off a file, and refuses one that is being played."""
        automatic = Automatic.of(path)
        lock = lock_for(self.folder, automatic) if automatic else None
        if lock and not lock.acquire():
            raise OutOfReachError("is being played in another window", path.name)
        try:
            yield
        finally:
            if lock:
                lock.release()

    def _write_named(self, saved: SavedGame, name: str, replace: bool, old: Path | None) -> SavedGame:
        name = plain(name, MAX_SAVE_NAME)
        if not name:
            raise DragonbeeError("a saved game needs a name")
        with locked(self.folder / "names"):
            path = self._named(name)
            if path and path != old and not replace:
                raise NameTakenError(f"there is already a saved game called {quoted(name)}")
            named = saved._replace(name=name, path=path or self._free_path(name))
            if not (path or old):
                self._make_room(2 * len(named.text))
            write_text(named.path, named.text, durable=True)
            with suppress(DragonbeeError):
                write_text(backup_of(named.path), named.text)
            if old:
                with suppress(OSError):
                    os.utime(named.path, ns=(old.stat().st_mtime_ns,) * 2)
        return named

    def _make_room(self, size: int) -> None:
        if self._quota is not None:
            prune(self.folder, self._quota - size)
            if bytes_used(self.folder) + size > self._quota:
                raise DragonbeeError("there is no room for another saved game: delete one first")

    def _free_path(self, name: str) -> Path:
        stem = stem_for(name)
        paths = (self.folder / f"{stem}{f'-{n}' if n > 1 else ''}.toml" for n in count(1))
        return next(path for path in paths if not os.path.lexists(path))

    def _named(self, name: str) -> Path | None:
        named = [path for path in newest_first(self.folder) if not Automatic.of(path)]
        likely = stem_for(name)
        for path in sorted(named, key=lambda path: not path.name.startswith(likely)):
            with suppress(DragonbeeError):
                if read_name(path).casefold() == plain(name).casefold():
                    return path
        return None

    def _locate(self, wanted: str | None) -> Path:
        paths = newest_first(self.folder)
        if wanted is None:
            if not paths:
                raise DragonbeeError("there is no saved game yet", self.folder)
            return paths[0]
        exists = os.path.lexists(wanted)
        if exists and (os.sep in wanted or "." in wanted) and not os.path.isdir(wanted):  # noqa: PTH112
            return Path(wanted)
        stems = (wanted.lower(), wanted.lower().removesuffix(".toml"))
        by_file = (path for path in paths if path.stem.lower() in stems)
        # A damaged save's name cannot be read, so it is known by the file name that it would have.
        by_stem = (path for path in paths if path.stem == stem_for(wanted) and not _is_readable(path))
        if path := self._named(wanted) or next(by_file, None) or next(by_stem, None):
            return path
        if exists:
            return Path(wanted)
        raise DragonbeeError("no such saved game or file ('dragonbee saves' lists them)", wanted or "''")

    def _is_own(self, path: Path) -> bool:
        return path.absolute().parent == self.folder


def _stamp(path: Path) -> tuple[int, ...]:
    try:
        status = path.stat()
    except OSError:
        return ()
    return status.st_mtime_ns, status.st_ctime_ns, status.st_size, status.st_ino


def _is_readable(path: Path) -> bool:
    try:
        read_name(path)
    except DragonbeeError:
        return False
    return True
