"""The tab of recent games."""

from collections.abc import Callable
from functools import partial

from textual.app import ComposeResult
from textual.widgets import DataTable

from dragonbee.language import in_sentence, labelled, later, sentences, tr, tr_as, with_commas, with_full_stop
from dragonbee.session.records import Recent, Records
from dragonbee.storage.recent import SOLVER, UNFINISHED
from dragonbee.storage.savefile import SavedGame
from dragonbee.ui.dialogs import MenuDialog
from dragonbee.ui.records.dates import day_text, moment_text
from dragonbee.ui.records.pane import Clearing, Pane
from dragonbee.ui.records.tables import Cells, RecordTable
from dragonbee.ui.widgets.item import Item
from dragonbee.ui.widgets.text import Caption, Frame

_GONE = later("Its save is no longer kept.")


class RecentPane(Pane):
    panel_share = 0

    def __init__(self, records: Callable[[], Records]) -> None:
        super().__init__()
        self._records, self._kept = records, self.app.player.saves.by_id()
        self.rows: list[Recent] = []
        self.table = RecordTable()
        self._note = Caption(lambda: map(self._note_on, self.rows), classes="muted")
        self.frame = Frame("", self.table, self._note, id="table")
        self._shown: object = None

    @property
    def clearing(self) -> Clearing | None:
        return self.clearing_of(self._records().games)

    def compose(self) -> ComposeResult:
        yield self.frame

    def on_mount(self) -> None:
        self.redraw()

    def on_data_table_row_highlighted(self, _: DataTable.RowHighlighted) -> None:
        self.redraw()

    def on_data_table_row_selected(self, message: DataTable.RowSelected) -> None:
        app, (board, game) = self.app, self.rows[message.cursor_row]
        self._kept = app.player.saves.by_id()
        if (name := self._kept.get(game.save_id)) is None:
            app.notice(tr(_GONE))
        elif not isinstance(saved := app.player.saves.look_at(name), SavedGame):
            app.notice(with_full_stop(str(saved.error)), trouble=True)
        elif saved.game.finished:
            ways = self.ways_to_see(saved)
            app.open(MenuDialog(game.shown_label, ways[:1] if game.outcome == SOLVER else ways, board.name))
        else:
            app.open(
                MenuDialog(game.shown_label, [Item(tr("Play on"), partial(app.resume, saved))], board.name)
            )

    def redraw(self) -> None:
        super().redraw()
        shown = self._records(), self._kept, self.table_width, self.table.inks
        if shown != self._shown:
            self._shown, self.rows, cursor = shown, self._records().recent, self.table.cursor_row
            self._fill()
            self.table.move_cursor(row=cursor)
        self.table.display = bool(self.rows)
        self.frame.set_class(not self.rows, "empty")
        self._note.show(self._note_on(self.rows[self.table.cursor_row]) if self.rows else tr("No games yet."))

    def _fill(self) -> None:
        rows, kinds = self.rows, self.app.kinds
        titles = [kinds[kinds[board.kind].part_of or board.kind].title for board, _ in rows]
        columns = {
            "kept": Cells("", ["▸" * (game.save_id in self._kept) for _, game in rows], "result"),
            "date": Cells(tr("Date"), [day_text(game.date) for _, game in rows], side="left"),
            "game": Cells(tr("Game"), titles, side="left"),
            "board": Cells(tr("Board"), [board.name for board, _ in rows], "text", "left"),
            "deal": Cells(tr_as("noun", "Deal"), [game.shown_label for _, game in rows], side="left"),
            "result": Cells(tr("Result"), [row.result for row in rows], "result"),
            "outcome": Cells("", [row.outcome for row in rows], side="left"),
        }
        self.table.fill(columns, self.table_width - 2, ("deal", "game", "date"), "board")

    def _note_on(self, row: Recent) -> str:
        game = row.game
        fate = tr("It can be played on.") if game.outcome == UNFINISHED else tr("It can be replayed.")
        grade = self.app.kinds[row.board.kind].records.grade_names.get(game.grade, "")
        about = with_commas(game.shown_label, in_sentence(tr(grade)))
        played = with_full_stop(labelled(moment_text(game.date), about))
        return sentences(played, fate if game.save_id in self._kept else tr(_GONE))
