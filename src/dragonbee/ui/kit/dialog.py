"""Dialogs: a framed box over the page beneath."""

from collections.abc import Callable, Sequence
from functools import partial

from textual.app import ComposeResult

from dragonbee.art.canvas import Box, width_of
from dragonbee.art.chrome import draw_frame, wrapped
from dragonbee.text import plain
from dragonbee.ui.kit.buttons import Buttons
from dragonbee.ui.kit.menu import Item, Menu
from dragonbee.ui.kit.page import Result, SheetPage
from dragonbee.ui.kit.sheet import Response, Sheet
from dragonbee.ui.kit.text_field import HOW_TO_ENTER, LETTERS, TextField

_TEXT_WIDTH = 50


class Dialog(SheetPage[Result]):
    """Subclasses give `draw_inside`, and the size of the inside, without frame or margin."""

    DEFAULT_CSS = "Dialog { align: center middle; }"

    def __init__(self, heading: str, width: int, height: int) -> None:
        super().__init__()
        self.styles.background = "transparent"
        self.heading = heading
        self._inside = (max(width, width_of(heading) + 2), height)

    def compose(self) -> ComposeResult:
        styles = self.view.styles
        styles.width, styles.height = self._inside[0] + 6, self._inside[1] + 4
        styles.max_width = styles.max_height = "100%"
        yield self.view

    def draw(self, sheet: Sheet) -> None:
        draw_frame(sheet, sheet.box, sheet.look, self.heading)
        self.draw_inside(sheet, Box(3, 2, sheet.width - 6, sheet.height - 4))

    def draw_inside(self, sheet: Sheet, box: Box) -> None:
        raise NotImplementedError


def _lines(text: str) -> list[str]:
    return wrapped(text, _TEXT_WIDTH) if text else []


def _draw_lines(sheet: Sheet, box: Box, lines: Sequence[str]) -> None:
    for y, line in enumerate(lines, box.y):
        sheet.centred(y, line, sheet.ui.text)


class Question(Dialog[bool]):
    """No has the focus, so that a stray space or Enter loses nothing."""

    def __init__(self, heading: str, text: str, detail: Callable[[], str] | None = None) -> None:
        self._text, self._detail = _lines(text), detail
        lines = [*self._text, detail()] if detail else self._text
        super().__init__(heading, max([26, *map(width_of, lines)]), len(lines) + 2)
        self._buttons = Buttons([("Yes", partial(self.close, True)), ("No", partial(self.close, False))], 1)

    def draw_inside(self, sheet: Sheet, box: Box) -> None:
        _draw_lines(sheet, box, self._text)
        if self._detail:
            sheet.centred(box.y + len(self._text), self._detail(), sheet.ui.muted)
        self._buttons.draw(sheet, box._replace(y=box.y + box.height - 1))
        hint = " Y or N "
        sheet.text(sheet.width - len(hint) - 2, sheet.height - 1, hint, sheet.ui.muted)

    def typed(self, key: str, character: str | None) -> bool:
        answer = key.lower().removeprefix("shift+")
        if answer in ("y", "n"):
            self.close(answer == "y")
        return answer in ("y", "n")

    def perform(self, action: str, pad: int | None = None) -> None:
        if action == "back":
            self.close(False)
        else:
            self._buttons.perform(action)


class MenuDialog(Dialog[None]):
    """Closes, and then does what was chosen. `shortcut` is offered every action that is not the menu's."""

    def __init__(
        self,
        heading: str,
        items: Sequence[Item],
        text: str = "",
        shortcut: Callable[[str], Response | None] = lambda _: None,
    ) -> None:
        self._text = _lines(text)
        self._top = len(self._text) + bool(text)
        widths = [width_of(item.label) + width_of(item.value) + 7 for item in items]
        super().__init__(heading, max(*widths, *map(width_of, self._text), 24), self._top + len(items))
        closing = [item._replace(choose=item.choose and partial(self._choose, item.choose)) for item in items]
        self.menu = Menu(lambda: closing)
        self._shortcut = shortcut

    def draw_inside(self, sheet: Sheet, box: Box) -> None:
        _draw_lines(sheet, box, self._text)
        self.menu.draw(sheet, Box(box.x, box.y + self._top, box.width, box.height - self._top))

    def perform(self, action: str, pad: int | None = None) -> None:
        if action in ("back", "menu"):
            self.close(None)
        elif not self.menu.perform(action) and (response := self._shortcut(action)):
            self._choose(response)

    def wheeled(self, down: int) -> None:
        self.menu.move(down)

    def _choose(self, response: Response) -> None:
        self.close(None)
        response()


class TextDialog(Dialog[str | None]):
    """Asks for a line of text. The result is None if the player backs out."""

    def __init__(self, heading: str, text: str, suggestion: str, limit: int, dial: str = LETTERS) -> None:
        self._text = _lines(text)
        super().__init__(heading, max([44, *map(width_of, self._text)]), len(self._text) + 5)
        self.field = TextField(suggestion, limit, dial)
        self._buttons = Buttons([("OK", self.action_fire), ("Cancel", self.action_back)])

    def draw_inside(self, sheet: Sheet, box: Box) -> None:
        _draw_lines(sheet, box, self._text)
        y = box.y + len(self._text) + 1
        self.field.draw(sheet, Box(box.x, y, box.width, 1))
        sheet.centred(y + 1, HOW_TO_ENTER, sheet.ui.muted)
        self._buttons.index = 0
        self._buttons.draw(sheet, box._replace(y=y + 3))

    def typed(self, key: str, character: str | None) -> bool:
        if key == "enter":
            self.action_fire()
            return True
        return self.field.typed(key, character)

    def perform(self, action: str, pad: int | None = None) -> None:
        if not self.field.perform(action) and action in ("fire", "back"):
            super().perform(action, pad)

    def action_fire(self) -> None:
        self.close(plain(self.field.text))

    def action_back(self) -> None:
        self.close(None)
