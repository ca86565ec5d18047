"""The `?` page of any game: a few leaves under a row of tabs."""

from collections.abc import Callable, Mapping
from typing import ClassVar

from textual.app import ComposeResult
from textual.containers import VerticalScroll
from textual.reactive import var

from dragonbee.drawing.canvas import Box
from dragonbee.language import later, tr
from dragonbee.ui.page import MenuPage
from dragonbee.ui.shell.keymap import Bindings, bind
from dragonbee.ui.shell.sheet import Sheet
from dragonbee.ui.shell.view import InFocus
from dragonbee.ui.widgets.bars import Footer, Hint, TabBar, TitleBar
from dragonbee.ui.widgets.drawing import Flow

Leaf = Callable[[Sheet], int]
"""Draws from the top of the sheet, and returns how many rows that takes."""


def column_of(sheet: Sheet, widest: int = 76) -> Box:
    """Where a leaf's text goes."""
    width = min(sheet.width - 2, widest)
    return Box((sheet.width - width) // 2, 0, width, sheet.height)


class RulesPage(MenuPage[None]):
    BINDINGS: ClassVar[Bindings] = [
        # Translators: to the page before.
        *(bind(action, "turn(-1)", later("Turn back")) for action in ("left", "previous", "fast_left")),
        *(bind(action, "turn(1)") for action in ("right", "next", "fast_right")),
        bind("up", "scroll(-1)"),
        bind("down", "scroll(1)"),
        bind("fire"),
        bind("rules", "back"),
        bind("menu", "back"),
    ]

    leaf = var(0, init=False)

    def __init__(self, title: str, leaves: Mapping[str, Leaf]) -> None:
        super().__init__()
        self._title, self._names = title, list(leaves)
        self._leaves = [Flow(draw) for draw in leaves.values()]
        self._scroller = VerticalScroll(*self._leaves, can_focus=False)
        self.watch_leaf()

    def compose(self) -> ComposeResult:
        yield TitleBar(self._title)
        if len(self._names) > 1:
            yield TabBar(lambda: (self._names, self.leaf))
        yield self._scroller
        # Translators: buttons of at most 10 cells. Done closes the page.
        yield Footer(self._hints, [("left", tr("Previous")), ("right", tr("Next")), ("back", tr("Done"))])

    def check_action(self, action: str, parameters: tuple[object, ...]) -> bool:
        return action != "turn" or len(self._names) > 1

    def in_focus(self) -> InFocus:
        return InFocus(self._names[self.leaf], details=tuple(self._leaves[self.leaf].prose))

    def watch_leaf(self) -> None:
        for index, leaf in enumerate(self._leaves):
            leaf.display = index == self.leaf
        self._scroller.scroll_y = 0

    def on_tab_bar_picked(self, message: TabBar.Picked) -> None:
        self.leaf = message.index

    def action_turn(self, step: int) -> None:
        self.leaf = (self.leaf + step) % len(self._leaves)

    def action_scroll(self, step: int) -> None:
        """A leaf that fits is turned instead."""
        if self._scroller.max_scroll_y:
            self._scroller.scroll_relative(y=3 * step, animate=False)
        else:
            self.action_turn(step)

    def action_fire(self) -> None:
        if self.leaf == len(self._leaves) - 1:
            self.close(None)
        else:
            self.leaf += 1

    def action_back(self) -> None:
        self.close(None)

    def _hints(self) -> list[Hint]:
        return [("fire", [*self._names, tr("Done")][self.leaf + 1]), "left", "back"]
