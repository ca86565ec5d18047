"""Records: a tab for each game, the recent games, and the hiscores."""

from collections.abc import Callable
from functools import cached_property, partial
from typing import ClassVar

from textual.app import ComposeResult
from textual.binding import Binding
from textual.containers import Vertical
from textual.content import Content
from textual.widget import Widget
from textual.widgets import TabbedContent, TabPane, Tabs

from dragonbee.core.game import Game
from dragonbee.core.ranking import Entry, Table
from dragonbee.errors import DragonbeeError
from dragonbee.language import later, tr, tr_as
from dragonbee.session.records import GameReport, Records, reported
from dragonbee.ui.app import DragonbeeApp
from dragonbee.ui.page import MenuPage
from dragonbee.ui.records.hiscores import HiscoresPane
from dragonbee.ui.records.pane import Clearing, Pane
from dragonbee.ui.records.recent import RecentPane
from dragonbee.ui.records.statistics import StatisticsPane
from dragonbee.ui.shell.keymap import Bindings, Press, bind
from dragonbee.ui.shell.view import InFocus
from dragonbee.ui.widgets import styles
from dragonbee.ui.widgets.bars import Footer, Hint, TitleBar
from dragonbee.ui.widgets.buttons import Buttons
from dragonbee.ui.widgets.item import cycled

_RECENT, _HISCORES = "recent", "hiscores"
_HEIGHTS = [(0, "-cramped"), (30, "-roomy")]
_STEPS = {"left": -1, "right": 1}


