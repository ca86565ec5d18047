"""A run in hand. Its clock goes on through all the levels, and stops between them."""

from dragonbee.moped.events import LevelBegan, LevelSorted, MopedAct, MopedWhy
from dragonbee.moped.run.game import Run
from dragonbee.moped.session import LevelSession
from dragonbee.moped.settings import STRICT
from dragonbee.session.chance import random_number
from dragonbee.session.services import Services


class RunSession(LevelSession[Run]):
    _told_sorted = False

    @classmethod
    def deal(cls, services: Services, number: int | None = None) -> Run:
        return Run.begin(number or random_number(), services.settings[STRICT])

    def deal_another(self, number: int | None = None) -> Run:
        return self.deal(self._services, number)

    def _play(self, action: object, confirmed: bool) -> None:
        if action is not MopedAct.NEXT_LEVEL:
            super()._play(action, confirmed)
        elif self.game.between_levels:
            self.game = self.game.onward()
            self._events.append(LevelBegan())
        else:
            self._refuse(MopedWhy.NOT_SORTED)

    def _catch_up(self) -> None:
        super()._catch_up()
        # A run that was closed between two levels comes back to the result too.
        if self.game.between_levels and not self._told_sorted:
            self._events.append(LevelSorted())
        self._told_sorted = self.game.between_levels
