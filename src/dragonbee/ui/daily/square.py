"""One day of the calendar: the shape that is to be played, or how it went."""

from collections.abc import Callable
from datetime import date
from typing import Any

from rich.cells import set_cell_size

from dragonbee.core.clock import clock_text
from dragonbee.drawing.canvas import Box, Canvas, centred, width_of
from dragonbee.drawing.previews import Previews
from dragonbee.drawing.themes.colour import Colour
from dragonbee.drawing.themes.look import Look
from dragonbee.language import tr_as
from dragonbee.ui.daily.model import DailyModel
from dragonbee.ui.shell.sheet import Sheet

_SOME_WON, _ALL_WON = 0.18, 0.32
"""How much green is in the paper of a day."""


def star(look: Look) -> str:
    return look.glyph("★", "*", "*")


def _abridged(name: str, width: int) -> str:
    """The whole name stands beside the calendar."""
    return name if width_of(name) <= width else set_cell_size(name, width - 1).rstrip() + "."


class Squares:
    def __init__(self, model: DailyModel, previews_of: Callable[[str], Previews[Any]]) -> None:
        self._model, self._previews_of = model, previews_of

    def draw(self, sheet: Sheet, box: Box, day: date, has_come: bool, in_focus: bool) -> None:
        """The last column of the box is the gap to the next, as is the last row of a tall one."""
        model, ui = self._model, sheet.ui
        won = sum(model.own(kind, day).won for kind in model.kinds) / len(model.kinds)
        paper = ui.panel if has_come else ui.background
        if won and sheet.look.palette.has_shades:
            paper = sheet.look.palette.mix(paper, ui.good, _ALL_WON if won == 1 else _SOME_WON)
        body = Box(box.x, box.y + 1, box.width - 1, box.height - 1 - (box.height > 3))
        # With no gap between the weeks, the row of dates parts them.
        sheet.fill(body if 1 < box.height <= 3 else body._replace(y=box.y, height=body.height + 1), paper)
        self._draw_top(sheet, box, day, has_come, in_focus)
        if won:
            self._draw_results(sheet, body, day, paper)
        elif body.height:
            self._draw_board(sheet, body, day, ui.text if has_come else ui.muted, paper)

    def _draw_top(self, sheet: Sheet, box: Box, day: date, has_come: bool, in_focus: bool) -> None:
        model, ui = self._model, sheet.ui
        ink = ui.accent if day == model.today else ui.text if has_come else ui.muted
        parts = [(f"{day.day:2}".ljust(box.width - 2 - len(model.kinds)), ink, day == model.today)]
        for kind, title in model.kinds.items():
            own = model.own(kind, day)
            mark = title[0] if own.counts else title[0].lower() if own.won else " "
            # With no room for a star, the colour says it.
            ink = ui.accent if own.clean and box.height == 1 else ui.good if own.counts else ui.muted
            parts.append((mark, ink, own.counts))
        x = box.x + 1
        for text, ink, bold in parts:
            x = sheet.text(x, box.y, text, ink, bold=bold)
        if day == model.day:
            ink, paper = (ui.on_focus, ui.focus) if in_focus else (ui.bar_accent, ui.bar)
            x = min(box.x, sheet.width - box.width)
            sheet.text(x, box.y, f"[{''.join(text for text, *_ in parts)}]", ink, paper, bold=True)

    def _draw_results(self, sheet: Sheet, box: Box, day: date, paper: Colour) -> None:
        """A line for each game. Where they do not all fit, a win comes before what is still to play."""
        model, ui, readable = self._model, sheet.ui, sheet.look.palette.readable
        kinds = list(model.kinds)
        if box.height < len(kinds):
            kinds = [kind for kind in kinds if model.own(kind, day).won][: box.height]
        for y, kind in enumerate(kinds, box.y + (box.height - len(kinds)) // 2):
            own = model.own(kind, day)
            if best := own.best:
                result = clock_text(best.seconds) if best.score is None else str(best.score)
                ways = result, tr_as("calendar", "won")
                words = next((each for each in ways if width_of(each) < box.width), "+")
                x = box.x + 1 + (box.width - width_of(words)) // 2
                sheet.text(x - 1, y, star(sheet.look) * own.clean, readable(ui.accent, paper, 3))
                sheet.text(x, y, words, readable(ui.text, paper), bold=own.counts)
            else:
                words = centred(_abridged(model.daily(kind, day).tag, box.width), box.width)
                sheet.text(box.x, y, words, readable(ui.muted, paper))

    def _draw_board(self, sheet: Sheet, box: Box, day: date, ink: Colour, paper: Colour) -> None:
        """The first game's, in words if it has no picture so small."""
        kind = next(iter(self._model.kinds))
        daily = self._model.daily(kind, day)
        canvas = Canvas(box.width, box.height, paper)
        if not self._previews_of(kind).draw_outline(canvas, daily.table, sheet.look, ink):
            canvas.centred((box.height - 1) // 2, _abridged(daily.tag, box.width), sheet.ui.muted)
        sheet.paste(box.x, box.y, canvas)
