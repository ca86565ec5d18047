"""A player's saved games."""

import time
from collections.abc import Iterable, Iterator
from contextlib import suppress
from itertools import chain
from pathlib import Path
from typing import NamedTuple

from dragonbee.errors import DragonbeeError
from dragonbee.storage.autosave import Autosave
from dragonbee.storage.files import MAX_BYTES, OutOfReachError, set_modified, stamp
from dragonbee.storage.folder import idle, lock_for, newest_first, prune, remove, restate
from dragonbee.storage.home import Home
from dragonbee.storage.kinds import Game
from dragonbee.storage.named import NameTakenError as NameTakenError
from dragonbee.storage.named import locate, rename, write_named
from dragonbee.storage.rescue import last_good_text, rescue
from dragonbee.storage.savefile import (
    ASIDE,
    FINISHED,
    PLAYING,
    Automatic,
    SavedGame,
    new_id,
    now,
    read_save,
)

RELEASE_SECONDS = 1.0
"""How long `resume` waits for another copy that may be on its way out."""
MAX_PLAYING = 5
"""Unfinished games of one kind that are offered as Continue, one after another."""


class Problem(NamedTuple):
    path: Path
    error: DragonbeeError


class Listing(NamedTuple):
    games: list[SavedGame]
    """Newest first."""
    problems: list[Problem]


