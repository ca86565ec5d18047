"""A month of days, each with a letter for every game that was won."""

from calendar import monthrange
from datetime import date
from functools import partial
from typing import ClassVar

from textual.geometry import Offset
from textual.message import Message

from dragonbee.drawing.canvas import Box
from dragonbee.ui.daily.model import DailyModel
from dragonbee.ui.shell.keymap import Bindings, bind
from dragonbee.ui.shell.sheet import Sheet
from dragonbee.ui.shell.view import InFocus, View

_WEEKDAYS = ("Mon", "Tue", "Wed", "Thu", "Fri", "Sat", "Sun")
_WEEKS = 6
_STEPS = {"left": -1, "right": 1, "up": -7, "down": 7}


def day_name(day: date) -> str:
    return f"{day:%A} {day.day} {day:%B} {day.year}"


class Month(View, can_focus=True):
    BINDINGS: ClassVar[Bindings] = [
        *(bind(action, f"step({days})") for action, days in _STEPS.items()),
        bind("fire", "leave", "This day"),
    ]

    class Left(Message):
        """The player has settled on a day."""

    def __init__(self, model: DailyModel) -> None:
        super().__init__()
        self._model = model

    def on_mount(self) -> None:
        self.follow(self._model, "day", "today", "diary")

    def action_step(self, days: int) -> None:
        model = self._model
        if not model.step(days) and days > 1:
            # Down from the last week leads to today, and then out.
            if model.day == model.last:
                self.action_leave()
            model.choose(model.last)

    def action_leave(self) -> None:
        self.post_message(self.Left())

    def in_focus(self) -> InFocus:
        model, box = self._model, self._box(self._model.day)
        results = (f"{model.kinds[kind]} {model.own(kind, model.day).words}" for kind in model.kinds)
        words = ". ".join([day_name(model.day), *results])
        return InFocus(words, self.region.offset + Offset(box.x, box.y))

    def draw(self, sheet: Sheet) -> None:
        model, ui = self._model, sheet.ui
        sheet.fill(sheet.box, ui.panel)
        self._draw_heading(sheet)
        for number in range(monthrange(model.day.year, model.day.month)[1]):
            self._draw_day(sheet, model.day.replace(day=number + 1))
        titles = [model.kinds[kind] for kind in model.kinds]
        later = " ".join(title[0].lower() for title in titles)
        key = [*((title[0], title) for title in titles), (later, "won later")]
        x = (sheet.width - sum(len(mark + words) + 3 for mark, words in key) + 2) // 2
        for mark, words in key:
            x = sheet.text(x, sheet.height - 1, mark, ui.muted if mark == later else ui.good, bold=True)
            x = sheet.text(x + 1, sheet.height - 1, words, ui.muted) + 2

    def _box(self, day: date) -> Box:
        width, height = self.size.width // len(_WEEKDAYS), max((self.size.height - 3) // _WEEKS, 1)
        week = (day.day - 1 + day.replace(day=1).weekday()) // len(_WEEKDAYS)
        left = self.size.width % len(_WEEKDAYS) // 2
        return Box(left + day.weekday() * width, 2 + (height > 1) + week * height, width, height)

    def _draw_heading(self, sheet: Sheet) -> None:
        ui, day, last = sheet.ui, self._model.day, self._model.last
        sheet.centred(0, f"{day:%B} {day.year}", ui.accent, bold=True)
        back, on = sheet.look.glyph("‹", "<", "<"), sheet.look.glyph("›", ">", ">")
        third = sheet.width // 3
        sheet.text(2, 0, back, ui.accent, bold=True)
        sheet.spot(Box(0, 0, third, 2), "fast_left")
        if (day.year, day.month) < (last.year, last.month):
            sheet.text(sheet.width - 3, 0, on, ui.accent, bold=True)
            sheet.spot(Box(sheet.width - third, 0, third, 2), "fast_right")
        for number in range(1, len(_WEEKDAYS) + 1):
            box = self._box(one := day.replace(day=number))
            sheet.text(box.x + 1, 1, _WEEKDAYS[one.weekday()], ui.muted)

    def _draw_day(self, sheet: Sheet, day: date) -> None:
        model, ui, box = self._model, sheet.ui, self._box(day)
        ink = ui.accent if day == model.today else ui.text if day <= model.last else ui.muted
        gap = " " * (box.width > 4 + len(model.kinds))
        parts = [(f"{day.day:2}{gap}", ink, day == model.today)]
        for kind in model.kinds:
            own, letter = model.own(kind, day), model.kinds[kind][0]
            mark = letter if own.counts else letter.lower() if own.won else " "
            parts.append((mark, ui.good if own.counts else ui.muted, own.counts))
        x = box.x + 1
        for text, ink, bold in parts:
            x = sheet.text(x, box.y, text, ink, bold=bold)
        if day == model.day:
            ink, paper = (ui.on_focus, ui.focus) if self.has_focus else (ui.bar_accent, ui.bar)
            sheet.text(box.x, box.y, f"[{''.join(text for text, *_ in parts)}]", ink, paper, bold=True)
        if day <= model.last:
            sheet.spot(box, partial(model.choose, day))
