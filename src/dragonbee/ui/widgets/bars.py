"""The one-row bars of a page: its title, its tabs and its keys."""

from collections.abc import Callable, Sequence
from functools import partial

from textual.message import Message

from dragonbee.art.canvas import Box, fitted, width_of
from dragonbee.art.chrome import draw_title_bar
from dragonbee.ui.kit.keymap import own_key
from dragonbee.ui.kit.sheet import Sheet
from dragonbee.ui.kit.view import View

Hint = str | tuple[str, str]
"""An action, or an action and the words to show in place of its binding's."""

_MAX_TAB = 14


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

    def __init__(self, hints: Callable[[], Sequence[Hint]] | Sequence[Hint]) -> None:
        super().__init__(rows=1)
        self._hints = hints

    def draw(self, sheet: Sheet) -> None:
        bindings, shown = self.screen.active_bindings, []
        for hint in self._hints() if callable(self._hints) else self._hints:
            action, words = (hint, "") if isinstance(hint, str) else hint
            if bound := bindings.get(own_key(action)):
                key = f"{sheet.keymap.label(action)} ".lstrip()
                shown.append((action, key, words or bound.binding.description))
        # The last few are the ways to everything else, so others give way first.
        while len(shown) > 1 and sum(width_of(key + words) + 2 for _, key, words in shown) > sheet.width:
            del shown[max(len(shown) - 4, 0)]
        sheet.fill(sheet.box, sheet.ui.panel)
        x = 1
        for action, key, words in shown:
            end = sheet.text(sheet.text(x, 0, key, sheet.ui.accent, bold=True), 0, words, sheet.ui.text)
            sheet.spot(Box(x, 0, end - x, 1), action)
            x = end + 2


class TabBar(View):
    """Scrolls to keep the current tab in sight. Its arrows stand for the actions left and right."""

    class Picked(Message):
        def __init__(self, index: int) -> None:
            super().__init__()
            self.index = index

    def __init__(self, tabs: Callable[[], tuple[Sequence[str], int]]) -> None:
        """`tabs` gives the names, and the index of the current one."""
        super().__init__(rows=1)
        self._tabs = tabs

    def draw(self, sheet: Sheet) -> None:
        ui, (names, current) = sheet.ui, self._tabs()
        labels = [fitted(name, _MAX_TAB) for name in names]
        first = 0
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
                end = sheet.text(x, 0, f"[{label}]", ui.bar_accent, ui.bar, bold=True)
            else:
                end = sheet.text(x, 0, f" {label} ", ui.muted)
            sheet.spot(Box(x, 0, end - x, 1), partial(self._pick, index))
            x = end + 1
        arrows = sheet.look.glyph("‹›", "<>", "<>")
        for action, x, arrow in zip(("left", "right"), (0, sheet.width - 1), arrows, strict=True):
            sheet.text(x, 0, arrow, ui.accent, bold=True)
            sheet.spot(Box(x - 1, 0, 3, 1), action)

    def _pick(self, index: int) -> None:
        self.post_message(self.Picked(index))
