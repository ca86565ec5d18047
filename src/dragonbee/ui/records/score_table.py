"""The hiscore table."""

from collections.abc import Callable

from textual.widgets import DataTable

from dragonbee.core.clock import clock_text
from dragonbee.core.ranking import Column, Entry, name_text
from dragonbee.language import tr, tr_as
from dragonbee.ui.records.dates import day_text
from dragonbee.ui.records.hiscore_model import HiscoreModel
from dragonbee.ui.records.tables import Cells, RecordTable
from dragonbee.ui.widgets.item import cycled


class ScoreTable(RecordTable):
    """Bound to its model. The cursor stays on its entry when others arrive."""

    def __init__(self, model: HiscoreModel, marked: Entry | None, room: Callable[[], int]) -> None:
        """`marked` is the entry that was just made, and `room` gives the width."""
        super().__init__()
        self._model, self._marked = model, marked and marked.id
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
        if message.column_key == "grade":
            self.show_next_grade()
            return
        self._order = next((each for each in self.extras if each.figure == message.column_key), None)
        self.redraw()

    @property
    def current(self) -> Entry | None:
        return self.entries[self.cursor_row] if self.entries else None

    def on_mount(self) -> None:
        self.watch(self._model, "entries", self.redraw)

    def redraw(self) -> None:
        grade, order = self.grade, self.order
        entries = [entry for entry in self._model.entries if grade in ("", entry.grade)]
        entries = sorted(entries, key=order.order) if order else entries
        if not self.is_mounted or (shown := (entries, order, self._room(), self.inks)) == self._shown:
            return
        wanted = (self.current and self.current.id, self._marked)
        scrolled, self._shown, self.entries = self.scroll_y, shown, entries
        self.display = bool(entries)
        if entries:
            self._fill()
            ids = [entry.id for entry in entries]
            self.scroll_y = scrolled
            self.move_cursor(row=next((ids.index(each) for each in wanted if each in ids), 0))
        else:
            self.clear(columns=True)

    def _fill(self) -> None:
        """The date gives way first, then the deal and the game's own columns, and the names last of all."""
        entries, scored = self.entries, self._model.table.scored
        places = {entry.id: place for place, entry in enumerate(self._model.entries, 1)}
        columns = {
            "place": Cells("#", [str(places.get(entry.id, "")) for entry in entries]),
            "name": Cells(tr("Name"), [name_text(entry.name) for entry in entries], "text", "left"),
            **({"score": Cells(tr("Score"), [str(entry.score) for entry in entries])} if scored else {}),
            "time": Cells(tr("Time"), [clock_text(entry.seconds) for entry in entries]),
            **{each.figure: Cells(tr(each.heading), list(map(each.cell, entries))) for each in self.extras},
            **(
                {"grade": Cells(tr("Grade"), [tr(e.grade) for e in entries], side="left")}
                if self.grades
                else {}
            ),
            "deal": Cells(tr_as("noun", "Deal"), [str(entry.number) for entry in entries]),
            "date": Cells(tr("Date"), [day_text(entry.date) for entry in entries], side="left"),
            "marks": Cells("", [self._marks(entry) for entry in entries], side="left"),
        }
        ranked_by = self.order.figure if self.order else "score" if scored else "time"
        columns[ranked_by] = columns[ranked_by]._replace(ink="result")
        own = (column.figure for column in reversed(self.extras) if column != self.order)
        self.fill(columns, self._room(), ("date", "deal", *own, "grade"), "name")

    def _marks(self, entry: Entry) -> str:
        # Translators: beside the entry that was just made. At most 5 cells.
        new = tr_as("hiscore", "new") if entry.id == self._marked else ""
        return f"{entry.mark_letters} {new}".strip()
