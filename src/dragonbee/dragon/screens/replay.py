"""A game of Dragon played back. The pair that goes next is lit."""

from dragonbee.dragon.drawing.characters.board import BoardView
from dragonbee.dragon.game import DragonGame
from dragonbee.dragon.screens.board_widget import BoardWidget
from dragonbee.language import in_sentence, tr
from dragonbee.ui.records.replay import ReplayPage

_SECONDS_A_MOVE = 0.8


class DragonReplay(ReplayPage):
    def __init__(self, game: DragonGame) -> None:
        super().__init__([_SECONDS_A_MOVE] * game.done, BoardWidget(self._board_view, self._next_pair), game)
        self._game = game

    def caption(self) -> str:
        if not self.playback.over and not self._next_pair():
            return tr("Replay: a shuffle comes next")
        return tr("Replay of {deal}", deal=in_sentence(self._game.label))

    def _board_view(self) -> BoardView:
        first, second = self._next_pair() or (None, None)
        return BoardView(self._game.boards[self.playback.step], cursor=second, selected=first)

    def _next_pair(self) -> tuple[int, ...]:
        step = None if self.playback.over else self._game.log[self.playback.step]
        return step if isinstance(step, tuple) else ()