class RecordsPage(MenuPage[None]):
    """Up and down go round the tabs, the rows and the buttons. A tab is filled when it is first shown."""

    CSS_PATH = styles(__file__, "records.tcss")
    AUTO_FOCUS = ""
    VERTICAL_BREAKPOINTS = _HEIGHTS
    BINDINGS: ClassVar[Bindings] = [
        *(bind(action, f"across({step})") for action, step in _STEPS.items()),
        bind("previous", "turn(-1)"),
        bind("next", "turn(1)", later("Next tab")),
        bind("up", "step(-1)"),
        bind("down", "step(1)"),
        bind("fire", "step(1)"),
        bind("redo", "sort", later("Order")),
        bind("finish", "grade", later("Grade")),
        Binding("delete", "clear"),
    ]

    def __init__(self, table: Table | None = None, marked: Entry | None = None) -> None:
        """With a `table`, it opens at the hiscores. `marked` is the entry that was just made."""
        super().__init__()
        self._table, self._marked = table, marked
        self._makers: dict[str, tuple[str, Callable[[], Pane]]] = {
            kind.name: (kind.title, partial(StatisticsPane, partial(self._report, index)))
            for index, kind in enumerate(reported(self.app.kinds))
        }
        # Translators: a tab, with the last games played. At most 10 cells.
        self._makers[_RECENT] = tr("Recent"), partial(RecentPane, lambda: self.records)
        # Translators: a tab. At most 10 cells.
        self._makers[_HISCORES] = tr("Hiscores"), lambda: HiscoresPane(self._table, marked)
        self.tab = _HISCORES if table else next(iter(self._makers))
        self._panes = {self.tab: self._makers[self.tab][1]()}
        self._tabs = TabbedContent(initial=self.tab)
        # A touch screen has no row of keys to offer the last two in.
        self._buttons = Buttons(
            (tr("Back"), "back"),
            # Translators: a button that forgets records. At most 9 cells.
            (tr_as("records", "Clear"), "clear"),
            # Translators: a button that sorts a table by its next column. At most 9 cells.
            (tr("Order"), "sort"),
            # Translators: how hard a deal is. At most 9 cells.
            (tr("Grade"), "grade"),
        )

    @classmethod
    def at_table(
        cls, app: DragonbeeApp, game: Game | None, marked: Entry | None, table: Table | None
    ) -> "RecordsPage":
        """The table of `marked`, `table` or `game`. While the game's is empty, the one just entered."""
        scores = app.player.scores
        own = app.kinds[game.kind].records.table_of(game) if game else None
        entered = scores.entered.table if scores.entered else None
        if own is None or (entered and entered.kind == own.kind and not scores.entries(own)):
            own = entered or (scores.listed() or scores.usual_tables())[0]
        return cls(marked.table if marked else table or own, marked)

    @cached_property
    def records(self) -> Records:
        self.call_later(self.app.follow_player)
        return self.app.player.records()

    @property
    def pane(self) -> Pane:
        return self._panes[self.tab]

    def compose(self) -> ComposeResult:
        yield TitleBar(tr("Records"))
        with Vertical(classes="body"):
            with self._tabs:
                for tab, (title, _) in self._makers.items():
                    yield TabPane(Content(title), *[self.pane] * (tab == self.tab), id=tab)
            yield self._buttons
        yield Footer(self._hints, buttons=())

    def on_mount(self) -> None:
        self.app.follow_player()
        self.redraw()
        if self._marked:
            self._buttons.take_focus()
        else:
            self.set_focus(self.pane.stops[-1] if self._table else self._tab_row)

    def on_resize(self) -> None:
        self.redraw()

    def in_focus(self) -> InFocus:
        if not isinstance(self.focused, Tabs):
            return super().in_focus()
        # Translators: for a screen reader.
        words = tr("{name}, tab", name=self._makers[self.tab][0])
        return InFocus(words, self._tabs.get_tab(self.tab).region.offset)

    def intercept(self, press: Press) -> bool:
        """Textual's tabs have the arrow keys to themselves, whatever the player has made those mean."""
        if self.focused is self._tab_row and press.key in _STEPS:
            if press.action:
                self.app.act(press.action)
            return True
        return False

    def redraw(self) -> None:
        super().redraw()
        pane, (_, clear, order, grade) = self.pane, self._buttons.choices
        scores = pane.scores if isinstance(pane, HiscoresPane) and self.app.look.touch else None
        clear.display = pane.clearing is not None
        order.display, grade.display = bool(scores and scores.extras), bool(scores and scores.grades)

    async def on_tabbed_content_tab_activated(self, _: TabbedContent.TabActivated) -> None:
        if self._tabs.active != self.tab:
            await self._show(self._tabs.active)

    async def on_statistics_pane_chosen(self, message: StatisticsPane.Chosen) -> None:
        scores = self.app.player.scores
        tables = (
            each for each in (*scores.listed(), *scores.usual_tables()) if each.key == message.board.key
        )
        if (table := next(tables, None)) is None:
            self.app.notice(tr("There are no hiscores for {board}.", board=message.board.name))
            return
        self._table = table
        await self._show(_HISCORES)
        pane = self.pane
        assert isinstance(pane, HiscoresPane)
        pane.show(table)
        pane.scores.show_grade(message.grade)
        self.set_focus(pane.stops[-1])
        self.redraw()

    def action_back(self) -> None:
        self.close(None)

    async def action_turn(self, step: int) -> None:
        await self._show(cycled(list(self._makers), self.tab, step))

    async def action_across(self, step: int) -> None:
        if isinstance(self.pane, HiscoresPane) and self.focused is not self._tab_row:
            self.pane.turn(step)
        else:
            await self.action_turn(step)

    def action_step(self, step: int) -> None:
        table, came_from = self.pane.table, self.focused
        if came_from is table and 0 <= table.cursor_row + step < table.row_count:
            table.move_cursor(row=table.cursor_row + step)
            return
        back = self._buttons.choices[0]
        stops: list[Widget] = [self._tab_row, *self.pane.stops, back]
        self.set_focus(cycled(stops, back if came_from in self._buttons.choices else came_from, step))

    def action_sort(self) -> None:
        if isinstance(self.pane, HiscoresPane):
            self.pane.scores.sort_by_next()

    def action_grade(self) -> None:
        if isinstance(self.pane, HiscoresPane):
            self.pane.scores.show_next_grade()

    def action_clear(self) -> None:
        if clearing := self.pane.clearing:
            self.app.ask(clearing.heading, clearing.question, partial(self._clear, clearing))

    @property
    def _tab_row(self) -> Tabs:
        return self._tabs.query_one(Tabs)

    def _report(self, index: int) -> GameReport:
        return self.records.games[index]

    async def _show(self, tab: str) -> None:
        self.set_focus(self._tab_row)
        with self.app.batch_update():
            if tab not in self._panes:
                self._panes[tab] = self._makers[tab][1]()
                await self._tabs.get_pane(tab).mount(self._panes[tab])
            self.tab = self._tabs.active = tab
            self.redraw()

    def _clear(self, clearing: Clearing) -> None:
        try:
            clearing.clear()
        except DragonbeeError as error:
            self.app.notice(tr("That could not be cleared. {error}.", error=error), trouble=True)
        vars(self).pop("records", None)
        self.pane.reload()
        self._buttons.take_focus()
        self.redraw()

    def _hints(self) -> list[Hint]:
        pane, own = self.pane, []
        if self.focused is self._tab_row:
            return [("right", tr("Next tab")), ("down", tr("The rows")), "back"]
        if self.focused in self._buttons.choices:
            return ["right", "fire", "next", "back"]
        if isinstance(pane, HiscoresPane):
            own = ["redo"] * bool(pane.scores.extras) + ["finish"] * bool(pane.scores.grades)
        across = [("right", tr("Next table"))] * isinstance(pane, HiscoresPane)
        return ["next", *across, *["fire"] * (self.focused is pane.table), *own, "back"]
