"""Begins, resumes, names and deletes a player's saved games."""

from collections.abc import Iterable, Iterator
from contextlib import suppress
from pathlib import Path

from dragonbee.core.game import Game
from dragonbee.core.kind import Kinds
from dragonbee.core.racing import Rival
from dragonbee.errors import DragonbeeError
from dragonbee.storage.autosave import Autosave
from dragonbee.storage.files import OutOfReachError
from dragonbee.storage.folder import idle, lock_for, prune, remove, restate
from dragonbee.storage.home import Home
from dragonbee.storage.named import rename, write_named
from dragonbee.storage.order import Order
from dragonbee.storage.saved_games import SavedGames
from dragonbee.storage.savefile import (
    ASIDE,
    FINISHED,
    PLAYING,
    Automatic,
    SavedGame,
    new_id,
    now,
)

RELEASE_SECONDS = 1.0
"""How long `resume` waits for another copy that may be on its way out."""
MAX_PLAYING = 5
"""Unfinished games of one kind that are offered as Continue, one after another."""


class SaveStore(SavedGames):
    def __init__(self, home: Home, kinds: Kinds) -> None:
        super().__init__(home, kinds, repairs=True)
        self._order = Order(self.folder)
        self._unwritten: list[Autosave] = []
        """Each game that the disk lacks, oldest first."""

    def keeps_another(self, kind: str, opening: SavedGame | None = None) -> bool:
        """Whether opening a game puts a half-played one out of view, safe on the disk.

        A stage is not out of view, since it is continued whenever it is chosen.
        """
        current = None if self.kinds[kind].records.stages else self.unfinished(kind)
        if current is None or (opening and opening.path.name == current.path.name):
            return False
        return current.summary.touched and self.retry()

    def release(self, autosave: Autosave) -> None:
        """Closes the autosave, or if the disk lacks its last moves, keeps it until `retry` can write it."""
        if autosave.unsaved and autosave.saved.summary.touched:
            self._unwritten.append(autosave)
        else:
            autosave.close()

    @property
    def failure(self) -> DragonbeeError | None:
        """Why a game that was left is still only in memory, if one is."""
        return next((autosave.failure for autosave in self._unwritten), None)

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

    def begin(self, game: Game, trial: bool = False, rival: Rival | None = None) -> Autosave:
        """An autosave for a new game. Unfinished games of its kind that nobody is playing are set aside.

        A `trial` sets none aside.
        """
        if not trial:
            self._set_aside(self.playing(game.kind))
        first = SavedGame(
            self.kinds[game.kind], self.folder, "", game, 0.0, None, now(), new_id(), rival=rival, trial=trial
        )
        return Autosave.fresh(self.folder, first, self._order)

    def resume(self, saved: SavedGame, wait: float = RELEASE_SECONDS) -> Autosave:
        """Play on from the autosave's game, which may be newer than `saved`.

        A named save, an outside file and a game that another copy is playing go on in a copy.
        """
        if saved.game.finished:
            if self.result_waits(saved) and (autosave := self._hold(saved, wait)):
                return autosave
            # Retired from the outset: opening a win again, or someone else's, enters nothing.
            return Autosave.fresh(self.folder, saved, self._order, FINISHED)
        for unwritten in self._unwritten:
            if unwritten.saved.path == saved.path:
                self._unwritten.remove(unwritten)
                return unwritten
        if not saved.by_path and (autosave := self._hold(saved, wait)):
            return autosave
        # The copy takes over from other copies of the same game.
        others = [other for other in self.playing(saved.game.kind) if other.path.name != saved.path.name]
        self._set_aside(o for n, o in enumerate(others, 1) if o.origin == saved.origin or n >= MAX_PLAYING)
        return Autosave.fresh(self.folder, saved, self._order)

    def save_as(self, autosave: Autosave, name: str, replace: bool = False) -> SavedGame:
        """Keeps the state last given to `autosave.write`. Playing on leaves the named save as it is."""
        return write_named(self.folder, autosave.saved._replace(date=now()), name, replace)

    def rename(self, saved: SavedGame, name: str, replace: bool = False) -> SavedGame:
        """An automatic save that is given a name becomes a named one, and stays too if it is in progress."""
        with idle(saved.path):
            return rename(self.folder, self._read(saved.path), name, replace)

    def delete(self, path: Path) -> None:
        with idle(path):
            remove(path)

    def _in_memory(self) -> list[SavedGame]:
        self.retry()
        return [autosave.saved for autosave in reversed(self._unwritten)]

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
        return Autosave(current, automatic._replace(state=PLAYING), lock, self._order)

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
        prune(self.folder, self.kinds)
        self._cache = {path: entry for path, entry in self._cache.items() if path.exists()}
