"""A page that explains a move: a board over a few words, and buttons."""

from typing import NamedTuple

from textual.app import ComposeResult
from textual.containers import Vertical

from dragonbee.dragon.drawing.characters.board import BoardView
from dragonbee.dragon.drawing.characters.face import Mark
from dragonbee.dragon.screens.board_widget import BoardWidget
from dragonbee.drawing.chrome import draw_paragraph, draw_title_bar, wrapped
from dragonbee.drawing.themes.look import Look
from dragonbee.ui.page import MenuPage
from dragonbee.ui.shell.sheet import Sheet
from dragonbee.ui.shell.view import InFocus
from dragonbee.ui.widgets.buttons import Buttons
from dragonbee.ui.widgets.drawing import Flow


class Slide(NamedTuple):
    view: BoardView
    title: str
    words: str


class ExplanationPage(MenuPage[str]):
    """Shows one of its slides at a time, at first `move`. Closes with the answer that a button gives."""

    def __init__(self) -> None:
        super().__init__()
        self.slides: dict[str, Slide] = {}
        self.shown = "move"

    def buttons(self) -> Buttons:
        raise NotImplementedError

    def tiles_of_interest(self) -> tuple[int, ...]:
        """Those to keep in view, if the board must scroll."""
        return ()

    def compose(self) -> ComposeResult:
        yield BoardWidget(lambda: self.slides[self.shown].view, self.tiles_of_interest)
        with Vertical(id="words"):
            yield Flow(self._draw_words)
            yield self.buttons()

    def in_focus(self) -> InFocus:
        _, title, words = self.slides[self.shown]
        return super().in_focus()._replace(news=(title, *words.splitlines()))

    def action_answer(self, answer: str) -> None:
        self.close(answer)

    def _draw_words(self, sheet: Sheet) -> int:
        _, title, words = self.slides[self.shown]
        sheet.fill(sheet.box, sheet.ui.panel)
        draw_title_bar(sheet, title, sheet.look)
        draw_paragraph(sheet, 1, 1, sheet.width - 2, words, sheet.ui.text)
        # Room for the longest, so that the board keeps its size.
        return 1 + max(len(wrapped(words, sheet.width - 2)) for *_, words in self.slides.values())


def marks(look: Look) -> tuple[str, ...]:
    """What stands on a tile that was taken, and on one that is held in."""
    return ("=", "x") if look.cell else tuple(mark.flanks(look)[0] for mark in (Mark.TWIN, Mark.REFUSED))
