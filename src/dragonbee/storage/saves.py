"""A player's saved games."""

from collections.abc import Callable, Iterable, Iterator
from contextlib import suppress
from itertools import chain
from pathlib import Path
from typing import NamedTuple

from dragonbee.core.racing import Rival
from dragonbee.core.records import Game
from dragonbee.errors import DragonbeeError
from dragonbee.storage.autosave import Autosave
from dragonbee.storage.files import MAX_BYTES, OutOfReachError, stamp
from dragonbee.storage.folder import idle, lock_for, prune, remove, restate
from dragonbee.storage.home import Home
from dragonbee.storage.named import NameTakenError as NameTakenError
from dragonbee.storage.named import locate, rename, write_named
from dragonbee.storage.order import Order, heads, newest_first, save_names
from dragonbee.storage.rescue import last_good_text, rescue
from dragonbee.storage.savefile import (
    ASIDE,
    FINISHED,
    LEFT,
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
        self._order = Order(self.folder)
        self._unwritten: list[Autosave] = []
        """Each game that the disk lacks, oldest first."""

    def take_notices(self) -> list[str]:
        """What the player has not yet been told of damaged and unreadable files."""
        fresh = [notice for notice, told in self._notices.items() if not told]
        self._notices = dict.fromkeys(self._notices, True)
        return fresh

    def names(self) -> list[str]:
        """Of every file, newest first. None is replayed."""
        return [head.name for head in heads(self.folder, save_names(self.folder))]

    def look_at(self, name: str) -> SavedGame | Problem:
        try:
            return self._load(self.folder / name)
        except DragonbeeError as error:
            return Problem(self.folder / name, error)

    def listing(self) -> Listing:
        rows = [self.look_at(name) for name in self.names()]
        games = [row for row in rows if isinstance(row, SavedGame)]
        return Listing(games, [row for row in rows if isinstance(row, Problem)])

    def playing(self, kind: str | None = None) -> Iterator[SavedGame]:
        """The automatic saves that were not left, set aside or retired, newest first."""
        for path in newest_first(self.folder, PLAYING):
            automatic = Automatic.of(path)
            if automatic and automatic.state == PLAYING and kind in (None, automatic.kind):
                try:
                    yield self._load(path)
                except DragonbeeError as error:
                    if path.exists():
                        self._notices.setdefault(f"{path.name}: {error.cause}.", False)

    def unfinished(self, kind: str | None = None) -> SavedGame | None:
        """The unfinished game that was played last."""
        self.retry()
        in_memory = (
            autosave.saved for autosave in reversed(self._unwritten) if kind in (None, autosave.game.kind)
        )
        return next(
            (saved for saved in chain(in_memory, self.playing(kind)) if not saved.game.finished), None
        )

    def to_continue(self, kind: str | None = None) -> SavedGame | None:
        """The game to offer as Continue. It is a finished one if its result was never answered."""
        unfinished = self.unfinished(kind)
        prefixes = tuple(f"{state}-{kind or ''}" for state in (PLAYING, FINISHED))
        for head in heads(self.folder, save_names(self.folder, prefixes))[:1]:
            if head.result_waits and (unfinished is None or unfinished.order < head.order):
                last = self.look_at(head.name)
                if isinstance(last, SavedGame) and self.result_waits(last):
                    return last
        return unfinished

    def to_resume(self, wanted: str | None) -> SavedGame:
        """What the `resume` command opens."""
        return self.find(wanted) if wanted else self.to_continue() or self.find(None)

    def keeps_another(self, kind: str, opening: SavedGame | None = None) -> bool:
        """Whether opening a game puts a half-played one out of view, safe on the disk."""
        current = self.unfinished(kind)
        if current is None or (opening and opening.path.name == current.path.name):
            return False
        return current.summary.touched and self.retry()

    def result_waits(self, saved: SavedGame) -> bool:
        own = not saved.name and not saved.by_path and self._is_own(saved.path)
        return own and saved.result_waits and saved.game.finished

    def half_played(self, kind: str, wanted: Callable[[Game], bool]) -> SavedGame | None:
        """The latest unfinished automatic save of such a game, even if it was left or set aside."""
        paths = newest_first(self.folder, tuple(f"{state}-{kind}-" for state in (PLAYING, ASIDE, LEFT)))
        for saved in (self.look_at(path.name) for path in paths):
            if (
                isinstance(saved, SavedGame)
                and not saved.name
                and not saved.game.finished
                and wanted(saved.game)
            ):
                return saved
        return None

    def release(self, autosave: Autosave) -> None:
        """Closes the autosave, or if the disk lacks its last moves, keeps it until `retry` can write it."""
        if autosave.unsaved and autosave.saved.summary.touched:
            self._unwritten.append(autosave)
        else:
            autosave.close()

    def retry(self) -> bool:
        """Writes the games that a full disk kept in memory. True if none is left there."""
        for autosave in list(self._unwritten):
            with suppress(DragonbeeError):
                autosave.write(autosave.game, autosave.seconds, autosave.cursor)
                self._unwritten.remove(autosave)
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
        names = save_names(self.folder)
        if (name := Automatic(FINISHED, kind, save_id).under(self.folder).name) not in names:
            name = next((head.name for head in heads(self.folder, names) if head.hiscore == save_id), "")
        saved = self.look_at(name) if name else None
        return saved if isinstance(saved, SavedGame) and saved.game.finished else None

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

    def begin(self, game: Game, takes_over: bool = True, rival: Rival | None = None) -> Autosave:
        """An autosave for a new game. Unfinished games of its kind that nobody is playing are set aside."""
        if takes_over:
            self._set_aside(self.playing(game.kind))
        first = SavedGame(self.folder, "", game, 0.0, None, now(), new_id(), rival=rival)
        return Autosave.fresh(self.folder, first, self._limit, self._order)

    def resume(self, saved: SavedGame, wait: float = RELEASE_SECONDS) -> Autosave:
        """Play on from the autosave's game, which may be newer than `saved`.

        A named save, an outside file and a game that another copy is playing go on in a copy.
        """
        if saved.game.finished:
            if self.result_waits(saved) and (autosave := self._hold(saved, wait)):
                return autosave
            # Retired from the outset: opening a win again, or someone else's, enters nothing.
            return Autosave.fresh(self.folder, saved, self._limit, self._order, FINISHED)
        for unwritten in self._unwritten:
            if unwritten.saved.path == saved.path:
                self._unwritten.remove(unwritten)
                return unwritten
        if not saved.by_path and (autosave := self._hold(saved, wait)):
            return autosave
        # The copy takes over from other copies of the same game.
        others = [other for other in self.playing(saved.game.kind) if other.path.name != saved.path.name]
        self._set_aside(o for n, o in enumerate(others, 1) if o.origin == saved.origin or n >= MAX_PLAYING)
        return Autosave.fresh(self.folder, saved, self._limit, self._order)

    def save_as(self, autosave: Autosave, name: str, replace: bool = False) -> SavedGame:
        """Keeps the state last given to `autosave.write`. Playing on leaves the named save as it is."""
        return write_named(self.folder, autosave.saved._replace(date=now()), name, replace, self._quota)

    def rename(self, saved: SavedGame, name: str, replace: bool = False) -> SavedGame:
        """An automatic save that is given a name becomes a named one, and stays too if it is in progress."""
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
        return Autosave(current, automatic._replace(state=PLAYING), lock, self._limit, self._order)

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
