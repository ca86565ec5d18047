"""The hiscore table."""

from collections.abc import Callable
from typing import ClassVar, cast

from rich.console import JustifyMethod
from rich.text import Text
from textual import events, on
from textual.geometry import Offset
from textual.widgets import DataTable

from dragonbee.core.clock import clock_text
from dragonbee.core.ranking import Column, Entry
from dragonbee.drawing.canvas import fitted, width_of
from dragonbee.storage.document import date_text
from dragonbee.ui.records.hiscore_model import HiscoreModel
from dragonbee.ui.shell.keymap import Bindings, bind
from dragonbee.ui.shell.view import Host, InFocus
from dragonbee.ui.widgets.item import cycled

_ON_THE_LEFT = ("Name", "Grade", "Date", "")


class ScoreTable(DataTable[Text], inherit_bindings=False):
    """Bound to its model. The cursor stays on its entry when others arrive."""

    COMPONENT_CLASSES: ClassVar[set[str]] = {"score-table--result", "score-table--detail"}
    BINDINGS: ClassVar[Bindings] = [
        bind("fire", "select_cursor", "Play or watch"),
        bind("fast_left", "page_up"),
        bind("fast_right", "page_down"),
    ]

    def __init__(self, model: HiscoreModel, marked: Entry | None, room: Callable[[], int]) -> None:
        """`marked` is the entry that was just made, and `room` gives the width."""
        super().__init__(cursor_type="row")
        self._model, self._marked = model, marked and marked.id
        self._row_height = 1 + cast("Host", self.app).look.touch
        self._room = room
        self._shown: object = None
        self._order: Column | None = None
        self._grade = ""
        self.entries: list[Entry] = []

    @property
    def extras(self) -> list[Column]:
        """The game's own columns that have anything to show."""
        columns = self._model.records.columns
        return [column for column in columns if any(map(column.cell, self._model.entries))]

    @property
    def order(self) -> Column | None:
        """None for the ranking itself."""
        return self._order if self._order in self.extras else None

    @property
    def grades(self) -> list[str]:
        """Those that the table has entries of."""
        present = {entry.grade for entry in self._model.entries}
        return [grade for grade in self._model.records.grades if grade in present]

    @property
    def grade(self) -> str:
        """The only one on show, or nothing for all."""
        return self._grade if self._grade in self.grades else ""

    def show_grade(self, grade: str) -> None:
        self._grade = grade
        self.redraw()

    def show_next_grade(self) -> None:
        self.show_grade(cycled(["", *self.grades], self.grade, 1))

    def sort_by_next(self) -> None:
        orders: list[Column | None] = [None, *self.extras]
        self._order = cycled(orders, self.order, 1)
        self.redraw()

    def on_data_table_header_selected(self, message: DataTable.HeaderSelected) -> None:
        if message.label.plain == "Grade":
            self.show_next_grade()
            return
        self._order = next((each for each in self.extras if each.heading == message.label.plain), None)
        self.redraw()

    @property
    def current(self) -> Entry | None:
        return self.entries[self.cursor_row] if self.entries else None

    def in_focus(self) -> InFocus:
        if not self.row_count:
            return InFocus()
        cells = zip(self.ordered_columns, self.get_row_at(self.cursor_row), strict=True)
        words = ", ".join(f"{column.label} {cell}".strip("# ") for column, cell in cells if cell)
        down = self.header_height + self.cursor_row * self._row_height - self.scroll_offset.y
        return InFocus(words, self.content_region.offset + Offset(0, down))

    def on_mount(self) -> None:
        self.watch(self._model, "entries", self.redraw)

    @on(events.MouseMove)
    @on(events.MouseDown)
    def _point_at(self, event: events.MouseEvent) -> None:
        """A touch screen clicks without having pointed."""
        if (row := event.style.meta.get("row", -1)) >= 0:
            # A click selects only the very cell that has the cursor.
            self.move_cursor(row=row, column=event.style.meta["column"])
            self.screen.set_focus(self)

    def redraw(self) -> None:
        grade, order = self.grade, self.order
        entries = [entry for entry in self._model.entries if grade in ("", entry.grade)]
        entries = sorted(entries, key=order.order) if order else entries
        shown = entries, order, self._room(), self.rich_style
        if shown == self._shown or not self.is_mounted:
            return
        wanted = (self.current and self.current.id, self._marked)
        scrolled, self._shown, self.entries = self.scroll_y, shown, entries
        self.clear(columns=True)
        self.display = bool(entries)
        if entries:
            self._fill()
            ids = [entry.id for entry in entries]
            self.scroll_y = scrolled
            self.move_cursor(row=next((ids.index(each) for each in wanted if each in ids), 0))

    def _fill(self) -> None:
        columns, widths = self._fitting(self._room() - self.styles.scrollbar_size_vertical)
        result, detail = (self.get_component_rich_style(f"score-table--{n}") for n in ("result", "detail"))
        ranked_by = "Score" if self._model.table.scored else "Time"
        inks = {"Name": self.rich_style, self.order.heading if self.order else ranked_by: result}
        cells = []
        for heading, column in columns.items():
            side: JustifyMethod | None = None if heading in _ON_THE_LEFT else "right"
            self.add_column(Text(heading, justify=side), width=widths[heading])
            ink = inks.get(heading, detail).color or detail.color
            style = detail.from_color(ink)
            cells.append([Text(fitted(text, widths[heading]), style, justify=side) for text in column])
        for row in zip(*cells, strict=True):
            self.add_row(*row, height=self._row_height)

    def _fitting(self, room: int) -> tuple[dict[str, list[str]], dict[str, int]]:
        """The date gives way first, then the deal and the game's own columns, and the names last of all."""
        entries = self.entries
        places = {entry.id: place for place, entry in enumerate(self._model.entries, 1)}
        columns = {
            "#": [str(places.get(entry.id, "")) for entry in entries],
            "Name": [entry.name for entry in entries],
            **({"Score": [str(entry.score) for entry in entries]} if self._model.table.scored else {}),
            "Time": [clock_text(entry.seconds) for entry in entries],
            **{column.heading: [column.cell(entry) for entry in entries] for column in self.extras},
            **({"Grade": [entry.grade for entry in entries]} if self.grades else {}),
            "Deal": [str(entry.number) for entry in entries],
            "Date": [date_text(entry.date).split()[0] for entry in entries],
            "": [self._marks(entry) for entry in entries],
        }
        widths = {heading: max(map(width_of, [heading, *column])) for heading, column in columns.items()}

        def spare() -> int:
            return room - sum(widths.values()) - 2 * self.cell_padding * len(widths)

        optional = ["Deal", *(column.heading for column in reversed(self.extras) if column != self.order)]
        optional += ["Grade"] * bool(self.grades)
        for heading in ("Date", *optional):
            if spare() < 0:
                del columns[heading], widths[heading]
        widths["Name"] = max(widths["Name"] + spare(), 4)
        return columns, widths

    def _marks(self, entry: Entry) -> str:
        return f"{entry.mark_letters} new".strip() if entry.id == self._marked else entry.mark_letters
