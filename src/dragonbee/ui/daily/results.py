"""The chosen day: for each game, the player's own result and the head of the day's table."""

from itertools import groupby

from dragonbee.core.clock import clock_text
from dragonbee.core.ranking import Entry, name_text
from dragonbee.drawing.canvas import Box, fitted, width_of
from dragonbee.drawing.chrome import wrapped
from dragonbee.language import sentences, tr, tr_count, with_commas
from dragonbee.text import capitalised
from dragonbee.ui.daily.model import DailyModel
from dragonbee.ui.shell.sheet import Sheet
from dragonbee.ui.shell.view import View

_ROWS_BEFORE_A_NOTE = 5
"""For each game."""


class DayResults(View):
    def __init__(self, model: DailyModel) -> None:
        super().__init__()
        self._model = model

    def on_mount(self) -> None:
        self.follow(self._model, "day", "today", "diary", "tables")

    @property
    def spoken(self) -> str:
        return sentences(*map(self._model.spoken, self._model.kinds))

    def draw(self, sheet: Sheet) -> None:
        kinds, width = self._model.kinds, sheet.width - 2
        sheet.fill(sheet.box, sheet.ui.panel)
        note = wrapped(self._note, width)
        height = sheet.height - len(note) - 1
        if height < _ROWS_BEFORE_A_NOTE * len(kinds):
            note, height = [], sheet.height
        for y, line in enumerate(note, height + 1):
            sheet.text(1, y, line, sheet.ui.muted)
        gap = height > 3 * len(kinds)
        rows = (height + gap) // len(kinds)
        for index, kind in enumerate(kinds):
            self._draw_game(sheet, Box(1, index * rows, width, rows - gap), kind)

    @property
    def _note(self) -> str:
        model = self._model
        if model.day == model.today:
            return tr("Win every day of a month for its medal.")
        if model.day > model.today:
            return tr("Your clock has gone back since this day.")
        return tr("A missed day counts for the medal, not the streak.")

    def _draw_game(self, sheet: Sheet, box: Box, kind: str) -> None:
        model, ui, own = self._model, sheet.ui, self._model.own(kind, self._model.day)
        x = sheet.text(box.x, box.y, model.kinds[kind], ui.accent, bold=True) + 1
        board, room = model.daily(kind, model.day).phrase, box.x + box.width - x
        words = own.words
        if own.begun and not own.won:
            words = tr("begun, and a win still counts")
        days, best, medals = model.records[kind]
        record = [tr("Streak {days}, best {best}", days=days, best=best)]
        if medals:
            record.append(tr_count("{count} medal", "{count} medals", medals))
        if width_of(board) <= room:
            sheet.text(box.x + box.width - width_of(board), box.y, board, ui.text)
        parts = [
            (capitalised(board) * (width_of(board) > room), ui.text, False),
            (capitalised(words), ui.good if own.counts else ui.text, own.counts),
            (with_commas(*record), ui.muted, False),
        ]
        top = box.y + 1
        for text, ink, bold in parts:
            for line in wrapped(text, box.width)[: box.y + box.height - top] if text else ():
                sheet.text(box.x, top, line, ink, bold=bold)
                top += 1
        for y, (place, entry, is_own) in enumerate(self._places(kind, box.y + box.height - top), top):
            score = entry.score if entry.table.scored else ""
            result = f" {entry.mark_letters} {score} {clock_text(entry.seconds):>5}"
            name = fitted(f"{place:2} {name_text(entry.name)}", box.width - width_of(result))
            ink = ui.text if is_own else ui.muted
            sheet.text(box.x, y, name, ink, bold=is_own)
            sheet.text(box.x + box.width - width_of(result), y, result, ink, bold=is_own)

    def _places(self, kind: str, rows: int) -> list[tuple[int, Entry, bool]]:
        """The best that fit. The player's own best is among them, whatever its place."""
        model = self._model
        boards = groupby(model.tables[kind], lambda entry: (entry.table, entry.number))
        places = [
            (n, each, model.scores.is_own(each)) for _, table in boards for n, each in enumerate(table, 1)
        ]
        own = next((each for each in places if each[2]), None)
        if rows <= 0:
            return []
        return [*places[: rows - 1], own] if own and places.index(own) >= rows else places[:rows]
