"""One hiscore table, as a part to draw on any sheet."""

from collections.abc import Callable, Sequence
from functools import partial
from typing import NamedTuple

from dragonbee.art.canvas import Box, fitted, width_of
from dragonbee.art.chrome import draw_rule
from dragonbee.play.clock import clock_text
from dragonbee.storage.document import date_text
from dragonbee.storage.hiscores import Entry
from dragonbee.theming.colour import Colour
from dragonbee.ui.kit.sheet import Sheet
from dragonbee.ui.records.scroller import Scroller, draw_focus

_GAP = 2
_LEAST_NAME = 8


class Column(NamedTuple):
    heading: str
    cells: list[str]
    right: bool = True

    @property
    def width(self) -> int:
        return max(map(width_of, [self.heading, *self.cells]))


class ScoreTable:
    """`marked` is the id of the entry that was just made."""

    def __init__(
        self, entries: Sequence[Entry], marked: str | None, chosen: Callable[[Entry], object]
    ) -> None:
        self.entries = entries
        self.marked = next((index for index, entry in enumerate(entries) if entry.id == marked), None)
        self.cursor = Scroller(len(entries), self.marked or 0)
        self.focused = bool(entries) and self.marked is None
        self._chosen = chosen

    @property
    def current(self) -> Entry | None:
        return self.entries[self.cursor.index] if self.entries else None

    def draw(self, sheet: Sheet, box: Box) -> None:
        ui = sheet.ui
        room = box.width - 2 * (len(self.entries) > box.height - 2)
        columns, widths = self._fitting(room - 3)
        _draw_cells(sheet, box, columns, widths, None, [ui.muted])
        draw_rule(sheet, box.x, box.y + 1, box.width, sheet.look)
        gap = int(box.height >= 2 * max(len(self.entries), 10) + 2)
        for index, line in self.cursor.lines(sheet, Box(box.x, box.y + 2, room, box.height - 2), 1, gap):
            focused, new = self.focused and index == self.cursor.index, index == self.marked
            if focused:
                draw_focus(sheet, line)
                inks = [ui.on_focus]
            elif new:
                sheet.fill(line, ui.bar)
                sheet.text(line.x, line.y, "*", ui.bar_accent, bold=True)
                inks = [ui.bar_accent]
            else:
                inks = [ui.muted, ui.text, ui.accent, ui.muted]
            _draw_cells(sheet, line, columns, widths, index, inks, focused or new)
            sheet.spot(line, partial(self._click, index), partial(self._point_at, index))

    def _fitting(self, width: int) -> tuple[list[Column], list[int]]:
        """The date gives way first, and then the names are cut."""
        entries = self.entries
        marks = ["".join(mark[0].upper() for mark in entry.marks) for entry in entries]
        if self.marked is not None:
            marks[self.marked] = f"{marks[self.marked]} new".strip()
        columns = [
            Column("#", [str(place) for place in range(1, len(entries) + 1)]),
            Column("Name", [entry.name for entry in entries], right=False),
            Column("Time", [clock_text(entry.seconds) for entry in entries]),
            Column("Deal", [str(entry.number) for entry in entries]),
            Column("", marks, right=False),
        ]
        if not entries[0].table.layout:
            columns.insert(2, Column("Score", [str(entry.score) for entry in entries]))
        dates = Column("Date", [date_text(entry.date).split()[0] for entry in entries], right=False)
        if sum(column.width + _GAP for column in columns) + dates.width <= width:
            columns.insert(-1, dates)
        widths = [column.width for column in columns]
        widths[1] = max(widths[1] + width - sum(widths) - _GAP * (len(widths) - 1), _LEAST_NAME)
        return columns, widths

    def _point_at(self, index: int) -> None:
        self.cursor.go(index)
        self.focused = True

    def _click(self, index: int) -> None:
        self._point_at(index)
        self._chosen(self.entries[index])


def _draw_cells(
    sheet: Sheet,
    line: Box,
    columns: list[Column],
    widths: list[int],
    index: int | None,
    inks: list[Colour],
    bold: bool = False,
) -> None:
    """One entry, or the headings. The last ink serves all the remaining columns."""
    x = line.x + 2
    for number, (column, width) in enumerate(zip(columns, widths, strict=True)):
        text = fitted(column.heading if index is None else column.cells[index], width)
        ink = inks[min(number, len(inks) - 1)]
        sheet.text(x + (width - width_of(text)) * column.right, line.y, text, ink, bold=bold)
        x += width + _GAP
