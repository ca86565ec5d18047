"""A stage in hand: a game of Dragon in which a puzzle explains its own loss."""

from functools import partial

from dragonbee.dragon.board import Board
from dragonbee.dragon.events import DragonAct
from dragonbee.dragon.fair.advice import WayBack
from dragonbee.dragon.session import DragonSession
from dragonbee.dragon.solver.why_lost import why_lost
from dragonbee.dragon.tour.events import TourWhy, WentWrong
from dragonbee.dragon.tour.game import TourGame
from dragonbee.dragon.tour.stages import stage
from dragonbee.session.events import Act, Event
from dragonbee.session.services import Services
from dragonbee.storage.autosave import Autosave


class TourSession(DragonSession):
    game: TourGame

    def __init__(self, services: Services, autosave: Autosave) -> None:
        super().__init__(services, autosave)
        self._explained: Board | None = None

    @classmethod
    def deal(cls, services: Services, number: int | None = None, *_: object, **__: object) -> TourGame:
        """Without a stage's number, the first that is not won."""
        return stage(number or services.results.progress(TourGame.kind).next_stage).begin()

    def deal_another(self, number: int | None = None) -> TourGame:
        return self.deal(self._services, number or self.game.next_stage)

    def do(self, action: object, confirmed: bool = False) -> list[Event]:
        # A puzzle's few moves are not worth a question.
        return super().do(action, confirmed or (action is Act.RESTART and self.game.puzzle))

    def _play(self, action: object, confirmed: bool) -> None:
        if self.game.puzzle and action is DragonAct.SHUFFLE:
            self._refuse(TourWhy.NO_SHUFFLE)
        elif self.game.puzzle and action is DragonAct.EXPLAIN and self.known_lost:
            self._analysis.look_back(partial(self._went_wrong, asked=True))
        else:
            super()._play(action, confirmed)

    def _look_ahead(self) -> None:
        super()._look_ahead()
        if self.game.puzzle and self.game.stuck and self._explained is not self.board:
            self._analysis.look_back(self._went_wrong)
        self._explained = self.board

    def _went_wrong(self, back: WayBack, asked: bool = False) -> None:
        game, done = self.game, back.last_winnable
        self._explained = self.board
        if done is not None and isinstance(pair := game.log[done], tuple):
            before, after = game.boards[done : done + 2]
            self._events.append(WentWrong(done + 1, before, pair, why_lost(before, after), asked))

    def _coach_may_join(self) -> bool:
        return not self.game.without_help

    def _let_coach_in(self) -> None:
        """Only by being called: the setting would take a star from every stage."""
