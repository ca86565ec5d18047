"""The reactive model of a run. Its clock runs through all the levels, and stops between them."""

from dragonbee.moped.game import MopedGame
from dragonbee.moped.run.game import Run
from dragonbee.moped.screens.model import LevelModel


class RunModel(LevelModel[Run]):
    def __init__(self, run: Run) -> None:
        super().__init__(run, run.seconds)

    @property
    def current(self) -> MopedGame:
        return self.game.current

    @current.setter
    def current(self, level: MopedGame) -> None:
        self.game = self.game.with_current(level)

    @property
    def began_at(self) -> float:
        return self.game.began_at
