"""The one rule for marks: a game is repeated or helped if its board is, in whatever game that came about."""

from collections.abc import Callable
from typing import Generic

from dragonbee.core.attempt import Attempt
from dragonbee.core.game import G
from dragonbee.storage.autosave import Autosave
from dragonbee.storage.history import History, Known


class Marking(Generic[G]):
    """Carries the history of the board in hand into one game, and the game's into the history.

    A game begins a new stint with its first move after it was opened or copied. So a save whose stint is
    behind its board's has been played on from already, and one that was merely put down has not.
    """

    def __init__(
        self, history: History, autosave: Autosave, played_formerly: Callable[[Attempt], bool]
    ) -> None:
        self._history, self._autosave, self._played_formerly = history, autosave, played_formerly
        self._records = autosave.saved.kind.records
        self._board_of_stint = ""

    def marked(self, game: G) -> G:
        """With what is known of its board. One that is over keeps the marks with which it was saved."""
        saved, attempt = self._autosave.saved, self._in_hand(game)
        if attempt is None or (attempt.finished and attempt == self._in_hand(saved.game)):
            return game
        known = self._history.of(attempt.board)
        elsewhere = bool(known.origin) and (known.origin != saved.origin or known.stint > saved.stint)
        # Once it is touched, the old statistics may be speaking of this very game.
        repeated = elsewhere or (not attempt.touched and self._played_formerly(attempt))
        if repeated > attempt.repeated or known.helped > attempt.helped:
            game = self._records.marked(game, repeated or attempt.repeated, known.helped or attempt.helped)
        return game

    def note(self, game: G) -> None:
        """Call it before the game is written, and `History.write` after."""
        saved, attempt = self._autosave.saved, self._in_hand(game)
        if attempt is None or (game.finished and saved.game.finished):
            return
        if attempt.helped:
            self._history.note(attempt.board, Known(helped=True))
        moved = self._records.moves_made(game) != self._records.moves_made(saved.game)
        if attempt.touched and moved and (attempt.finished or attempt.board != self._board_of_stint):
            stint = self._autosave.begin_stint(after=self._history.of(attempt.board).stint)
            self._history.note(attempt.board, Known(saved.origin, stint))
            self._board_of_stint = attempt.board

    def copied(self) -> None:
        """The game has been saved under a name."""
        self._board_of_stint = ""

    def _in_hand(self, game: object) -> Attempt | None:
        return next(reversed(self._records.attempts(game)), None)
