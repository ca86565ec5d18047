"""The table of how many tiles of each kind are left, and how many of those are free."""

from collections import Counter
from typing import ClassVar

from textual.app import ComposeResult

from dragonbee.dragon.board import Board
from dragonbee.dragon.layout import members
from dragonbee.dragon.tiles import DRAGONS, KIND_OF, NAME_OF_KIND, PLURAL_OF_KIND, WINDS
from dragonbee.drawing.canvas import fitted, width_of
from dragonbee.language import later, sentences, tr
from dragonbee.ui.dialogs import Dialog
from dragonbee.ui.shell.keymap import Bindings, bind
from dragonbee.ui.shell.sheet import Sheet
from dragonbee.ui.shell.view import InFocus
from dragonbee.ui.widgets.buttons import Buttons
from dragonbee.ui.widgets.drawing import Drawing

_NAMES = NAME_OF_KIND | {kind: PLURAL_OF_KIND[kind] for kind in "fs"}
_OTHERS = (*WINDS, *DRAGONS, "f", "s")
_SUITS = {
    # Translators: a suit. At most 6 cells.
    "b": later("Bamboo"),
    # Translators: a suit. At most 5 cells.
    "d": later("Dot"),
    # Translators: the suit of characters. At most 5 cells.
    "c": later("Char."),
}
_WIDEST = 46


class CountsDialog(Dialog[None]):
    BINDINGS: ClassVar[Bindings] = [bind("counts", "back")]

    def __init__(self, board: Board) -> None:
        super().__init__(tr("Tiles free / left"))
        self._left = Counter(KIND_OF[board.faces[tile]] for tile in members(board.present))
        self._free = Counter(KIND_OF[board.faces[tile]] for tile in board.free)

    def contents(self) -> ComposeResult:
        yield Drawing(self._draw, rows=len(_OTHERS) + 3)
        yield Buttons((tr("Back"), "back"))

    def in_focus(self) -> InFocus:
        return super().in_focus()._replace(news=(self._in_words(),))

    def action_back(self) -> None:
        self.close(None)

    def _in_words(self) -> str:
        """The most free first, since a listener cannot skim."""
        kinds = sorted((kind for kind in _NAMES if self._left[kind]), key=lambda kind: -self._free[kind])
        return sentences(
            *(
                tr(
                    "{tile}: {free} of {left} free.",
                    tile=tr(_NAMES[kind]),
                    free=self._free[kind],
                    left=self._left[kind],
                )
                for kind in kinds
            )
        )

    def _draw(self, sheet: Sheet) -> None:
        ui, step = sheet.ui, 7 if sheet.width >= _WIDEST else 6
        sheet.fill(sheet.box, ui.panel)
        for column, name in enumerate(map(tr, _SUITS.values())):
            sheet.text(4 + step * column - width_of(name) // 2, 0, name, ui.accent, bold=True)
        for y, kind in enumerate(_OTHERS, 1):
            sheet.text(0, y, str(y), ui.accent, bold=True)
            for column, suit in enumerate(_SUITS):
                self._draw_count(sheet, 4 + step * column, y, f"{suit}{y}")
            name = fitted(tr(_NAMES[kind]), sheet.width - 13 - 2 * step)
            sheet.text(sheet.width - 5 - width_of(name), y, name, ui.accent)
            self._draw_count(sheet, sheet.width - 3, y, kind)
        # Translators: at most 36 cells.
        sheet.centred(len(_OTHERS) + 2, tr("* All free, so safe to take"), ui.muted)

    def _draw_count(self, sheet: Sheet, middle: int, y: int, kind: str) -> None:
        free, left = self._free[kind], self._left[kind]
        if left:
            ink = sheet.ui.good if free > 1 else sheet.ui.text
            sheet.text(middle - len(str(free)), y, f"{free}/{left}{'*' * (free == left)}", ink, bold=free > 1)
        else:
            sheet.text(middle, y, "-", sheet.ui.muted)
