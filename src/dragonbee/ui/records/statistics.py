"""A game's tab: its totals, a row for each board and grade, and the plot of the row in focus."""

from collections.abc import Callable
from itertools import chain, zip_longest
from typing import ClassVar

from textual.app import ComposeResult
from textual.containers import Horizontal
from textual.geometry import Size
from textual.message import Message
from textual.widgets import DataTable

from dragonbee.core.ranking import result_text
from dragonbee.drawing.canvas import fitted, width_of
from dragonbee.language import later, tr, tr_as, with_commas
from dragonbee.session.records import BoardReport, GameReport, GradeReport
from dragonbee.ui.page import WIDE
from dragonbee.ui.records.pane import Clearing, Pane
from dragonbee.ui.records.progress import ProgressPlot
from dragonbee.ui.records.tables import Cells, RecordTable
from dragonbee.ui.shell.keymap import Bindings, bind
from dragonbee.ui.shell.sheet import Sheet
from dragonbee.ui.shell.view import View
from dragonbee.ui.widgets.text import Frame

_ACROSS_WHEN_NARROW = 3


class Totals(View):
    """Each figure over its label."""

    def __init__(self, figures: Callable[[], dict[str, str]]) -> None:
        super().__init__()
        self._figures = figures

    @property
    def spoken(self) -> str:
        return with_commas(*(f"{label} {value}" for label, value in self._figures().items()))

    def get_content_height(self, container: Size, viewport: Size, width: int) -> int:
        return 2 * len(self._rows())

    def draw(self, sheet: Sheet) -> None:
        sheet.fill(sheet.box, sheet.ui.background)
        rows = self._rows()
        widths = [max(map(width_of, chain(*column))) for column in zip_longest(*rows, fillvalue=("", ""))]
        gap = max(sheet.width - sum(widths), 0) / len(widths)
        for number, row in enumerate(rows):
            for index, (label, value) in enumerate(row):
                middle = sum(widths[:index]) + gap * (index + 0.5) + widths[index] / 2
                for y, text, ink in ((0, value, sheet.ui.accent), (1, label, sheet.ui.muted)):
                    x = max(int(middle - width_of(text) / 2), 0)
                    sheet.text(x, 2 * number + y, fitted(text, sheet.width), ink, bold=not y)

    def _rows(self) -> list[list[tuple[str, str]]]:
        figures = list(self._figures().items())
        across = len(figures) if self.app.size.width >= WIDE or len(figures) < 5 else _ACROSS_WHEN_NARROW
        return [figures[first : first + across] for first in range(0, len(figures), across)]


class BoardTable(RecordTable):
    BINDINGS: ClassVar[Bindings] = [bind("fire", "select_cursor", later("Hiscores"))]

    first_tap_selects = False


class StatisticsPane(Pane):
    panel_share = 0.39

    class Chosen(Message):
        """The player wants to see a board's hiscores."""

        def __init__(self, board: BoardReport, grade: str) -> None:
            super().__init__()
            self.board, self.grade = board, grade

    def __init__(self, report: Callable[[], GameReport]) -> None:
        super().__init__()
        self._report = report
        self.table, self.progress = BoardTable(), ProgressPlot()
        self.frame = Frame("", self.table)
        self._shown: object = None

    @property
    def rows(self) -> list[BoardReport | GradeReport]:
        report = self._report()
        return [*report.boards, *report.grades]

    @property
    def clearing(self) -> Clearing | None:
        return self.clearing_of([self._report()])

    def compose(self) -> ComposeResult:
        yield Totals(lambda: self._report().figures)
        yield Horizontal(self.frame, self.progress)

    def on_mount(self) -> None:
        self.redraw()
        boards = self._report().boards
        # The plot that the player came for is that of the board which they won on last.
        if won := [board for board in boards if board.results()]:
            self.table.move_cursor(row=boards.index(max(won, key=lambda board: board.tally.recent[-1].date)))

    def on_data_table_row_highlighted(self, _: DataTable.RowHighlighted) -> None:
        self.redraw()

    def on_data_table_row_selected(self, message: DataTable.RowSelected) -> None:
        row = self.rows[message.cursor_row]
        self.post_message(
            self.Chosen(row, "") if isinstance(row, BoardReport) else self.Chosen(row.board, row.key)
        )

    def redraw(self) -> None:
        super().redraw()
        rows, shown = self.rows, (self._report(), self.table_width, self.table.inks)
        if shown != self._shown:
            self._shown, cursor = shown, self.table.cursor_row
            self._fill(rows)
            self.table.move_cursor(row=cursor)
        self.progress.show(rows[min(self.table.cursor_row, len(rows) - 1)], self.panel_width - 4)

    def _fill(self, rows: list[BoardReport | GradeReport]) -> None:
        heading = tr(self._report().kind.records.board_heading)
        columns = {
            "name": Cells(heading, [row.name for row in rows], "text", "left"),
            # Translators: games played. At most 7 cells.
            "played": Cells(tr_as("column", "Played"), [str(row.games.played) for row in rows]),
            # Translators: games won. At most 7 cells.
            "won": Cells(tr_as("column", "Won"), [str(row.games.won) for row in rows]),
            # Translators: wins without help. At most 7 cells.
            "clean": Cells(tr_as("column", "Clean"), [str(row.games.clean) for row in rows], "result"),
            # Translators: wins with help. At most 7 cells.
            "helped": Cells(tr_as("column", "Helped"), [str(row.games.helped) for row in rows]),
            # Translators: the best result. At most 7 cells.
            "best": Cells(tr_as("column", "Best"), [_best(row) for row in rows]),
        }
        self.table.fill(columns, self.table_width - 2, ("helped", "best", "played"), "name")


def _best(row: BoardReport | GradeReport) -> str:
    return result_text(row.tally.best, row.scored) if isinstance(row, BoardReport) and row.tally.won else ""
