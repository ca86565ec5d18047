"""A column of choices and settings, steered by four directions and fire, or by the mouse."""

from collections.abc import Callable, Sequence
from functools import partial
from typing import NamedTuple, TypeVar

from dragonbee.art.canvas import Box, fitted, width_of
from dragonbee.theming.colour import Colour
from dragonbee.ui.kit.sheet import Response, Sheet

T = TypeVar("T")


class Item(NamedTuple):
    label: str
    choose: Response | None = None
    value: str = ""
    """Shown on the right."""
    change: Callable[[int], object] | None = None
    """Called with -1 for left and 1 for right. Fire counts as right where there is no `choose`."""
    note: str = ""
    """What the item is for, for a page that explains the one in focus."""

    @property
    def enabled(self) -> bool:
        return bool(self.choose or self.change)


def cycled(choices: Sequence[T], current: T, step: int) -> T:
    return choices[(choices.index(current) + step) % len(choices)] if current in choices else choices[0]


class Menu:
    """Asks for its items afresh each time, so that it keeps no copy of what they show."""

    def __init__(self, items: Callable[[], Sequence[Item]], index: int = 0) -> None:
        self.items = items
        self.index = index
        self._first = 0

    @property
    def current(self) -> Item:
        items = self.items()
        self._settle(items, 1)
        return items[self.index]

    def perform(self, action: str) -> bool:
        """True if the action was the menu's."""
        if action in ("up", "down", "previous", "next"):
            self.move(1 if action in ("down", "next") else -1)
        elif action == "fire":
            _choose(self.current)
        elif action in ("left", "right") and (change := self.current.change):
            change(1 if action == "right" else -1)
        else:
            return False
        return True

    def move(self, step: int) -> None:
        items = self.items()
        self._settle(items, 1)
        self.index = (self.index + step) % len(items)
        self._settle(items, step)

    def draw(self, sheet: Sheet, box: Box, spacing: int = 1, ink: Colour | None = None) -> None:
        """Draws on the paper that is there, and scrolls if the box is too short."""
        items = self.items()
        self._settle(items, 1)
        room = max((box.height + spacing - 1) // spacing, 1)
        self._first = max(min(self._first, self.index, len(items) - room), self.index - room + 1, 0)
        for row, index in enumerate(range(self._first, min(self._first + room, len(items)))):
            line = Box(box.x, box.y + row * spacing, box.width, 1)
            self._draw_item(sheet, line, index, items[index], ink or sheet.ui.text)
        right, bottom = box.x + box.width, box.y + (room - 1) * spacing
        if self._first:
            sheet.text(right, box.y, sheet.look.glyph("↑", "^"), sheet.ui.accent)
        if self._first + room < len(items):
            sheet.text(right, bottom, sheet.look.glyph("↓", "v"), sheet.ui.accent)

    def _draw_item(self, sheet: Sheet, line: Box, index: int, item: Item, ink: Colour) -> None:
        ui, look = sheet.ui, sheet.look
        focused = index == self.index and item.enabled
        value_ink = ui.accent if item.enabled else ui.muted
        if focused:
            sheet.fill(line, ui.focus)
            sheet.text(line.x, line.y, look.glyph("▸", ">", "►"), ui.on_focus)
            ink = value_ink = ui.on_focus
        value = fitted(item.value, line.width - 5 - 4 * bool(item.change) - min(width_of(item.label), 16))
        if item.change:
            value = f" {value} ".join(look.glyph("‹›", "<>", "<>") if focused else "  ")
        value_x = line.x + line.width - 1 - width_of(value)
        label = fitted(item.label, value_x - line.x - 2 - bool(value))
        sheet.text(line.x + 2, line.y, label, ink if item.enabled else ui.muted, bold=focused)
        sheet.text(value_x, line.y, value, value_ink)
        if item.enabled:
            focus = partial(setattr, self, "index", index)
            sheet.spot(line, partial(self._click, index, partial(_choose, item)), focus)
            if item.change:
                less = Box(value_x - 1, line.y, 3, 1)
                sheet.spot(less, partial(self._click, index, partial(item.change, -1)), focus)

    def _click(self, index: int, response: Response) -> None:
        self.index = index
        response()

    def _settle(self, items: Sequence[Item], step: int) -> None:
        self.index = min(self.index, len(items) - 1)
        for _ in items:
            if items[self.index].enabled:
                return
            self.index = (self.index + step) % len(items)


def _choose(item: Item) -> None:
    if item.choose:
        item.choose()
    elif item.change:
        item.change(1)
