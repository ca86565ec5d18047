"""The one-row bars of a page: its title, its tabs and its keys."""

from collections.abc import Callable, Sequence
from functools import partial
from itertools import accumulate

from textual.message import Message

from dragonbee.core.actions import PLAY
from dragonbee.drawing.canvas import Box, fitted, width_of
from dragonbee.drawing.chrome import draw_button, draw_title_bar
from dragonbee.drawing.themes.colour import Colour
from dragonbee.drawing.themes.sections import UiColours
from dragonbee.language import tr
from dragonbee.ui.shell.keymap import own_key
from dragonbee.ui.shell.sheet import Sheet
from dragonbee.ui.shell.view import View

Hint = str | tuple[str, str]
"""An action, or an action and the translated words to show in place of its binding's."""

Hints = Callable[[], Sequence[Hint]] | Sequence[Hint]

_MAX_TAB = 14
_BUTTON_ROWS = 3
_WIDEST_BUTTON = 22


class TitleBar(View):
    def __init__(self, title: str, aside: Callable[[], str] = str) -> None:
        super().__init__(rows=1)
        self.title, self._aside = title, aside

    @property
    def spoken(self) -> str:
        return self.title

    def draw(self, sheet: Sheet) -> None:
        draw_title_bar(sheet, self.title, sheet.look, self._aside())


class Footer(View):
    """Those of the hinted actions that the page has a binding for just now. Each can be clicked."""

    def __init__(self, hints: Hints, buttons: Hints | None = None) -> None:
        """A touch screen shows `buttons`, which unless given are the hints that do not steer or choose."""
        super().__init__()
        self._hints, self._buttons = hints, buttons
        self.display = not (self.host.look.touch and buttons == ())

    def draw(self, sheet: Sheet) -> None:
        if sheet.look.touch:
            self._draw_buttons(sheet)
        else:
            self._draw_keys(sheet)

    def _offered(self, hints: Hints) -> list[tuple[str, str]]:
        bindings, offered = self.screen.active_bindings, []
        for hint in hints() if callable(hints) else hints:
            action, words = (hint, "") if isinstance(hint, str) else hint
            if bound := bindings.get(own_key(action)):
                offered.append((action, words or tr(bound.binding.description)))
        return offered

    def _draw_buttons(self, sheet: Sheet) -> None:
        """In a row, or in a column if it stands beside the page."""
        shown = self._offered(self._buttons or self._hints)
        if self._buttons is None:
            shown = [(action, words) for action, words in shown if action not in PLAY]
        sheet.fill(sheet.box, sheet.ui.background)
        count, beside = len(shown), sheet.height > _BUTTON_ROWS
        row = min(sheet.width, count * _WIDEST_BUTTON)
        edges = _button_edges([words for _, words in shown], (sheet.width - row) // 2, row)
        for index, (action, words) in enumerate(shown):
            if beside:
                top = (sheet.height - count * _BUTTON_ROWS) // 2
                box = Box(0, top + index * _BUTTON_ROWS, sheet.width, _BUTTON_ROWS)
            else:
                box = Box(edges[index], 0, edges[index + 1] - edges[index], _BUTTON_ROWS)
            draw_button(sheet, box, words, sheet.look)
            sheet.spot(box, action)

    def _draw_keys(self, sheet: Sheet) -> None:
        label = sheet.keymap.label
        shown = [
            (action, f"{label(action)} ".lstrip(), words) for action, words in self._offered(self._hints)
        ]
        # The last few are the ways to everything else, so others give way first.
        while len(shown) > 1 and sum(width_of(key + words) + 2 for _, key, words in shown) > sheet.width:
            del shown[max(len(shown) - 4, 0)]
        sheet.fill(sheet.box, sheet.ui.panel)
        x = 1
        for action, key, words in shown:
            end = sheet.text(sheet.text(x, 0, key, sheet.ui.accent, bold=True), 0, words, sheet.ui.text)
            sheet.spot(Box(x, 0, end - x, 1), action)
            x = end + 2


def _button_edges(labels: Sequence[str], left: int, room: int) -> list[int]:
    """Buttons are of one width, but that a long label borrows the cells that others can spare."""
    count = len(labels)
    widths = [room * (index + 1) // count - room * index // count for index in range(count)]
    spare = [width - 2 - width_of(label) for width, label in zip(widths, labels, strict=True)]
    while min(spare, default=0) < 0 < max(spare):
        for index, cells in ((spare.index(min(spare)), 1), (spare.index(max(spare)), -1)):
            widths[index] += cells
            spare[index] += cells
    return list(accumulate(widths, initial=left))


class TabBar(View):
    """Scrolls to keep the current tab in sight. Its arrows stand for the actions left and right."""

    class Picked(Message):
        def __init__(self, index: int) -> None:
            super().__init__()
            self.index = index

    def __init__(self, tabs: Callable[[], tuple[Sequence[str], int]]) -> None:
        """`tabs` gives the names, and the index of the current one."""
        super().__init__()
        self._tabs = tabs

    def draw(self, sheet: Sheet) -> None:
        ui, (names, current) = sheet.ui, self._tabs()
        labels = [fitted(name, _MAX_TAB) for name in names]
        first, y = 0, sheet.height // 2
        while (
            first < current
            and sum(width_of(tab) + 3 for tab in labels[first : current + 2]) > sheet.width - 4
        ):
            first += 1
        x = 2
        for index, label in enumerate(labels[first:], first):
            if x + width_of(label) > sheet.width - 4:
                break
            if index == current:
                end = sheet.text(x, y, f"[{label}]", *self.marking(ui), bold=True)
            else:
                end = sheet.text(x, y, f" {label} ", ui.muted)
            sheet.spot(Box(x, 0, end - x, sheet.height), partial(self._pick, index))
            x = end + 1
        arrows = sheet.look.glyph("‹›", "<>", "<>")
        for action, x, arrow in zip(("left", "right"), (0, sheet.width - 1), arrows, strict=True):
            sheet.text(x, y, arrow, ui.accent, bold=True)
            sheet.spot(Box(x - 1, 0, 3, sheet.height), action)

    def marking(self, ui: UiColours) -> tuple[Colour, Colour]:
        """The ink and the paper of the current tab."""
        return ui.bar_accent, ui.bar

    def _pick(self, index: int) -> None:
        self.post_message(self.Picked(index))
