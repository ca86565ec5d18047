"""The hiscores: a table for each layout and level, with the player's statistics beside it."""

from functools import partial

from dragonbee.art.canvas import Box, fitted, width_of
from dragonbee.art.chrome import draw_frame, draw_paragraph, draw_title_bar
from dragonbee.storage.document import date_text
from dragonbee.storage.hiscores import MARKS, Entry, Table
from dragonbee.storage.kinds import Game
from dragonbee.ui import routes
from dragonbee.ui.kit.buttons import Buttons
from dragonbee.ui.kit.dialog import MenuDialog
from dragonbee.ui.kit.footer import draw_keys
from dragonbee.ui.kit.menu import Item, cycled
from dragonbee.ui.kit.page import SheetPage
from dragonbee.ui.kit.sheet import Sheet
from dragonbee.ui.records.hiscore_model import HiscoreModel
from dragonbee.ui.records.pictures import draw_emblem
from dragonbee.ui.records.score_table import ScoreTable

_MAX_WIDTH = 124
_MAX_TAB = 14
_RELOAD_SECONDS = 2
_TABLE_STEPS = {"left": -1, "previous": -1, "right": 1, "next": 1}


class HiscoresPage(SheetPage[None]):
    """Opens at the table of `marked`, `table` or `game`. Past either end of the entries is Back."""

    def __init__(
        self, game: Game | None = None, marked: Entry | None = None, table: Table | None = None
    ) -> None:
        super().__init__()
        self._marked = marked.id if marked else None
        wanted = marked.table if marked else table or (Table.of(game) if game else None)
        self.model = HiscoreModel(self.app.scores, wanted)
        self._lay_out_table()
        for name in ("entries", "table"):
            self.watch(self.model, name, self._lay_out_table, init=False)
        self._back = Buttons([("Back", self.action_back)])

    def on_mount(self) -> None:
        self.view.follow(self.model, "entries", "table")
        self.set_interval(_RELOAD_SECONDS, self.model.reload)
        self.app.tell_storage_notices()

    def perform(self, action: str, pad: int | None = None) -> None:
        cursor = self.scores.cursor
        if action in _TABLE_STEPS:
            self._turn(_TABLE_STEPS[action])
        elif action in ("up", "down"):
            self._step(1 if action == "down" else -1)
        elif action in ("fast_left", "fast_right"):
            cursor.move(cursor.page if action == "fast_right" else -cursor.page)
        else:
            super().perform(action, pad)

    def wheeled(self, down: int) -> None:
        self.scores.cursor.move(down)
        self.scores.focused = bool(self.scores.entries)

    def action_back(self) -> None:
        self.close(None)

    def action_fire(self) -> None:
        if self.scores.focused and self.scores.current:
            self._offer(self.scores.current)
        else:
            self.action_back()

    def _lay_out_table(self) -> None:
        self.scores = ScoreTable(self.model.entries.get(self.model.table, []), self._marked, self._offer)

    def _show(self, table: Table) -> None:
        self.model.table = table

    def _turn(self, step: int) -> None:
        self._show(cycled(self.model.tables, self.model.table, step))

    def _step(self, step: int) -> None:
        scores, cursor = self.scores, self.scores.cursor
        if not scores.focused:
            scores.focused = bool(scores.entries)
            cursor.go(0 if step > 0 else cursor.count - 1 if scores.marked is None else scores.marked)
        elif 0 <= cursor.index + step < cursor.count:
            cursor.move(step)
        else:
            scores.focused = False

    def _offer(self, entry: Entry) -> None:
        won = self.app.saves.win(entry.table.kind, entry.id)
        items = [Item("Play this deal again", partial(self._play, entry))]
        if won:
            items.append(Item("Watch the replay", partial(routes.replay, self.app, won.game)))
        self.app.open(MenuDialog(entry.label, [*items, Item("Cancel", lambda: None)], entry.table.title))

    def _play(self, entry: Entry) -> None:
        if entry.deal:
            from dragonbee.dragon.screens.routes import start as start_dragon

            start_dragon(self.app, entry.deal)
        else:
            from dragonbee.moped.screens.routes import start as start_moped

            start_moped(self.app, entry.table.level, entry.number)

    def draw(self, sheet: Sheet) -> None:
        tables = self.model.tables
        place = f"Table {tables.index(self.model.table) + 1} of {len(tables)}"
        draw_title_bar(sheet, "Hiscores", sheet.look, place)
        width = min(sheet.width - 2, _MAX_WIDTH)
        left, side = (sheet.width - width) // 2, max(width * 3 // 10, 23)
        height = min(sheet.height - 5, 38)
        top = 1 + (sheet.height - 5 - height) // 2
        self._draw_tabs(sheet, Box(left, top + 1, width, 1))
        self._draw_table(sheet, Box(left, top + 2, width - side - 1, height))
        self._draw_statistics(sheet, Box(left + width - side, top + 2, side, height))
        self._back.index = -1 if self.scores.focused else 0
        self._back.draw(sheet, Box(left, top + height + 2, width, 1))
        again = [("fire", "Play this deal again")] if self.scores.focused else []
        draw_keys(sheet, [("left", "Previous"), ("right", "Next table"), *again, "back"], self.perform)

    def _draw_tabs(self, sheet: Sheet, box: Box) -> None:
        ui, current = sheet.ui, self.model.tables.index(self.model.table)
        names = [table.layout.name if table.layout else f"Moped {table.level}" for table in self.model.tables]
        labels = [f" {fitted(name[:1].upper() + name[1:], _MAX_TAB)} " for name in names]
        first = 0
        while (
            first < current and sum(width_of(tab) + 1 for tab in labels[first : current + 2]) > box.width - 4
        ):
            first += 1
        x = box.x + 2
        for table, label in zip(self.model.tables[first:], labels[first:], strict=True):
            if x + width_of(label) > box.x + box.width - 2:
                break
            if table == self.model.table:
                end = sheet.text(x, box.y, f"[{label[1:-1]}]", ui.bar_accent, ui.bar, bold=True)
            else:
                end = sheet.text(x, box.y, label, ui.muted)
            sheet.spot(Box(x, box.y, end - x, 1), partial(self._show, table))
            x = end + 1
        for step, x, arrow in zip(
            (-1, 1), (box.x, box.x + box.width - 1), sheet.look.glyph("‹›", "<>", "<>"), strict=True
        ):
            sheet.text(x, box.y, arrow, ui.accent, bold=True)
            sheet.spot(Box(x - 1, box.y, 3, 1), partial(self._turn, step))

    def _draw_table(self, sheet: Sheet, box: Box) -> None:
        draw_frame(sheet, box, sheet.look, self.model.table.title)
        inside = Box(box.x + 1, box.y + 1, box.width - 2, box.height - 2)
        if not (entry := self.scores.current):
            words = "No wins here yet. Yours could be the first."
            sheet.text(box.x + (box.width - len(words)) // 2, box.y + box.height // 2, words, sheet.ui.muted)
            return
        self.scores.draw(sheet, inside._replace(height=inside.height - 3))
        notes = [date_text(entry.date), *(f"{mark[0].upper()}: {MARKS[mark]}" for mark in entry.marks)]
        draw_paragraph(
            sheet,
            inside.x + 2,
            inside.y + inside.height - 2,
            inside.width - 3,
            ". ".join(notes),
            sheet.ui.muted,
        )

    def _draw_statistics(self, sheet: Sheet, box: Box) -> None:
        draw_frame(sheet, box, sheet.look, "Your games")
        figures = self.model.tally.figures(self.model.table)
        picture = Box(
            box.x + 1, box.y + 1, box.width - 2, min(box.height - len(figures) - 4, box.width // 2 - 3)
        )
        draw_emblem(sheet, picture, self.model.table)
        for y, (label, value) in enumerate(figures.items(), picture.y + picture.height + 1):
            sheet.text(box.x + 2, y, label, sheet.ui.muted)
            sheet.text(box.x + box.width - 2 - len(value), y, value, sheet.ui.text, bold=True)
