"""The hiscores: a table for each layout and level, with the player's statistics beside it."""

from functools import partial
from typing import ClassVar

from textual.app import ComposeResult
from textual.containers import Horizontal, Vertical
from textual.widgets import DataTable

from dragonbee.core.game import Game
from dragonbee.core.ranking import Entry, Table
from dragonbee.core.settings import MAX_PLAYER_NAME
from dragonbee.session.sharing import Played
from dragonbee.storage.document import date_text
from dragonbee.ui.dialogs import MenuDialog, TextDialog
from dragonbee.ui.friends.share import ShareDialog
from dragonbee.ui.page import MenuPage
from dragonbee.ui.records.hiscore_model import HiscoreModel
from dragonbee.ui.records.score_table import ScoreTable
from dragonbee.ui.shell.keymap import Bindings, bind
from dragonbee.ui.shell.sheet import Sheet
from dragonbee.ui.widgets import styles
from dragonbee.ui.widgets.bars import Footer, TabBar, TitleBar
from dragonbee.ui.widgets.buttons import Buttons
from dragonbee.ui.widgets.drawing import Drawing
from dragonbee.ui.widgets.item import Item, cycled
from dragonbee.ui.widgets.text import Caption, Frame

_RELOAD_SECONDS = 2
_WIDEST, _LEAST_STATISTICS = 124, 23


