"""After a puzzle is lost: the move that went wrong, and why. It keeps the right one to itself."""

from typing import ClassVar

from textual.app import ComposeResult
from textual.containers import Vertical

from dragonbee.dragon.drawing.characters.board import BoardView
from dragonbee.dragon.screens.board_widget import BoardWidget
from dragonbee.dragon.screens.losing_move import marks
from dragonbee.dragon.tour.events import WentWrong
from dragonbee.drawing.chrome import draw_paragraph, draw_title_bar
from dragonbee.language import tr
from dragonbee.ui.page import MenuPage
from dragonbee.ui.shell.keymap import Bindings, bind
from dragonbee.ui.shell.sheet import Sheet
from dragonbee.ui.shell.view import InFocus
from dragonbee.ui.widgets import styles
from dragonbee.ui.widgets.buttons import FOCUS_BINDINGS, Buttons
from dragonbee.ui.widgets.drawing import Flow


class WrongMovePage(MenuPage[str]):
    """Closes with `restart`, `help`, `new` or `back`."""

    CSS_PATH = styles(__file__, "tour.tcss")
    BINDINGS: ClassVar[Bindings] = [
        *FOCUS_BINDINGS,
        *(bind(action, f"answer('{action}')") for action in ("restart", "help", "new", "back")),
    ]

    def __init__(self, told: WentWrong) -> None:
        super().__init__()
        self._title = tr("Move {number} went wrong", number=told.move)
        taken, held = marks(self.app.look)
        key = tr("{taken} is the pair that you took, and {held} is held in.", taken=taken, held=held)
        self._words = f"{told.reason.words}\n{key}"
        self._view = BoardView(told.before, twins=told.pair, crossed=told.reason.held)

    def compose(self) -> ComposeResult:
        yield BoardWidget(lambda: self._view)
        with Vertical(id="words"):
            yield Flow(self._draw_words)
            yield Buttons(
                # Translators: a button. At most 12 cells.
                (tr("Try again"), "answer('restart')"),
                # Translators: a button. At most 12 cells.
                (tr("With Help"), "answer('help')"),
                (tr("Skip"), "answer('new')"),
                (tr("Back"), "answer('back')"),
            )

    def in_focus(self) -> InFocus:
        return super().in_focus()._replace(news=(self._title, self._words))

    def action_answer(self, answer: str) -> None:
        self.close(answer)

    def _draw_words(self, sheet: Sheet) -> int:
        sheet.fill(sheet.box, sheet.ui.panel)
        draw_title_bar(sheet, self._title, sheet.look)
        return draw_paragraph(sheet, 1, 1, sheet.width - 2, self._words, sheet.ui.text)
