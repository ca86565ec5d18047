"""The chosen day: for each game, the player's own result and the head of the day's table."""

from dragonbee.core.clock import clock_text
from dragonbee.core.ranking import Entry
from dragonbee.drawing.canvas import Box, fitted
from dragonbee.drawing.chrome import wrapped
from dragonbee.session.streaks import best_streak, streak
from dragonbee.ui.daily.model import DailyModel
from dragonbee.ui.shell.sheet import Sheet
from dragonbee.ui.shell.view import View


class Results(View):
    def __init__(self, model: DailyModel) -> None:
        super().__init__()
        self._model = model

    def on_mount(self) -> None:
        self.follow(self._model, "day", "today", "diary", "tables")

    @property
    def spoken(self) -> str:
        model = self._model
        return " ".join(f"{model.kinds[kind]}: {model.own(kind, model.day).words}." for kind in model.kinds)

    def draw(self, sheet: Sheet) -> None:
        kinds = self._model.kinds
        sheet.fill(sheet.box, sheet.ui.panel)
        gap = sheet.height > 3 * len(kinds)
        rows = (sheet.height + gap) // len(kinds)
        for index, kind in enumerate(kinds):
            self._draw_game(sheet, Box(1, index * rows, sheet.width - 2, rows - gap), kind)

    def _draw_game(self, sheet: Sheet, box: Box, kind: str) -> None:
        model, ui, own = self._model, sheet.ui, self._model.own(kind, self._model.day)
        sheet.text(box.x, box.y, model.kinds[kind], ui.accent, bold=True)
        streaks = f"streak {streak(model.diary, kind, model.today)}, best {best_streak(model.diary, kind)}"
        sheet.text(box.x + box.width - len(streaks), box.y, streaks, ui.muted)
        words = f"{own.words}, and a win still counts" if own.begun and not own.won else own.words
        lines = wrapped(words.capitalize(), box.width)[: box.height - 1]
        for y, line in enumerate(lines, box.y + 1):
            sheet.text(box.x, y, line, ui.good if own.counts else ui.text, bold=own.counts)
        top = box.y + 1 + len(lines)
        for y, (place, entry, is_own) in enumerate(self._places(kind, box.y + box.height - top), top):
            score = entry.score if entry.table.scored else ""
            result = f" {entry.mark_letters} {score} {clock_text(entry.seconds):>5}"
            name = fitted(f"{place:2} {entry.name}", box.width - len(result))
            ink = ui.text if is_own else ui.muted
            sheet.text(box.x, y, name, ink, bold=is_own)
            sheet.text(box.x + box.width - len(result), y, result, ink, bold=is_own)

    def _places(self, kind: str, rows: int) -> list[tuple[int, Entry, bool]]:
        """The best that fit. The player's own best is among them, whatever its place."""
        model = self._model
        places = [(n, entry, model.scores.is_own(entry)) for n, entry in enumerate(model.tables[kind], 1)]
        own = next((each for each in places if each[2]), None)
        if rows <= 0:
            return []
        return [*places[: rows - 1], own] if own and own[0] > rows else places[:rows]
