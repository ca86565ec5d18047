"""A column of choices and settings, steered by four directions and fire, or by the mouse."""

from collections.abc import Callable, Sequence
from functools import partial
from typing import ClassVar, cast

from textual import events
from textual.content import Content
from textual.message import Message
from textual.widgets import OptionList
from textual.widgets.option_list import Option

from dragonbee.drawing.canvas import width_of
from dragonbee.language import later
from dragonbee.ui.shell.keymap import Bindings, Keymap, bind
from dragonbee.ui.shell.view import Host
from dragonbee.ui.widgets.item import Item
from dragonbee.ui.widgets.rows import MARGINS, Line, Row, Rows
from dragonbee.ui.widgets.text import Caption

_FRAME_ROWS = 4


class Menu(Rows):
    """Asks for its items afresh at each `redraw`, so that it keeps no copy of what they show."""

    BINDINGS: ClassVar[Bindings] = [bind("left", "change(-1)"), bind("right", "change(1)", later("Change"))]

    class Used(Message):
        """The highlight moved, or an item was chosen or changed."""

    def __init__(self, items: Callable[[], Sequence[Item]], index: int = 0, spaced_from: int = 1000) -> None:
        """In a window of `spaced_from` rows or more, the items have a blank row between them."""
        super().__init__()
        self.items, self._first, self._spaced_from = items, index, spaced_from
        self._shown: object = None
        self.redraw()

    @property
    def current(self) -> Item:
        items = self.items()
        return items[min(self.highlighted or 0, len(items) - 1)]

    @property
    def needed_width(self) -> int:
        """With less, a row would be cut."""
        rows = (_lines(item, self.touch, True)[0] for item in self._keyed_items())
        return max(left.cell_length + right.cell_length for left, right in rows) + MARGINS

    def _keyed_items(self) -> Sequence[Item]:
        return self.items() if self.touch else _with_keys(self.items(), cast("Host", self.app).keymap)

    def redraw(self) -> None:
        items = self._keyed_items()
        spaced = self.app.size.height >= self._spaced_from
        gaps = [index - 1 for index, item in enumerate(items) if item.apart]
        if len(items) + len(gaps) + _FRAME_ROWS > self.app.size.height:
            gaps = []
        shown = spaced, gaps, [(item.label, item.value, item.enabled) for item in items]
        if shown != self._shown:
            self._shown = shown
            options = (
                Option(Row(partial(_lines, item, self.touch)), disabled=not item.enabled) for item in items
            )
            with self.prevent(OptionList.OptionHighlighted):
                self.fill(
                    options, self._first if self.highlighted is None else self.highlighted, spaced, gaps
                )

    def action_change(self, step: int) -> None:
        if change := self.current.change:
            change(step)
            self.post_message(self.Used())

    def on_option_list_option_highlighted(self, _: OptionList.OptionHighlighted) -> None:
        self.post_message(self.Used())

    def on_option_list_option_selected(self, _: OptionList.OptionSelected) -> None:
        if choose := self.current.choose:
            self.post_message(self.Used())
            choose()
        else:
            self.action_change(1)

    def on_click(self, event: events.Click) -> None:
        self._point_at(event)
        arrow = self.scrollable_content_region.width - width_of(f"‹ {self.current.value} › ")
        if self.current.change and abs(event.x - arrow) <= 1 + self.touch:
            event.prevent_default()
            self.action_change(-1)


class Note(Caption):
    """Says what the highlighted item of a menu is for."""

    def __init__(self, menu: Menu) -> None:
        super().__init__(lambda: (item.note for item in menu.items()))
        self._menu = menu
        self.redraw()

    def redraw(self) -> None:
        self.show(self._menu.current.note)


def _with_keys(items: Sequence[Item], keymap: Keymap) -> Sequence[Item]:
    """Each key stands last in its row, and in a column of their own if any has a value beside it."""
    keys = [keymap.label(item.key) for item in items]
    column = max(map(width_of, keys)) + 1 if any(item.key and item.value for item in items) else 0
    return [
        item._replace(value=item.value + key.rjust(column)) for item, key in zip(items, keys, strict=True)
    ]


def _lines(item: Item, touch: bool, highlighted: bool) -> list[Line]:
    value = item.value
    if item.change:
        value = f"‹ {value} ›" if highlighted or touch else f"{value}  "
    return [(Content(item.label), Content.styled(value, "$accent" if item.enabled else "$muted"))]
