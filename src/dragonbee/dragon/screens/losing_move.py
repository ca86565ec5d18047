"""After a lost game: the move that lost it, and one that would have won."""

from typing import ClassVar

from textual.app import ComposeResult
from textual.containers import Vertical

from dragonbee.art.canvas import fitted
from dragonbee.art.chrome import draw_paragraph, draw_title_bar
from dragonbee.dragon.art.board import BoardView
from dragonbee.dragon.board import Board, Pair
from dragonbee.dragon.game import DragonGame
from dragonbee.dragon.knot import explain, find_knot, of_kinds
from dragonbee.dragon.screens.board_widget import BoardWidget
from dragonbee.dragon.tiles import GONE, NAME_OF
from dragonbee.ui.kit.keymap import Bindings, bind
from dragonbee.ui.kit.sheet import Sheet
from dragonbee.ui.page import MenuPage
from dragonbee.ui.widgets import styles
from dragonbee.ui.widgets.buttons import FOCUS_BINDINGS, Buttons
from dragonbee.ui.widgets.drawing import Drawing


class LosingMovePage(MenuPage[str]):
    """Closes with `rewind`, `show_me` or `back`."""

    CSS_PATH = styles(__file__, "dragon.tcss")
    BINDINGS: ClassVar[Bindings] = [
        *FOCUS_BINDINGS,
        *(bind(action, f"answer('{action}')") for action in ("rewind", "show_me", "back")),
    ]

    def __init__(self, game: DragonGame, done: int, better: Pair) -> None:
        super().__init__()
        step = game.log[done]
        self._board, self._number = game.boards[done], done + 1
        self._moves = (step if isinstance(step, tuple) else better, better)
        self._showing_better = self._showing_why = False
        after = game.boards[done + 1]
        self._knot = find_knot(after)
        self._reason = explain(self._board, after, self._knot)
        kept = of_kinds(after, (*self._knot,)) + tuple(
            t for t in range(len(after.faces)) if self._board.matches(self._move[0], t)
        )
        self._bared = Board(after.layout, tuple(f if t in kept else GONE for t, f in enumerate(after.faces)))

    def compose(self) -> ComposeResult:
        yield BoardWidget(self._view, lambda: self._knot if self._showing_why else self._move)
        with Vertical(id="words"):
            yield Drawing(self._draw_words, rows=4)
            yield Buttons(
                ("Show the other pair", "swap"),
                ("Why", "why"),
                ("Rewind to here", "answer('rewind')"),
                ("Show me", "answer('show_me')"),
                ("Back", "answer('back')"),
            )

    def action_answer(self, answer: str) -> None:
        self.close(answer)

    @property
    def _move(self) -> Pair:
        return self._moves[self._showing_better]

    def action_swap(self) -> None:
        self._showing_better, self._showing_why = not self._showing_better, False

    def action_why(self) -> None:
        """Lifts off every tile that has no part in it, so that the buried ones show."""
        self._showing_better, self._showing_why = False, not self._showing_why

    def _view(self) -> BoardView:
        if self._showing_why:
            return BoardView(self._bared, twins=self._knot)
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
        if not self._showing_better:
            draw_paragraph(sheet, 1, 2, sheet.width - 2, self._reason, sheet.ui.text)
