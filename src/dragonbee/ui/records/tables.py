"""Textual's table, steered by the named actions and fitted to its room."""

from collections.abc import Iterable, Mapping
from typing import ClassVar, NamedTuple, cast

from rich.console import JustifyMethod
from rich.style import Style
from rich.text import Text
from textual import events, on
from textual.geometry import Offset
from textual.widgets import DataTable

from dragonbee.drawing.canvas import fitted, width_of
from dragonbee.language import later, with_commas
from dragonbee.ui.shell.keymap import Bindings, bind
from dragonbee.ui.shell.view import Host, InFocus

_NARROWEST = 4
_INKS = "text", "detail", "result"


class Cells(NamedTuple):
    """One column."""

    heading: str
    texts: list[str]
    ink: str = "detail"
    """`text`, `detail` or `result`."""
    side: JustifyMethod = "right"


class RecordTable(DataTable[Text], inherit_bindings=False):
    COMPONENT_CLASSES: ClassVar[set[str]] = {f"record-table--{ink}" for ink in _INKS}
    BINDINGS: ClassVar[Bindings] = [
        bind("fire", "select_cursor", later("Play or watch")),
        bind("fast_left", "page_up"),
        bind("fast_right", "page_down"),
    ]

    first_tap_selects = True
    """Otherwise it only points, as a mouse does by hovering."""

    def __init__(self) -> None:
        super().__init__(cursor_type="row")
        self._row_height = 1 + cast("Host", self.app).look.touch

    @property
    def inks(self) -> dict[str, Style]:
        """The cells hold these, so they must be filled again for another theme."""
        return {
            ink: Style(color=self.get_component_rich_style(f"record-table--{ink}").color) for ink in _INKS
        }

    def in_focus(self) -> InFocus:
        if not self.row_count:
            return InFocus()
        cells = zip(self.ordered_columns, self.get_row_at(self.cursor_row), strict=True)
        words = with_commas(*(f"{column.label} {cell}".strip("# ") for column, cell in cells if cell))
        down = self.header_height + self.cursor_row * self._row_height - self.scroll_offset.y
        return InFocus(words, self.content_region.offset + Offset(0, down))

    @on(events.MouseMove)
    @on(events.MouseDown)
    def _point_at(self, event: events.MouseEvent) -> None:
        """A touch screen clicks without having pointed."""
        if (row := event.style.meta.get("row", -1)) >= 0:
            column = event.style.meta["column"]
            if isinstance(event, events.MouseDown) and row != self.cursor_row and not self.first_tap_selects:
                column = int(column == 0)
            # A click selects only the very cell that has the cursor.
            self.move_cursor(row=row, column=column)
            self.screen.set_focus(self)

    def fill(self, columns: Mapping[str, Cells], room: int, optional: Iterable[str], stretched: str) -> None:
        """The `optional` columns give way in turn, and the `stretched` one takes the room that is left."""
        widths = {key: max(map(width_of, [each.heading, *each.texts])) for key, each in columns.items()}

        def spare() -> int:
            padding = 2 * self.cell_padding * len(widths) + self.styles.scrollbar_size_vertical
            return room - sum(widths.values()) - padding

        for key in optional:
            if spare() < 0:
                widths.pop(key, None)
        widths[stretched] = max(widths[stretched] + spare(), _NARROWEST)
        self.clear(columns=True)
        cells, inks = [], self.inks
        for key, width in widths.items():
            heading, texts, ink, side = columns[key]
            self.add_column(Text(fitted(heading, width), justify=side), width=width, key=key)
            cells.append([Text(fitted(text, width), inks[ink], justify=side) for text in texts])
        for row in zip(*cells, strict=True):
            self.add_row(*row, height=self._row_height)
