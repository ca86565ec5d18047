"""A month of days, each with its layout or its results, and the way to the month's medals."""

from datetime import date
from functools import partial
from typing import ClassVar

from textual.geometry import Offset
from textual.message import Message

from dragonbee.drawing.canvas import Box, centred, width_of
from dragonbee.language import dated, later, sentences, tr, tr_as, with_full_stop
from dragonbee.session.daily import day_name
from dragonbee.session.medals import Medal
from dragonbee.ui.daily.model import DailyModel
from dragonbee.ui.daily.square import Squares, star
from dragonbee.ui.shell.keymap import Bindings, bind
from dragonbee.ui.shell.sheet import Sheet
from dragonbee.ui.shell.view import InFocus, View

_WEEK = 7
_STEPS = {"left": -1, "right": 1, "up": -7, "down": 7}
_TOP = 2
"""Rows, for the month's name and the weekdays."""


class Month(View, can_focus=True):
    BINDINGS: ClassVar[Bindings] = [
        *(bind(action, f"step({days})") for action, days in _STEPS.items()),
        bind("fire", "leave", later("This day")),
    ]

    class Left(Message):
        """The player has settled on a day."""

    def __init__(self, model: DailyModel, squares: Squares) -> None:
        super().__init__()
        self._model, self._squares = model, squares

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
        words = sentences(with_full_stop(day_name(model.day)), *map(model.spoken, model.kinds))
        return InFocus(words, self.region.offset + Offset(box.x, box.y))

    def draw(self, sheet: Sheet) -> None:
        model, last = self._model, self._model.last
        self._draw_heading(sheet)
        for day in self._days:
            box = self._box(day)
            self._squares.draw(sheet, box, day, day <= last, self.has_focus)
            if day <= last:
                sheet.spot(box, partial(model.choose, day))
        below, width = box.y + box.height, sheet.width // len(model.kinds)
        below += sheet.height - below > 2
        for index, kind in enumerate(model.kinds):
            self._draw_medal(sheet, Box(1 + index * width, below, width - 2, 1), Medal.of(kind, model.day))
        self._draw_key(sheet, below + 1)

    @property
    def _days(self) -> list[date]:
        return Medal.of("", self._model.day).days

    def _box(self, day: date) -> Box:
        # The last day of a week needs no gap after it.
        width, spare = divmod(self.size.width + 1, _WEEK)
        # A cell is twice as tall as it is wide.
        height = min(max((self.size.height - _TOP - 1) // (_week_of(self._days[-1]) + 1), 1), width // 2)
        return Box(spare // 2 + day.weekday() * width, _TOP + _week_of(day) * height, width, height)

    def _draw_heading(self, sheet: Sheet) -> None:
        ui, day, last = sheet.ui, self._model.day, self._model.last
        sheet.centred(0, dated(day, "%B %Y", "yMMMM"), ui.accent, bold=True)
        third = sheet.width // 3
        sheet.text(2, 0, sheet.look.glyph("‹", "<", "<"), ui.accent, bold=True)
        sheet.spot(Box(0, 0, third, _TOP), "fast_left")
        if (day.year, day.month) < (last.year, last.month):
            sheet.text(sheet.width - 3, 0, sheet.look.glyph("›", ">", ">"), ui.accent, bold=True)
            sheet.spot(Box(sheet.width - third, 0, third, _TOP), "fast_right")
        for one in self._days[:_WEEK]:
            sheet.text(self._box(one).x + 1, 1, dated(one, "%a", "E"), ui.muted)

    def _draw_medal(self, sheet: Sheet, box: Box, medal: Medal) -> None:
        """A bar that fills as the days are won, and turns to gold with the last."""
        model, ui, look = self._model, sheet.ui, sheet.look
        title, won = model.kinds[medal.kind], medal.days_won(model.diary)
        if won == medal.length:
            # Translators: at most 16 cells, with the game's name.
            name = tr("{game} medal", game=title)
            words = centred(f"{star(look)} {name} {star(look)}", box.width)
            sheet.text(box.x, box.y, words, ui.background, ui.accent, bold=True)
            return
        count = f" {won}/{medal.length}"
        x = sheet.text(box.x, box.y, f"{title} ", ui.text)
        room = box.x + box.width - x - len(count)
        done = max(room * won // medal.length, bool(won))
        x = sheet.text(x, box.y, look.glyph("━", "#", "■") * done, ui.accent)
        x = sheet.text(x, box.y, look.glyph("─", "-") * (room - done), ui.border)
        sheet.text(x, box.y, count, ui.muted)

    def _draw_key(self, sheet: Sheet, y: int) -> None:
        ui, titles = sheet.ui, self._model.kinds.values()
        key = [
            # Translators: the calendar's key. This, "won" and "won on another day" have 30 cells together.
            (star(sheet.look), ui.accent, tr_as("calendar", "clean")),
            ("".join(title[0] for title in titles), ui.good, tr_as("calendar", "won")),
            (
                "".join(title[0] for title in titles).lower(),
                ui.muted,
                tr_as("calendar", "won on another day"),
            ),
        ]
        while (spare := sheet.width + 2 - sum(width_of(mark + words) + 3 for mark, _, words in key)) < 0:
            # Of the three, a plain win needs the least explaining.
            del key[len(key) // 2]
        x = spare // 2
        for mark, ink, words in key:
            x = sheet.text(sheet.text(x, y, mark, ink, bold=True) + 1, y, words, ui.muted) + 2


def _week_of(day: date) -> int:
    """In its month, from 0."""
    return (day.day - 1 + day.replace(day=1).weekday()) // _WEEK
