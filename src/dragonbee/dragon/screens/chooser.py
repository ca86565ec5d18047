"""The dialog that picks the layout and the deal of a new game."""

from collections.abc import Callable
from datetime import UTC, datetime
from functools import partial

from textual import getters
from textual.app import ComposeResult

from dragonbee.dragon.layout import DRAGON, Layout
from dragonbee.dragon.screens.picker import LayoutPicker
from dragonbee.dragon.screens.starting import start_new
from dragonbee.dragon.settings import DIFFICULTY, LAYOUT
from dragonbee.play.numbers import MAX_DEAL, daily_deal
from dragonbee.ui.app import DragonbeeApp
from dragonbee.ui.dialogs import Dialog, TextDialog
from dragonbee.ui.game_page import GamePage
from dragonbee.ui.settings import choice_item
from dragonbee.ui.widgets import styles
from dragonbee.ui.widgets.field import DIGITS
from dragonbee.ui.widgets.item import Item
from dragonbee.ui.widgets.menu import Menu, Note


class Chooser(Dialog[None]):
    CSS_PATH = styles(__file__, "dragon.tcss")

    app = getters.app(DragonbeeApp)
    way_out = "Back"

    def __init__(self) -> None:
        super().__init__("A new game of Dragon")
        self.menu = Menu(self._items)

    def contents(self) -> ComposeResult:
        yield from (self.menu, Note(self.menu))

    def action_back(self) -> None:
        self.close(None)

    def _items(self) -> list[Item]:
        app = self.app
        daily = partial(start_new, app, DRAGON, daily_deal(datetime.now(UTC).date()))
        return [
            Item(
                "Deal", partial(self._start, partial(start_new, app)), note="A fresh deal with these choices."
            ),
            Item("Layout", self._pick_layout, app.settings[LAYOUT], note="The shape of the pile."),
            choice_item(app, DIFFICULTY, "Difficulty", "How seldom a game of random moves wins the deal."),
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
        def picked(layout: Layout | None) -> None:
            if layout is not None:
                self.app.change_settings(layout=layout.name)
                self.menu.highlighted = 0

        self.app.open(LayoutPicker(self.app.settings[LAYOUT]), picked)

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
