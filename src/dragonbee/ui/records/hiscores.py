"""The tab of hiscores: a table for each layout and level, with the player's statistics beside it."""

from functools import partial

from textual.app import ComposeResult
from textual.containers import Horizontal
from textual.widget import Widget
from textual.widgets import DataTable

from dragonbee.core.ranking import Entry, Table, name_text
from dragonbee.core.settings import MAX_PLAYER_NAME
from dragonbee.drawing.themes.colour import Colour
from dragonbee.drawing.themes.sections import UiColours
from dragonbee.language import in_sentence, labelled, tr, with_commas, with_full_stop
from dragonbee.session.clearing import table_question
from dragonbee.ui.dialogs import MenuDialog, TextDialog
from dragonbee.ui.records.dates import moment_text
from dragonbee.ui.records.hiscore_model import HiscoreModel
from dragonbee.ui.records.pane import Clearing, Pane
from dragonbee.ui.records.progress import draw_figures
from dragonbee.ui.records.score_table import ScoreTable
from dragonbee.ui.shell.sheet import Sheet
from dragonbee.ui.shell.view import InFocus
from dragonbee.ui.widgets.bars import TabBar
from dragonbee.ui.widgets.drawing import Drawing
from dragonbee.ui.widgets.item import Item, cycled
from dragonbee.ui.widgets.text import Caption, Frame

_RELOAD_SECONDS = 2


class TableChooser(TabBar, can_focus=True):
    def marking(self, ui: UiColours) -> tuple[Colour, Colour]:
        """Only what has the focus is filled in, so that it can be told in one colour."""
        return (ui.on_focus, ui.focus) if self.has_focus else (ui.accent, ui.background)

    def in_focus(self) -> InFocus:
        names, current = self._tabs()
        words = tr(
            "{name}, table {number} of {total}", name=names[current], number=current + 1, total=len(names)
        )
        return InFocus(words, self.region.offset)


class HiscoresPane(Pane):
    def __init__(self, table: Table | None, marked: Entry | None) -> None:
        super().__init__()
        self.model = HiscoreModel(self.app.player, table)
        self.table = self.scores = ScoreTable(self.model, marked, lambda: self.table_width - 2)
        self._chooser = TableChooser(self._tabs)
        self._note = Caption(lambda: map(self._note_on, self.scores.entries), classes="muted")
        self.frame = Frame("", self.scores, self._note, id="table")

    @property
    def stops(self) -> list[Widget]:
        return [self._chooser, *[self.scores] * bool(self.model.entries)]

    @property
    def clearing(self) -> Clearing | None:
        player, table = self.app.player, self.model.table
        if question := table_question(player.scores, table):
            return Clearing(tr("Clear the table?"), question, partial(player.clear_table, table))
        return None

    def compose(self) -> ComposeResult:
        yield self._chooser
        yield Horizontal(self.frame, Frame(tr("Your games"), Drawing(self._draw_statistics), id="statistics"))

    def on_mount(self) -> None:
        for name in ("entries", "listed"):
            self.watch(self.model, name, self.screen.redraw)  # type: ignore[attr-defined]
        self.set_interval(_RELOAD_SECONDS, self.model.reload)

    def reload(self) -> None:
        self.model.reload()

    def turn(self, step: int) -> None:
        self.show(cycled(self.model.tables, self.model.table, step))

    def show(self, table: Table) -> None:
        self.model.turn_to(table)
        self.scores.redraw()
        if not (self._chooser.has_focus or self.model.entries):
            self.screen.set_focus(self._chooser)

    def redraw(self) -> None:
        super().redraw()
        title, order = tr(self.model.table.title), self.scores.order
        if self.scores.grade:
            # Translators: the title of a table that shows one grade only, such as "easy".
            title = tr("{table}, {grade} deals", table=title, grade=tr(self.scores.grade))
        if order:
            # Translators: the title of a table that is sorted by the column with this heading.
            title = tr(
                "{table}, by {column}",
                table=title,
                column=in_sentence(tr(order.heading)),
            )
        self.frame.entitle(title)
        self.frame.set_class(not self.scores.entries, "empty")
        if entry := self.scores.current:
            self._note.show(self._note_on(entry))
        else:
            self._note.show(tr("No wins here yet. Yours could be the first."))

    def on_tab_bar_picked(self, message: TabBar.Picked) -> None:
        self.show(self.model.tables[message.index])

    def on_data_table_row_selected(self, _: DataTable.RowSelected) -> None:
        if entry := self.scores.current:
            items = [Item(tr("Play this deal again"), partial(self._play, entry))]
            if won := self.app.player.saves.win(entry.id):
                items += self.ways_to_see(won)
            if self.app.player.scores.is_own(entry):
                items.append(Item(tr("Change the name"), partial(self._ask_name, entry)))
            if self.scores.grade:
                items.append(Item(tr("Show every grade"), partial(self.scores.show_grade, "")))
            elif entry.grade:
                label = tr("Show only {grade} deals", grade=tr(entry.grade))
                items.append(Item(label, partial(self.scores.show_grade, entry.grade)))
            self.app.open(MenuDialog(entry.label, items, tr(entry.table.title)))

    def _note_on(self, entry: Entry) -> str:
        words = self.app.kinds[entry.table.kind].records.variants
        variants = (tr(words[variant]) for variant in entry.variants)
        return with_full_stop(labelled(moment_text(entry.date), with_commas(tr(entry.standing), *variants)))

    def _ask_name(self, entry: Entry) -> None:
        def given(name: str | None) -> None:
            if name:
                self.app.player.rename_entry(entry, name)
                self.app.follow_player()
                self.model.reload()

        dialog = TextDialog(
            tr("Your name"), tr("For this entry:"), name_text(entry.name), MAX_PLAYER_NAME, needed=True
        )
        self.app.open(dialog, given)

    def _play(self, entry: Entry) -> None:
        self.app.play(self.app.player.begin(self.model.records.game_for(entry, self.app.settings)))

    def _tabs(self) -> tuple[list[str], int]:
        tables = self.model.tables
        tabs = [self.app.kinds[table.kind].records.tab_of(table) for table in tables]
        return tabs, tables.index(self.model.table)

    def _draw_statistics(self, sheet: Sheet) -> None:
        table, figures = self.model.table, self.model.tally.figures(self.model.table)
        sheet.fill(sheet.box, sheet.ui.panel)
        rows = max(min(sheet.height - len(figures) - 2, sheet.width // 2 - 2), 0)
        if rows:
            sheet.paste(0, 0, self.app.previews_of(table.kind).emblem(table, sheet.width, rows, sheet.look))
        draw_figures(sheet, rows + bool(rows), figures)
