"""The plot of recent wins, with what it comes to in words."""

from collections.abc import Mapping

from textual.app import ComposeResult
from textual.containers import Center
from textual.widgets import Sparkline

from dragonbee.core.ranking import result_text
from dragonbee.language import tr, tr_count
from dragonbee.session.records import BoardReport, GradeReport, Trend, other_endings
from dragonbee.ui.shell.sheet import Sheet
from dragonbee.ui.widgets.drawing import Drawing
from dragonbee.ui.widgets.text import Frame, Words

_WIDEST_BAR = 3


class ProgressPlot(Frame):
    """Follows the row in focus."""

    def __init__(self) -> None:
        super().__init__(id="progress")
        self.plot = Sparkline()
        self._verdict, self._scale = Words(classes="verdict"), Words(classes="scale muted")
        self._endings = Drawing(self._draw_endings, id="endings")
        self._row: BoardReport | GradeReport | None = None
        self._room = 0

    def compose(self) -> ComposeResult:
        yield from (self._verdict, Center(self.plot), self._scale, self._endings)

    def show(self, row: BoardReport | GradeReport, room: int) -> None:
        """`room` is the width of the plot, which has a bar for each win."""
        if (row, room) == (self._row, self._room):
            return
        self._row, self._room = row, room
        board, grade = (row, None) if isinstance(row, BoardReport) else (row.board, row.key)
        results, trend = board.results(grade)[-room:], board.trend(grade)
        if results and board is not row:
            self.entitle(tr("{grade}, on {board}", grade=row.name, board=board.name))
        else:
            self.entitle(row.name)
        self.plot.data, self.plot.visible = results, len(results) > 1
        self.plot.styles.width = len(results) * min(room // len(results), _WIDEST_BAR) if results else room
        self._verdict.show(_verdict(trend, board.scored))
        self._verdict.set_class(trend is not None and trend.direction == "better", "good")
        self._scale.show(_scale(results, board.scored))
        self._endings.styles.height = len(other_endings(row.games))
        self._endings.redraw()

    def _draw_endings(self, sheet: Sheet) -> None:
        sheet.fill(sheet.box, sheet.ui.panel)
        if self._row:
            draw_figures(sheet, 0, other_endings(self._row.games))


def draw_figures(sheet: Sheet, top: int, figures: Mapping[str, object]) -> None:
    for y, (label, value) in enumerate(figures.items(), top):
        sheet.text(1, y, label, sheet.ui.muted)
        sheet.text(sheet.width - 1 - len(str(value)), y, str(value), sheet.ui.text, bold=True)


def _verdict(trend: Trend | None, scored: bool) -> str:
    if trend is None:
        # Translators: two lines of at most 27 cells.
        return tr("Four wins will show whether\nyou are getting better.")
    before, latest = (result_text(mean, scored) for mean in (trend.before, trend.latest))
    # Translators: of the last few wins, and of as many before. At most 27 cells, with times like 4:05.
    means = tr("Mean of {wins}: {latest}, was {before}", wins=trend.wins, latest=latest, before=before)
    return f"{trend.words}\n{means}"


def _scale(results: list[float], scored: bool) -> str:
    if len(results) < 2:
        return ""
    least, most = (result_text(end(results), scored) for end in (min, max))
    # Translators: at most 27 cells, with times like 4:05.
    return tr_count(
        "Last {count} win, {least} to {most}",
        "Last {count} wins, {least} to {most}",
        len(results),
        least=least,
        most=most,
    )
