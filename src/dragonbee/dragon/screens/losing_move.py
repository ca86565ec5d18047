"""After a lost game: the move that lost it, and one that would have won."""

from textual.app import ComposeResult

from dragonbee.art.canvas import fitted
from dragonbee.art.chrome import draw_title_bar
from dragonbee.dragon.art.board import BoardView
from dragonbee.dragon.board import Pair
from dragonbee.dragon.game import DragonGame
from dragonbee.dragon.screens.board_widget import BoardWidget
from dragonbee.dragon.tiles import NAME_OF
from dragonbee.ui.kit.buttons import Buttons
from dragonbee.ui.kit.page import Page, PageView
from dragonbee.ui.kit.sheet import Sheet


class LosingMovePage(Page[str]):
    """Closes with `rewind`, `show_me` or `back`."""

    def __init__(self, game: DragonGame, done: int, better: Pair) -> None:
        super().__init__()
        step = game.log[done]
        self._board, self._number = game.boards[done], done + 1
        self._moves = (step if isinstance(step, tuple) else better, better)
        self._showing_better = False
        self._buttons = Buttons(
            [
                ("Show the other pair", self._swap),
                ("Rewind to here", self.action_rewind),
                ("Show me", self.action_show_me),
                ("Back", self.action_back),
            ]
        )

    def compose(self) -> ComposeResult:
        yield BoardWidget(self._view, lambda: self._move)
        yield PageView(self._draw_words, rows=3)

    def perform(self, action: str, pad: int | None = None) -> None:
        if not self._buttons.perform(action):
            super().perform(action, pad)

    def handled(self) -> None:
        self.redraw()

    def action_rewind(self) -> None:
        self.close("rewind")

    def action_show_me(self) -> None:
        self.close("show_me")

    def action_back(self) -> None:
        self.close("back")

    @property
    def _move(self) -> Pair:
        return self._moves[self._showing_better]

    def _swap(self) -> None:
        self._showing_better = not self._showing_better

    def _view(self) -> BoardView:
        if self._showing_better:
            return BoardView(self._board, hinted=self._move)
        return BoardView(self._board, twins=self._move)

    def _draw_words(self, sheet: Sheet) -> None:
        lost, better = (
            " and ".join(dict.fromkeys(NAME_OF[self._board.faces[t]] for t in m)) for m in self._moves
        )
        sheet.fill(sheet.box, sheet.ui.panel)
        instead = f"another pair of {better}" if better == lost else f"a pair of {better}"
        if self._showing_better:
            title, other = (
                f"This pair would have won: {better}",
                f"Move {self._number} took the {lost} instead.",
            )
        else:
            title, other = f"Move {self._number} lost the game: {lost}", f"Taking {instead} would have won."
        draw_title_bar(sheet, title, sheet.look)
        sheet.text(1, 1, fitted(other, sheet.width - 2), sheet.ui.muted)
        self._buttons.draw(sheet, sheet.box._replace(y=2))