class HiscoresPage(MenuPage[None]):
    """Opens at the table of `marked`, `table` or `game`. Past either end of the entries is Back."""

    CSS_PATH = styles(__file__, "records.tcss")
    AUTO_FOCUS = ""
    BINDINGS: ClassVar[Bindings] = [
        *(bind(action, "turn(-1)", "Previous") for action in ("left", "previous")),
        *(bind(action, "turn(1)", "Next table") for action in ("right", "next")),
        bind("redo", "sort", "Order"),
        bind("finish", "grade", "Grade"),
        bind("up", "step(-1)"),
        bind("down", "step(1)"),
    ]

    def __init__(
        self, game: Game | None = None, marked: Entry | None = None, table: Table | None = None
    ) -> None:
        super().__init__()
        self.model = HiscoreModel(self.app.player, marked.table if marked else table or self._table_for(game))
        self.scores, self._marked = ScoreTable(self.model, marked, lambda: self._table_width - 2), marked
        self._note = Caption(lambda: map(self._note_on, self.scores.entries), classes="muted")
        self._frame = Frame("", self.scores, self._note, id="table")
        # A touch screen has no row of keys to offer these in.
        more = (("Order", "sort"), ("Grade", "grade")) if self.app.look.touch else ()
        self._back = Buttons(("Back", "back"), *more)

    def compose(self) -> ComposeResult:
        model = self.model
        self._frame.styles.width = self._table_width
        yield TitleBar("Hiscores", lambda: f"Table {self._tabs()[1] + 1} of {len(model.tables)}")
        with Vertical(classes="body"):
            yield TabBar(self._tabs)
            yield Horizontal(
                self._frame, Frame("Your games", Drawing(self._draw_statistics), id="statistics")
            )
            yield self._back
        yield Footer(self._hints, buttons=())

    def on_mount(self) -> None:
        for name in ("entries", "listed"):
            self.watch(self.model, name, self.redraw)
        self.set_interval(_RELOAD_SECONDS, self.model.reload)
        self.app.follow_player()
        self._take_focus(on_table=self._marked is None)

    def on_resize(self) -> None:
        self._frame.styles.width = self._table_width
        self.scores.redraw()

    def redraw(self) -> None:
        super().redraw()
        for button, choices in zip(
            self._back.choices[1:], (self.scores.extras, self.scores.grades), strict=False
        ):
            button.display = bool(choices)
        title, order = self.model.table.title, self.scores.order
        title += f", {self.scores.grade} deals" * bool(self.scores.grade)
        self._frame.entitle(f"{title}, by {order.heading.lower()}" if order else title)
        self._frame.set_class(not self.scores.entries, "empty")
        if entry := self.scores.current:
            self._note.show(self._note_on(entry))
        else:
            self._note.show("No wins here yet. Yours could be the first.")

    def on_tab_bar_picked(self, message: TabBar.Picked) -> None:
        self._show(self.model.tables[message.index])

    def on_data_table_row_selected(self, _: DataTable.RowSelected) -> None:
        if entry := self.scores.current:
            items = [Item("Play this deal again", partial(self._play, entry))]
            if won := self.app.player.saves.win(entry.table.kind, entry.id):
                items.append(Item("Watch the replay", partial(self.app.replay, won.game)))
                if won.kind.racing:
                    items.append(Item("Race this game", partial(self._race, Played.of(won, entry.name))))
                    items.append(Item("Share", lambda: self.app.open(ShareDialog(won))))
            if self.app.player.scores.is_own(entry):
                items.append(Item("Change the name", partial(self._ask_name, entry)))
            if self.scores.grade:
                items.append(Item("Show every grade", partial(self.scores.show_grade, "")))
            elif entry.grade:
                items.append(
                    Item(f"Show only {entry.grade} deals", partial(self.scores.show_grade, entry.grade))
                )
            self.app.open(MenuDialog(entry.label, items, entry.table.title))

    def action_back(self) -> None:
        self.close(None)

    def action_sort(self) -> None:
        self.scores.sort_by_next()

    def action_grade(self) -> None:
        self.scores.show_next_grade()

    def action_turn(self, step: int) -> None:
        self._show(cycled(self.model.tables, self.model.table, step))

    def action_step(self, step: int) -> None:
        scores = self.scores
        if self.focused is not scores:
            self._take_focus(on_table=True)
            if not (step < 0 and self._marked):
                scores.move_cursor(row=0 if step > 0 else scores.row_count - 1)
        elif 0 <= scores.cursor_row + step < scores.row_count:
            scores.move_cursor(row=scores.cursor_row + step)
        else:
            self._take_focus(on_table=False)

    @property
    def _table_width(self) -> int:
        """With its frame. It is known before the layout, so the first frame has the right columns."""
        room = min(self.app.size.width - 2, _WIDEST)
        return room if self.has_class("-narrow") else room - 1 - max(room * 3 // 10, _LEAST_STATISTICS)

    def _note_on(self, entry: Entry) -> str:
        words = self.app.kinds[entry.table.kind].records.variants
        variants = (words[variant] for variant in entry.variants)
        return ", ".join([f"{date_text(entry.date)}: {entry.standing}", *variants]) + "."

    def _table_for(self, game: Game | None) -> Table | None:
        """The game's own. While that is empty, as after Next level, the one just entered."""
        scores = self.app.player.scores
        own = self.app.kinds[game.kind].records.table_of(game) if game else None
        entered = scores.entered.table if scores.entered else None
        if own is None or (entered and entered.kind == own.kind and not scores.entries(own)):
            return entered
        return own

    def _show(self, table: Table) -> None:
        self.model.turn_to(table)
        self._take_focus(on_table=True)

    def _take_focus(self, on_table: bool) -> None:
        has_entries = bool(self.model.entries)
        self.set_focus(self.scores if on_table and has_entries else self._back.choices[0])

    def _ask_name(self, entry: Entry) -> None:
        def given(name: str | None) -> None:
            if name:
                self.app.player.rename_entry(entry, name)
                self.app.follow_player()
                self.model.reload()

        dialog = TextDialog("Your name", "For this entry:", entry.name, MAX_PLAYER_NAME, needed=True)
        self.app.open(dialog, given)

    def _play(self, entry: Entry) -> None:
        self.app.play(self.app.player.begin(self.model.records.game_for(entry, self.app.settings)))

    def _race(self, played: Played) -> None:
        self.app.play(self.app.player.race(played))

    def _hints(self) -> list[str]:
        own = ["redo"] * bool(self.scores.extras) + ["finish"] * bool(self.scores.grades)
        return ["left", "right", "fire", *own, "back"]

    def _tabs(self) -> tuple[list[str], int]:
        tables = self.model.tables
        return [table.tab for table in tables], tables.index(self.model.table)

    def _draw_statistics(self, sheet: Sheet) -> None:
        table, figures = self.model.table, self.model.tally.figures(self.model.table)
        sheet.fill(sheet.box, sheet.ui.panel)
        rows = max(min(sheet.height - len(figures) - 2, sheet.width // 2 - 2), 0)
        if rows:
            sheet.paste(0, 0, self.app.previews_of(table.kind).emblem(table, sheet.width, rows, sheet.look))
        for y, (label, value) in enumerate(figures.items(), rows + bool(rows)):
            sheet.text(1, y, label, sheet.ui.muted)
            sheet.text(sheet.width - 1 - len(value), y, value, sheet.ui.text, bold=True)
