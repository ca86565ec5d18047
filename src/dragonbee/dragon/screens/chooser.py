"""The dialog that picks the layout and the deal of a new game."""

from collections.abc import Callable
from functools import partial

from dragonbee.art.canvas import Box
from dragonbee.art.chrome import draw_paragraph, draw_rule
from dragonbee.dragon.layout import DRAGON, Layout
from dragonbee.dragon.screens.routes import start_new
from dragonbee.play.numbers import MAX_DEAL
from dragonbee.ui import routes
from dragonbee.ui.game_page import GamePage
from dragonbee.ui.kit.dialog import Dialog, TextDialog
from dragonbee.ui.kit.menu import Item, Menu
from dragonbee.ui.kit.sheet import Sheet
from dragonbee.ui.kit.text_field import DIGITS
from dragonbee.ui.settings import choice_item


class Chooser(Dialog[None]):
    def __init__(self) -> None:
        super().__init__("A new game of Dragon", 46, 8)
        self.menu = Menu(self._items)

    def draw_inside(self, sheet: Sheet, box: Box) -> None:
        self.menu.draw(sheet, box._replace(height=5))
        draw_rule(sheet, box.x, box.y + 5, box.width, sheet.look)
        draw_paragraph(sheet, box.x + 2, box.y + 6, box.width - 4, self.menu.current.note, sheet.ui.muted)

    def perform(self, action: str, pad: int | None = None) -> None:
        if action == "back":
            self.close(None)
        else:
            self.menu.perform(action)

    def _items(self) -> list[Item]:
        app = self.app
        daily = partial(start_new, app, DRAGON, routes.todays_number())
        return [
            Item(
                "Deal", partial(self._start, partial(start_new, app)), note="A fresh deal with these choices."
            ),
            Item("Layout", self._pick_layout, app.settings.layout, note="The shape of the pile."),
            choice_item(app, "difficulty", "Difficulty", "How seldom a game of random moves wins the deal."),
            Item(
                "Today's deal",
                partial(self._start, daily),
                note="The same for everyone, on the dragon layout.",
            ),
            Item("Deal by number", self._ask_number, note="A number names the same board on every machine."),
        ]

    def _start(self, start: Callable[[], object]) -> None:
        page = self.app.pages[0]
        if isinstance(page, GamePage):
            page.confirm_leaving(start)
        else:
            start()

    def _pick_layout(self) -> None:
        from dragonbee.dragon.screens.picker import LayoutPicker

        def picked(layout: Layout | None) -> None:
            if layout is not None:
                self.app.change_settings(layout=layout.name)
                self.menu.index = 0

        self.app.open(LayoutPicker(self.app.settings.layout), picked)

    def _ask_number(self, suggestion: str = "1", words: str = "A number") -> None:
        def given(text: str | None) -> None:
            if text and text.isdecimal() and 1 <= int(text) <= MAX_DEAL:
                self._start(partial(start_new, self.app, number=int(text)))
            elif text is not None:
                self._ask_number(text, "It must be a whole number")

        limit = len(str(MAX_DEAL))
        self.app.open(
            TextDialog("Deal by number", f"{words} from 1 to {MAX_DEAL}:", suggestion, limit, DIGITS), given
        )
