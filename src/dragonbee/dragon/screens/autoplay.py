"""Paces the moves that are made for the player: the solver's, or the last few when every tile is free."""

from collections.abc import Callable

from textual.message_pump import MessagePump
from textual.timer import Timer

from dragonbee.dragon.events import DragonAct, Take
from dragonbee.dragon.screens.model import DragonModel, Message
from dragonbee.language import later, sentences, tr

_SHOW_ME_SECONDS = 0.5
_FINISH_SECONDS = 0.12


class Autoplay:
    def __init__(
        self, owner: MessagePump, model: DragonModel, send: Callable[[object], None], touch: bool
    ) -> None:
        self._owner, self._model, self._send = owner, model, send
        self._timer: Timer | None = None
        self.how_to_stop = later("A tap stops it.") if touch else later("Any key stops it.")

    @property
    def running(self) -> bool:
        return self._timer is not None

    def finish(self) -> None:
        self._start(_FINISH_SECONDS, lambda: self._send(DragonAct.FINISH))
        self._send(DragonAct.FINISH)

    def show_solution(self) -> None:
        self._model.selected = None
        self._start(_SHOW_ME_SECONDS, self._solver_moves)
        self._point_out_next_move()

    def stop(self) -> None:
        if self._timer is not None:
            self._timer.stop()
            self._timer = None

    def _start(self, pace: float, move: Callable[[], None]) -> None:
        self.stop()
        self._timer = self._owner.set_interval(pace, lambda: move() if self.running else None)

    def _solver_moves(self) -> None:
        if line := self._model.session.solution:
            self._send(Take(*line[0]))
            self._point_out_next_move()

    def _point_out_next_move(self) -> None:
        if self.running and (line := self._model.session.solution):
            self._model.hint = line[0]
            self._model.message = Message(sentences(tr("The solver is playing."), tr(self.how_to_stop)))
