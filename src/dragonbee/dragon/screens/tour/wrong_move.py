"""After a puzzle is lost: the move that went wrong, and why. It keeps the right one to itself."""

from typing import ClassVar

from dragonbee.dragon.drawing.characters.board import BoardView
from dragonbee.dragon.screens.explanation import ExplanationPage, Slide, marks
from dragonbee.dragon.tour.events import WentWrong
from dragonbee.language import tr
from dragonbee.ui.shell.keymap import Bindings, bind
from dragonbee.ui.widgets import styles
from dragonbee.ui.widgets.buttons import FOCUS_BINDINGS, Buttons


class WrongMovePage(ExplanationPage):
    """Closes with `restart`, `help`, `new` or `back`."""

    CSS_PATH = styles(__file__, "tour.tcss")
    BINDINGS: ClassVar[Bindings] = [
        *FOCUS_BINDINGS,
        *(bind(action, f"answer('{action}')") for action in ("restart", "help", "new", "back")),
    ]

    def __init__(self, told: WentWrong) -> None:
        super().__init__()
        title = tr("Move {number} went wrong", number=told.move)
        taken, held = marks(self.app.look)
        key = tr("{taken} is the pair that you took, and {held} is held in.", taken=taken, held=held)
        view = BoardView(told.before, twins=told.pair, crossed=told.reason.held)
        self.slides["move"] = Slide(view, title, f"{told.reason.words}\n{key}")

    def buttons(self) -> Buttons:
        return Buttons(
            # Translators: a button. At most 12 cells.
            (tr("Try again"), "answer('restart')"),
            # Translators: a button. At most 12 cells.
            (tr("With Help"), "answer('help')"),
            (tr("Skip"), "answer('new')"),
            (tr("Back"), "answer('back')"),
        )
