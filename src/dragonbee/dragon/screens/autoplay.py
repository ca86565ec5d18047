"""Plays moves for the player: the solver's solution, or the last few when every tile is free."""

from collections.abc import Callable
from dataclasses import replace

from textual.message_pump import MessagePump
from textual.timer import Timer

from dragonbee.dragon.screens.analysis import Analysis
from dragonbee.dragon.screens.model import DragonModel, Message

_SHOW_ME_SECONDS = 0.5
_FINISH_SECONDS = 0.12


class Autoplay:
    def __init__(
        self,
        owner: MessagePump,
        model: DragonModel,
        analysis: Analysis,
        moved: Callable[[], object],
        touch: bool,
    ) -> None:
        self._owner, self._model, self._analysis, self._moved = owner, model, analysis, moved
        self._timer: Timer | None = None
        self.how_to_stop = "A tap stops it." if touch else "Any key stops it."

    @property
    def running(self) -> bool:
        return self._timer is not None

    def finish(self) -> None:
        self._start(_FINISH_SECONDS)

    def show_solution(self) -> None:
        """The analysis must know a winning line."""
        self._model.game = replace(self._model.game, solver_played=True)
        self._model.selected = None
        self._start(_SHOW_ME_SECONDS)
        self._point_out_next_move()

    def stop(self) -> None:
        if self._timer is not None:
            self._timer.stop()
            self._timer = None

    def _start(self, pace: float) -> None:
        self.stop()
        self._timer = self._owner.set_interval(pace, self._move)

    def _move(self) -> None:
        moves = self._analysis.line or self._model.board.pairs
        if self.running and moves:
            self._model.take(*moves[0])
            self._moved()
            self._point_out_next_move()

    def _point_out_next_move(self) -> None:
        if self.running and self._analysis.line and self._model.game.solver_played:
            self._model.hint = self._analysis.line[0]
            self._model.message = Message(f"The solver is playing. {self.how_to_stop}")
