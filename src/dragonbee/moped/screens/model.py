"""The reactive model of a solo game."""

from functools import lru_cache

from textual.reactive import var

from dragonbee.moped.drawing.scene import Scene
from dragonbee.moped.game import MopedGame
from dragonbee.moped.planner.ceiling import ceiling
from dragonbee.moped.session import Solo
from dragonbee.ui.game_model import GameModel

_par = lru_cache(maxsize=2)(ceiling)


class LevelModel(GameModel[Solo]):
    hint: var[int | None] = var(None, init=False)
    """The row that a hint points to."""
    message = var("", init=False)
    """Words about the hint, until the next shot."""
    refusal = var("", init=False)
    """Why the last action did nothing, until the Moper moves."""

    @property
    def current(self) -> MopedGame:
        return self.game.current

    @property
    def par(self) -> int:
        return _par(self.current.start)

    @property
    def words(self) -> str:
        return self.refusal or self.message

    @property
    def hidden(self) -> bool:
        return super().hidden and not self.current.finished

    @property
    def scene(self) -> Scene:
        return Scene.of(self.current)._replace(hint=self.hint, hidden=self.hidden)

    def clear_prompts(self) -> None:
        self.hint, self.message, self.refusal = None, "", ""
