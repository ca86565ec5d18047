"""The automatic save of the game that this process is playing."""

import threading
from contextlib import suppress
from pathlib import Path

from dragonbee.core.game import Game
from dragonbee.errors import DragonbeeError
from dragonbee.storage.files import stamp, sync, write_text
from dragonbee.storage.folder import lock_for, restate
from dragonbee.storage.locks import Lock
from dragonbee.storage.order import Order
from dragonbee.storage.rescue import backup_of
from dragonbee.storage.savefile import FINISHED, LEFT, MAX_STINT, PLAYING, Automatic, SavedGame, new_id, now

CHECKPOINT_SECONDS = 2.0


class Autosave:
    """Made by `SaveStore.begin` and `SaveStore.resume`. No other process writes to it until `close`.

    `write` hands the file to the system, which is enough to outlast a kill. A moment later a thread
    waits for the disk and keeps a backup, which outlasts a power cut and damage to the file.
    """

    def __init__(self, saved: SavedGame, automatic: Automatic, lock: Lock, order: Order) -> None:
        self.saved = saved
        """The latest state given, whether or not it could be written."""
        self.failure: DragonbeeError | None = None
        """Why the last write failed, if it did."""
        self.opened = now()
        """When this process took the game up."""
        self._automatic = automatic
        self._lock = lock
        self._order = order
        self._moves: object = None
        self._found = stamp(saved.path)
        self._closed = False
        self._unsynced: list[str] = []
        self._timer: threading.Timer | None = None
        self._syncing = threading.RLock()

    @classmethod
    def fresh(cls, folder: Path, like: SavedGame, order: Order, state: str = PLAYING) -> "Autosave":
        """One with a new file, which appears at the first write."""
        automatic = Automatic(state, like.game.kind, new_id())
        saved = like._replace(path=automatic.under(folder), name="", hiscore="", winner="")
        return cls(saved, automatic, lock_for(folder, automatic), order)

    @property
    def id(self) -> str:
        return self._automatic.id

    @property
    def game(self) -> Game:
        return self.saved.game

    @property
    def seconds(self) -> float:
        return self.saved.seconds

    @property
    def cursor(self) -> int | None:
        return self.saved.cursor

    @property
    def unsaved(self) -> bool:
        return self.failure is not None

    @property
    def retired(self) -> bool:
        """The game is over, and the hiscores have had their turn."""
        return self._automatic.state == FINISHED

    def write(self, game: Game, seconds: float, cursor: int | None = None) -> None:
        """If this raises, the old file is whole, and a later write may well work."""
        if self._closed:
            return
        if self.game.finished and not game.finished:
            # The win keeps its file, to be entered and replayed. What follows counts as another game.
            self._move_to_new_file()
            self.saved = self.saved._replace(origin=new_id(), result_waits=False, winner="")
        self.saved = self.saved._replace(game=game, seconds=seconds, cursor=cursor)
        if (moves := self.saved.kind.records.moves_made(game)) != self._moves:
            # A window that is only left open must not get ahead of one that is played in.
            self._moves = moves
            self.saved = self.saved._replace(date=now(), order=self._order.lead(self.saved.path.name))
        try:
            self._write()
        except DragonbeeError as error:
            self.failure = error
            raise
        self.failure = None

    def _write(self) -> None:
        if not self._lock.held and not (self._lock.acquire() and stamp(self.saved.path) == self._found):
            # Another copy has had the file since this one read it.
            self._move_to_new_file()
            self._lock.acquire()
        path, text = self.saved.path, self.saved.text
        write_text(path, text)
        self._unsynced[:] = [text]
        if self._timer is None:
            # A checkpoint that is running late may clear the attribute at any moment.
            self._timer = timer = threading.Timer(CHECKPOINT_SECONDS, self._checkpoint)
            timer.daemon = True
            timer.start()

    def keep_result(self, waits: bool) -> None:
        """Whether the result is to come back if the program is closed. It holds from the next write."""
        self.saved = self.saved._replace(result_waits=waits)

    def begin_stint(self, after: int) -> int:
        """Gives its number, which holds from the next write."""
        self.saved = self.saved._replace(stint=min(max(self.saved.stint, after) + 1, MAX_STINT))
        return self.saved.stint

    def keep_winner(self, name: str) -> None:
        """For a name that the hiscores lack. The next start enters it, if this run cannot."""
        self.saved = self.saved._replace(winner=name)
        if self.retired and self._lock.held:
            self._restate(PLAYING)
        with suppress(DragonbeeError):
            self.write(self.game, self.seconds, self.cursor)

    def retire(self) -> None:
        """Files a finished game away. Until then, the next start would try to enter it again."""
        if self.game.finished and not self.unsaved and self._lock.held:
            self._restate(FINISHED)

    def abandon(self) -> None:
        """For a game that the player has agreed to leave. Few of those are kept."""
        if self._lock.held and not self.game.finished and self.saved.summary.touched:
            self._restate(LEFT)

    def close(self) -> None:
        """Waits for the disk and lets go. It never raises, and later writes do nothing."""
        self._closed = True
        self._checkpoint()
        self._lock.release()

    def _move_to_new_file(self) -> None:
        self._checkpoint()
        self._lock.release()
        folder = self.saved.path.parent
        self._automatic = self._automatic._replace(state=PLAYING, id=new_id())
        self._lock, self._found = lock_for(folder, self._automatic), ()
        self.saved = self.saved._replace(path=self._automatic.under(folder))

    def _restate(self, state: str) -> None:
        with self._syncing, suppress(DragonbeeError):
            self.saved = self.saved._replace(path=restate(self.saved.path, self._automatic, state))
            self._automatic = self._automatic._replace(state=state)

    def _checkpoint(self) -> None:
        with self._syncing:
            timer, self._timer = self._timer, None
            if timer:
                timer.cancel()
            if self._unsynced:
                text, path = self._unsynced.pop(), self.saved.path
                sync(path)
                with suppress(DragonbeeError):
                    write_text(backup_of(path), text, durable=True)
