"""Finds and reads a player's saved games."""

from collections.abc import Callable, Iterator
from contextlib import suppress
from itertools import chain
from pathlib import Path
from typing import NamedTuple

from dragonbee.core.kind import Kinds
from dragonbee.errors import DragonbeeError
from dragonbee.language import labelled, later, tr, with_full_stop
from dragonbee.storage.files import OutOfReachError, read_text, stamp
from dragonbee.storage.folder import idle
from dragonbee.storage.home import Home
from dragonbee.storage.named import locate
from dragonbee.storage.order import heads, newest_first, save_names
from dragonbee.storage.rescue import last_good_text, rescue
from dragonbee.storage.savefile import (
    ASIDE,
    FINISHED,
    LEFT,
    PLAYING,
    Automatic,
    SavedGame,
    read_save,
)


class Problem(NamedTuple):
    path: Path
    error: DragonbeeError


class Listing(NamedTuple):
    games: list[SavedGame]
    """Newest first."""
    problems: list[Problem]


class SavedGames:
    """It changes no file, unless it `repairs` those that are damaged."""

    def __init__(self, home: Home, kinds: Kinds, repairs: bool = False) -> None:
        self.folder, self.kinds = home.saves, kinds
        self._repairs = repairs
        self._notices: dict[str, bool] = {}
        self._cache: dict[Path, tuple[tuple[int, ...], SavedGame]] = {}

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
            if (
                automatic
                and automatic.state == PLAYING
                and automatic.kind in ([kind] if kind else self.kinds)
            ):
                try:
                    yield self._load(path)
                except DragonbeeError as error:
                    if path.exists():
                        self._notices.setdefault(with_full_stop(labelled(path.name, error.cause)), False)

    def unfinished(self, kind: str | None = None) -> SavedGame | None:
        """The unfinished game that was played last."""
        in_memory = (saved for saved in self._in_memory() if kind in (None, saved.game.kind))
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

    def result_waits(self, saved: SavedGame) -> bool:
        own = not saved.name and not saved.by_path and self._is_own(saved.path)
        return own and saved.result_waits and saved.game.finished

    def half_played(self, kind: str, wanted: Callable[[SavedGame], bool], clue: str = "") -> SavedGame | None:
        """The latest unfinished automatic save of such a game, even if it was left or set aside.

        There is no limit on those set aside, so only files that have the `clue` in them are replayed.
        """
        paths = newest_first(self.folder, tuple(f"{state}-{kind}-" for state in (PLAYING, ASIDE, LEFT)))
        for saved in (self.look_at(path.name) for path in paths if _mentions(path, clue)):
            if isinstance(saved, SavedGame) and not saved.name and not saved.game.finished and wanted(saved):
                return saved
        return None

    def win(self, save_id: str) -> SavedGame | None:
        """The finished game behind a hiscore, while it is still kept. Its kind may not be its table's."""
        names = save_names(self.folder)
        own = (Automatic(FINISHED, kind, save_id).under(self.folder).name for kind in self.kinds)
        if not (name := next((each for each in own if each in names), "")):
            name = next((head.name for head in heads(self.folder, names) if head.hiscore == save_id), "")
        saved = self.look_at(name) if name else None
        return saved if isinstance(saved, SavedGame) and saved.game.finished else None

    def by_id(self) -> dict[str, str]:
        """The name of each automatic save and renamed win, by the id that the records know it by."""
        names = {name: Automatic.of(Path(name)) for name in save_names(self.folder)}
        renamed = heads(self.folder, (name for name, automatic in names.items() if not automatic))
        kept = {head.hiscore: head.name for head in renamed if head.hiscore}
        return kept | {automatic.id: name for name, automatic in names.items() if automatic}

    def find(self, wanted: str | None = None) -> SavedGame:
        """A save by name or file, or else the latest. It changes no file."""
        if wanted is None and not newest_first(self.folder) and (notices := self.take_notices()):
            # The only save has just been put aside, and that matters more than that there is none.
            raise DragonbeeError(notices[0])
        path = locate(self.folder, wanted)
        try:
            return self._read(path)._replace(by_path=wanted is not None and path == Path(wanted))
        except OutOfReachError:
            raise
        except DragonbeeError as damage:
            if self._is_own(path) and last_good_text(path, self._read):
                words = later("{cause}. Run 'dragonbee' and open Saved games to get its last good state back")
                damage.cause = tr(words, cause=damage.cause)
            raise

    def _load(self, path: Path) -> SavedGame:
        seen = stamp(path)
        if path not in self._cache or self._cache[path][0] != seen:
            try:
                self._cache[path] = seen, self._read(path)
            except DragonbeeError as damage:
                # A file that changed while it was read has been put right by another copy.
                if not self._repairs or isinstance(damage, OutOfReachError) or stamp(path) != seen:
                    raise
                with suppress(OutOfReachError), idle(path):
                    self._notices[rescue(path, damage, self._read)] = False
                if not path.exists():
                    raise
                return self._read(path)
        return self._cache[path][1]

    def _is_own(self, path: Path) -> bool:
        return path.absolute().parent == self.folder.absolute()

    def _read(self, path: Path) -> SavedGame:
        return read_save(path, self.kinds)

    def _in_memory(self) -> list[SavedGame]:
        """The games that the disk lacks, newest first."""
        return []


def _mentions(path: Path, clue: str) -> bool:
    """A file that cannot be read may yet be repaired, so it might."""
    try:
        return not clue or clue in read_text(path).lower()
    except DragonbeeError:
        return True
