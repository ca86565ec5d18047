"""The dialog that picks the layout and the deal of a new game."""

from collections.abc import Callable
from contextlib import suppress
from typing import Any

from textual import getters
from textual.app import ComposeResult

from dragonbee.core.deal_numbers import MAX_DEAL
from dragonbee.dragon.dealing import grades_of
from dragonbee.dragon.layout import Layout
from dragonbee.dragon.layouts.finding import named_layout
from dragonbee.dragon.screens.layout_manager import LayoutManager
from dragonbee.dragon.screens.picker import LayoutPicker
from dragonbee.dragon.settings import DIFFICULTY, LAYOUT
from dragonbee.errors import DragonbeeError
from dragonbee.session.daily import today
from dragonbee.session.session import Session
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
        self._grades = ""
        self.menu = Menu(self._items)

    def contents(self) -> ComposeResult:
        yield from (self.menu, Note(self.menu))

    def on_mount(self) -> None:
        self._look_for_grades()

    def action_back(self) -> None:
        self.close(None)

    def _items(self) -> list[Item]:
        app = self.app
        return [
            Item(
                "Deal",
                self._deal,
                note=f"A fresh deal with these choices. {self._grades}",
            ),
            Item("Layout", self._pick_layout, app.settings[LAYOUT], note="The shape of the pile."),
            choice_item(app, DIFFICULTY, "Difficulty", f"How seldom random moves win. {self._grades}"),
            Item(
                "Today's deal",
                self._todays,
                note="The same for everyone, on the dragon layout.",
            ),
            Item("Deal by number", self._ask_number, note="A number names the same board on every machine."),
        ]

    def _look_for_grades(self) -> None:
        self._grades = ""
        self.run_worker(self._find_grades(), exclusive=True)

    async def _find_grades(self) -> None:
        with suppress(DragonbeeError):
            layout = named_layout(self.app.home, self.app.settings[LAYOUT])
            *others, last = await self.app.searcher.run(grades_of, layout)
            listed = f"{', '.join(others)} and {last}" if others else f"only {last}"
            self._grades = f"This layout gives {listed} deals."
            self.redraw()

    def _todays(self) -> None:
        player, page = self.app.player, self.app.pages[0]
        if isinstance(page, GamePage) and page.session.day == today() and not page.session.game.finished:
            self.close(None)
        else:
            self._start(lambda: player.daily("dragon", today()))

    def _deal(self, number: int | None = None) -> None:
        self._start(lambda: self.app.player.deal("dragon", number=number))

    def _start(self, open_session: Callable[[], Session[Any]]) -> None:
        def start() -> None:
            self.app.play(open_session())

        page = self.app.pages[0]
        if isinstance(page, GamePage):
            page.leave_for(start)
        else:
            start()

    def _pick_layout(self) -> None:
        def picked(layout: Layout | None) -> None:
            if layout is not None:
                self.app.change_settings(layout=layout.name)
                self.menu.highlighted = 0
                self._look_for_grades()

        self.app.open(LayoutPicker(self.app.settings[LAYOUT], LayoutManager), picked)

    def _ask_number(self, suggestion: str = "1", words: str = "A number") -> None:
        def given(text: str | None) -> None:
            if text and text.isdecimal() and 1 <= int(text) <= MAX_DEAL:
                self._deal(int(text))
            elif text is not None:
                self._ask_number(text, "It must be a whole number")

        limit = len(str(MAX_DEAL))
        self.app.open(
            TextDialog("Deal by number", f"{words} from 1 to {MAX_DEAL}:", suggestion, limit, DIGITS), given
        )
