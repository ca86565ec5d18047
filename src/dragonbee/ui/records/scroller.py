"""The cursor and the scrolling of a list."""

from collections.abc import Iterator
from functools import partial

from dragonbee.art.canvas import Box
from dragonbee.ui.kit.sheet import Sheet


class Scroller:
    def __init__(self, count: int, index: int = 0) -> None:
        self.count = count
        self.index = 0
        self.page = 1
        """How many items were shown."""
        self._first = 0
        self.go(index)

    def go(self, index: int) -> None:
        self.index = max(min(index, self.count - 1), 0)

    def move(self, step: int) -> None:
        self.go(self.index + step)

    def lines(self, sheet: Sheet, box: Box, height: int = 1, gap: int = 0) -> Iterator[tuple[int, Box]]:
        """Each item in view, with its box. A scroll bar takes the second column to the right of `box`."""
        self.page = room = max((box.height + gap) // (height + gap), 1)
        self._first = max(min(self._first, self.index, self.count - room), self.index - room + 1, 0)
        for row, index in enumerate(range(self._first, min(self._first + room, self.count))):
            yield index, Box(box.x, box.y + row * (height + gap), box.width, height)
        if self.count > room and box.height > 1:
            self._draw_bar(sheet, Box(box.x + box.width + 1, box.y, 1, box.height))

    def _draw_bar(self, sheet: Sheet, bar: Box) -> None:
        thumb = round(self._first / (self.count - self.page) * (bar.height - 1))
        for row in range(bar.height):
            mark = sheet.look.glyph("█", "#") if row == thumb else sheet.look.glyph("│", "|")
            sheet.text(bar.x, bar.y + row, mark, sheet.ui.accent if row == thumb else sheet.ui.border)
            there = round(row / (bar.height - 1) * (self.count - 1))
            sheet.spot(Box(bar.x, bar.y + row, 1, 1), partial(self.go, there))


def draw_focus(sheet: Sheet, box: Box) -> None:
    """A pointer as well as a colour, for terminals that have none."""
    sheet.fill(box, sheet.ui.focus)
    sheet.text(box.x, box.y, sheet.look.glyph("▸", ">", "►"), sheet.ui.on_focus)
