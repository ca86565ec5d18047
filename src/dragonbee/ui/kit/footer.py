"""The line of keys at the foot of a page. Each can be clicked."""

from collections.abc import Callable, Sequence
from functools import partial

from dragonbee.actions import ACTIONS
from dragonbee.art.canvas import Box, width_of
from dragonbee.ui.kit.sheet import Sheet
from dragonbee.ui.kit.view import View

Hint = str | tuple[str, str]
"""An action, or an action and the words to show in place of its usual label."""


def draw_keys(sheet: Sheet, hints: Sequence[Hint], perform: Callable[[str], object]) -> None:
    """Fills the sheet's last row. If room runs short, hints are dropped from the middle."""
    ui, y = sheet.ui, sheet.height - 1
    pairs = [(hint, ACTIONS[hint].label) if isinstance(hint, str) else hint for hint in hints]
    shown = [(action, f"{sheet.keymap.label(action)} ".lstrip(), words) for action, words in pairs]
    while len(shown) > 1 and sum(width_of(key + words) + 2 for _, key, words in shown) > sheet.width:
        del shown[max(len(shown) - 4, 0)]
    sheet.fill(Box(0, y, sheet.width, 1), ui.panel)
    x = 1
    for action, key, words in shown:
        end = sheet.text(sheet.text(x, y, key, ui.accent, bold=True), y, words, ui.text)
        sheet.spot(Box(x, y, end - x, 1), partial(perform, action))
        x = end + 2


class Footer(View):
    def __init__(self, hints: Callable[[], Sequence[Hint]]) -> None:
        super().__init__(rows=1)
        self._hints = hints

    def draw(self, sheet: Sheet) -> None:
        draw_keys(sheet, self._hints(), self.app.page.perform)