class SaveStore:
    """`quota` bounds the folder's size in bytes. `repairs=False` promises to change no file by reading."""

    def __init__(self, home: Home, quota: int | None = None, repairs: bool = True) -> None:
        self.folder = home.saves
        self._quota = quota
        self._limit = MAX_BYTES if quota is None else quota // 8
        self._repairs = repairs
        self._notices: dict[str, bool] = {}
        self._cache: dict[Path, tuple[tuple[int, ...], SavedGame]] = {}
        self._unwritten: dict[Autosave, int] = {}
        """Each game that the disk lacks, oldest first, with the time at which it was left."""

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
                listing.problems.append(Problem(path, error))
        return listing

    def playing(self, kind: str | None = None) -> Iterator[SavedGame]:
        """The automatic saves that were not left, set aside or retired, newest first."""
        for path in newest_first(self.folder):
            automatic = Automatic.of(path)
            if automatic and automatic.state == PLAYING and kind in (None, automatic.kind):
                try:
                    yield self._load(path)
                except DragonbeeError as error:
                    if path.exists():
                        self._notices.setdefault(f"{path.name}: {error.cause}.", False)

    def unfinished(self, kind: str | None = None) -> SavedGame | None:
        """The game to offer as Continue."""
        self.retry()
        in_memory = (
            autosave.saved for autosave in reversed(self._unwritten) if kind in (None, autosave.game.kind)
        )
        return next(
            (saved for saved in chain(in_memory, self.playing(kind)) if not saved.game.finished), None
        )

    def release(self, autosave: Autosave) -> None:
        """Closes the autosave, or if the disk lacks its last moves, keeps it until `retry` can write it."""
        if autosave.unsaved and autosave.saved.summary.touched:
            self._unwritten[autosave] = time.time_ns()
        else:
            autosave.close()

    def retry(self) -> bool:
        """Writes the games that a full disk kept in memory. True if none is left there."""
        for autosave in list(self._unwritten):
            with suppress(DragonbeeError):
                autosave.write(autosave.game, autosave.seconds, autosave.cursor)
                # Games played since then stay ahead of it as Continue.
                set_modified(autosave.saved.path, self._unwritten.pop(autosave))
                autosave.close()
        return not self._unwritten

    def unentered(self) -> Iterator[Autosave]:
        """Holds, in turn, each game whose process died between the last move and the hiscores."""
        for saved in self.playing():
            if saved.game.finished and (autosave := self._hold(saved, 0)):
                try:
                    yield autosave
                finally:
                    autosave.close()

    def win(self, kind: str, save_id: str) -> SavedGame | None:
        """The finished game behind a hiscore, while it is still kept."""
        path = Automatic(FINISHED, kind, save_id).under(self.folder)
        with suppress(DragonbeeError):
            if Automatic.of(path) and self._is_own(path):
                return self._load(path)
        return None

    def find(self, wanted: str | None = None) -> SavedGame:
        """A save by name or file, or else the latest. It changes no file."""
        if wanted is None and not newest_first(self.folder) and (notices := self.take_notices()):
            # The only save has just been put aside, and that matters more than that there is none.
            raise DragonbeeError(notices[0])
        path = locate(self.folder, wanted)
        try:
            return read_save(path)._replace(by_path=wanted is not None and path == Path(wanted))
        except OutOfReachError:
            raise
        except DragonbeeError as damage:
            if self._is_own(path) and last_good_text(path, read_save):
                damage.cause += ". Run 'dragonbee' and open Saved games to get its last good state back"
            raise

    def begin(self, game: Game) -> Autosave:
        """An autosave for a new game. Unfinished games of its kind that nobody is playing are set aside."""
        self._set_aside(self.playing(game.kind))
        first = SavedGame(self.folder, "", game, 0.0, None, now(), new_id())
        return Autosave.fresh(self.folder, first, self._limit)

    def resume(self, saved: SavedGame, wait: float = RELEASE_SECONDS) -> Autosave:
        """Play on from the autosave's game, which may be newer than `saved`.

        A named save, an outside file and a game that another copy is playing go on in a copy.
        """
        if saved.game.finished:
            # Retired from the outset: opening a win again, or someone else's, enters nothing.
            return Autosave.fresh(self.folder, saved, self._limit, FINISHED)
        for unwritten in self._unwritten:
            if unwritten.saved.path == saved.path:
                del self._unwritten[unwritten]
                return unwritten
        if not saved.by_path and (autosave := self._hold(saved, wait)):
            return autosave
        # The copy takes over from other copies of the same game.
        others = [other for other in self.playing(saved.game.kind) if other.path.name != saved.path.name]
        self._set_aside(o for n, o in enumerate(others, 1) if o.origin == saved.origin or n >= MAX_PLAYING)
        return Autosave.fresh(self.folder, saved, self._limit)

    def save_as(self, autosave: Autosave, name: str, replace: bool = False) -> SavedGame:
        """Keeps the state last given to `autosave.write`. Playing on leaves the named save as it is."""
        return write_named(self.folder, autosave.saved._replace(date=now()), name, replace, self._quota)

    def rename(self, saved: SavedGame, name: str, replace: bool = False) -> SavedGame:
        """An automatic save that is given a name becomes a named one."""
        with idle(saved.path):
            return rename(self.folder, read_save(saved.path), name, replace, self._quota)

    def delete(self, path: Path) -> None:
        with idle(path):
            remove(path)

    def _load(self, path: Path) -> SavedGame:
        seen = stamp(path)
        if path not in self._cache or self._cache[path][0] != seen:
            try:
                self._cache[path] = seen, read_save(path)
            except DragonbeeError as damage:
                # A file that changed while it was read has been put right by another copy.
                if not self._repairs or isinstance(damage, OutOfReachError) or stamp(path) != seen:
                    raise
                with suppress(OutOfReachError), idle(path):
                    self._notices[rescue(path, damage, read_save)] = False
                if not path.exists():
                    raise
                return read_save(path)
        return self._cache[path][1]

    def _hold(self, saved: SavedGame, wait: float) -> Autosave | None:
        automatic = Automatic.of(saved.path)
        if automatic is None or not self._is_own(saved.path):
            return None
        path, lock = automatic.under(self.folder), lock_for(self.folder, automatic)
        # In a read-only folder there is no lock to be had. The autosave asks again when it can write.
        with suppress(OutOfReachError):
            if not lock.acquire(wait):
                return None
        try:
            current = self._load(path)
            if automatic.state != PLAYING:
                current = current._replace(path=restate(path, automatic, PLAYING))
        except DragonbeeError:
            lock.release()
            return None
        return Autosave(current, automatic._replace(state=PLAYING), lock, self._limit)

    def _set_aside(self, games: Iterable[SavedGame]) -> None:
        for saved in games:
            if (automatic := Automatic.of(saved.path)) and not saved.game.finished:
                with suppress(DragonbeeError), idle(saved.path):
                    # Read again under the lock: another copy may have played on before it let go.
                    current = self._load(saved.path)
                    if not current.summary.touched:
                        remove(saved.path)
                    elif not current.game.finished:
                        restate(saved.path, automatic, ASIDE)
        prune(self.folder, self._quota)
        self._cache = {path: entry for path, entry in self._cache.items() if path.exists()}

    def _is_own(self, path: Path) -> bool:
        return path.absolute().parent == self.folder.absolute()
