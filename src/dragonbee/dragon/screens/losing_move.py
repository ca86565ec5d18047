"""After a lost game: the move that lost it, why it did, and one that would have won."""

from typing import ClassVar

from textual.app import ComposeResult
from textual.containers import Vertical

from dragonbee.dragon.board import Pair
from dragonbee.dragon.drawing.characters.board import BoardView
from dragonbee.dragon.drawing.characters.face import Mark
from dragonbee.dragon.drawing.cutaway import cut_away
from dragonbee.dragon.game import DragonGame
from dragonbee.dragon.screens.board_widget import BoardWidget
from dragonbee.dragon.solver.why_lost import why_lost
from dragonbee.dragon.tiles import NAME_OF
from dragonbee.drawing.chrome import draw_paragraph, draw_title_bar, wrapped
from dragonbee.ui.page import MenuPage
from dragonbee.ui.shell.keymap import Bindings, bind
from dragonbee.ui.shell.sheet import Sheet
from dragonbee.ui.shell.view import InFocus
from dragonbee.ui.widgets import styles
from dragonbee.ui.widgets.buttons import FOCUS_BINDINGS, Buttons
from dragonbee.ui.widgets.drawing import Flow


class LosingMovePage(MenuPage[str]):
    """Closes with `rewind`, `show_me` or `back`."""

    CSS_PATH = styles(__file__, "dragon.tcss")
    BINDINGS: ClassVar[Bindings] = [
        *FOCUS_BINDINGS,
        *(bind(action, f"answer('{action}')") for action in ("rewind", "show_me", "back")),
    ]

    def __init__(self, game: DragonGame, done: int, better: Pair) -> None:
        super().__init__()
        board, step = game.boards[done], game.log[done]
        pair = step if isinstance(step, tuple) else ()
        reason = why_lost(board, game.boards[done + 1])
        dug, tile_of = cut_away(board, (*pair, *reason.tiles))
        lost = NAME_OF[board.faces[pair[0]]] if pair else "a shuffle"
        instead = NAME_OF[board.faces[better[0]]]
        if instead == lost:
            instead = f"another pair of {lost}"
        title = f"Move {done + 1} lost the game: {lost}"
        look = self.app.look
        taken, held = "=x" if look.cell else (mark.flanks(look)[0] for mark in (Mark.TWIN, Mark.REFUSED))
        key = f"Dug open, with stacked tiles slid apart: {taken} was taken"
        if reason.held:
            key += f", {held} is held in"
        inside = BoardView(
            dug,
            twins=tuple(tile_of[tile] for tile in pair),
            crossed=tuple(tile_of[tile] for tile in reason.held),
            only=tuple(tile_of.values()),
        )
        self._leaves = {
            "move": (BoardView(board, twins=pair, crossed=reason.held), title, reason.words),
            "inside": (inside, title, f"{reason.words}\n{key}."),
            "better": (
                BoardView(board, hinted=better),
                f"This would have won: {instead}",
                f"Move {done + 1} took {lost}.",
            ),
        }
        self._shown = "move"

    def compose(self) -> ComposeResult:
        yield BoardWidget(self._view, self._tiles_of_interest)
        with Vertical(id="words"):
            yield Flow(self._draw_words)
            yield Buttons(
                ("Better move", "show('better')"),
                ("Look inside", "show('inside')"),
                ("Rewind" if self.app.look.touch else "Rewind to here", "answer('rewind')"),
                ("Show me", "answer('show_me')"),
                ("Back", "answer('back')"),
            )

    def in_focus(self) -> InFocus:
        _, title, words = self._leaves[self._shown]
        return super().in_focus()._replace(news=(title, *words.splitlines()))

    def action_answer(self, answer: str) -> None:
        self.close(answer)

    def action_show(self, leaf: str) -> None:
        """Asked for again, it gives way to the move as it was made."""
        self._shown = "move" if leaf == self._shown else leaf

    def _view(self) -> BoardView:
        return self._leaves[self._shown][0]

    def _tiles_of_interest(self) -> tuple[int, ...]:
        view = self._view()
        return view.only or view.hinted or view.twins

    def _draw_words(self, sheet: Sheet) -> int:
        _, title, words = self._leaves[self._shown]
        sheet.fill(sheet.box, sheet.ui.panel)
        draw_title_bar(sheet, title, sheet.look)
        draw_paragraph(sheet, 1, 1, sheet.width - 2, words, sheet.ui.text)
        # Room for the longest, so that the board keeps its size.
        return 1 + max(len(wrapped(words, sheet.width - 2)) for *_, words in self._leaves.values())
