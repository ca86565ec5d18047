"""The layout picker: a list to search, and a picture of the layout under the cursor."""

import random
from functools import partial

from dragonbee.art.canvas import Box, fitted, width_of
from dragonbee.art.chrome import draw_title_bar, wrapped
from dragonbee.dragon.art.thumbnail import thumbnail
from dragonbee.dragon.formats.design import Design
from dragonbee.dragon.layout import MAX_NAME, Layout
from dragonbee.dragon.library.entries import Entry, open_library
from dragonbee.dragon.screens.choices import Choices
from dragonbee.errors import DragonbeeError
from dragonbee.play.clock import clock_text
from dragonbee.storage.hiscores import Table
from dragonbee.text import counted
from dragonbee.ui.kit.buttons import Buttons
from dragonbee.ui.kit.dialog import TextDialog
from dragonbee.ui.kit.footer import draw_keys
from dragonbee.ui.kit.page import SheetPage
from dragonbee.ui.kit.sheet import Sheet
from dragonbee.ui.kit.text_field import TextField

_LIST_TOP = 4
_WHEEL_ROWS = 3
_PAGE_STEPS = {"left": -1, "fast_left": -1, "right": 1, "fast_right": 1}
_ROW_STEPS = {"up": -1, "previous": -1, "down": 1, "next": 1}


class LayoutPicker(SheetPage[Layout | None]):
    """Letters search. Past either end of the list are the buttons, so a joystick can do everything."""

    def __init__(self, current: str = "") -> None:
        super().__init__()
        self.choices = Choices(open_library(self.app.home).entries, current)
        self._best = self.app.scores.best_times()
        self._field = TextField("", MAX_NAME)
        self._buttons = Buttons(
            [("Search", self._ask_for_search), ("Random", self._go_anywhere), ("Back", self.action_back)], -1
        )
        self._refusals: dict[Entry, DragonbeeError] = {}
        self._first = 0
        self._rows = 1

    def typed(self, key: str, character: str | None) -> bool:
        if key in ("home", "end"):
            self._point_at(0 if key == "home" else max(len(self.choices.found) - 1, 0))
            return True
        if key in ("left", "right"):
            return False
        # Space is fire until there is a word for it to follow.
        if (key == "space" and not self._field.text) or not self._field.typed(key, character):
            return False
        self._search(self._field.text)
        return True

    def perform(self, action: str, pad: int | None = None) -> None:
        on_buttons = self._buttons.index >= 0
        if action in _ROW_STEPS:
            self._step(_ROW_STEPS[action])
        elif on_buttons and action in ("left", "right", "fire"):
            self._buttons.perform(action)
        elif action in _PAGE_STEPS:
            self.choices.move(_PAGE_STEPS[action] * self._rows)
        elif action == "back" and self.choices.query:
            self._search("")
        else:
            super().perform(action, pad)

    def wheeled(self, down: int) -> None:
        self._first += down * _WHEEL_ROWS
        self.choices.move(down * _WHEEL_ROWS)

    def action_back(self) -> None:
        self.close(None)

    def action_fire(self) -> None:
        if entry := self.choices.current:
            try:
                layout = entry.playable()
            except DragonbeeError as error:
                self._refusals[entry] = error
            else:
                self.close(layout)

    def _step(self, step: int) -> None:
        last = len(self.choices.found) - 1
        if last >= 0 and self._buttons.index >= 0:
            self._point_at(0 if step > 0 else last)
        elif 0 <= self.choices.index + step <= last:
            self.choices.move(step)
        else:
            self._buttons.index = 0

    def _point_at(self, index: int) -> None:
        self.choices.index, self._buttons.index = index, -1

    def _click(self, index: int) -> None:
        self._point_at(index)
        self.action_fire()

    def _search(self, query: str | None) -> None:
        if query is not None:
            self._field.text = query
            self.choices.search(query)
            self._buttons.index = -1

    def _ask_for_search(self) -> None:
        self.app.open(TextDialog("Search", "Part of a layout's name", "", MAX_NAME), self._search)

    def _go_anywhere(self) -> None:
        if others := [n for n in range(len(self.choices.found)) if n != self.choices.index]:
            self._point_at(random.choice(others))

    def draw(self, sheet: Sheet) -> None:
        found, total = len(self.choices.found), counted(len(self.choices.entries), "layout")
        draw_title_bar(
            sheet, "Choose a layout", sheet.look, f"{found} of {total}" if self.choices.query else total
        )
        width = min(max(sheet.width * 3 // 10, 30), MAX_NAME + 16)
        self._field.draw(sheet, Box(1, 2, width, 1))
        if not self._field.text:
            sheet.text(4, 2, "Type to search", sheet.ui.on_bar)
        right = Box(width + 3, 2, sheet.width - width - 4, sheet.height - 3)
        self._buttons.draw(sheet, right)
        self._draw_list(sheet, Box(1, _LIST_TOP, width, sheet.height - _LIST_TOP - 1))
        if entry := self.choices.current:
            self._draw_details(sheet, right._replace(y=3, height=right.height - 1), entry)
        fire = ("fire", "Choose")
        back = ("back", "Clear" if self.choices.query else "Back")
        draw_keys(sheet, [fire, ("left", "Page up"), ("right", "Page down"), back], self.perform)

    def _draw_list(self, sheet: Sheet, box: Box) -> None:
        ui, found, index = sheet.ui, self.choices.found, self.choices.index
        self._rows = rows = max(box.height, 1)
        self._first = max(min(self._first, index, len(found) - rows), index - rows + 1, 0)
        sheet.text(box.x + 2, box.y - 1, f"{'Name':{box.width - 16}}Tiles    Best", ui.muted)
        if not found:
            sheet.text(box.x + 2, box.y, "No layout has that name.", ui.text)
        for y, number in enumerate(range(self._first, min(self._first + rows, len(found))), box.y):
            self._draw_row(sheet, Box(box.x, y, box.width, 1), number)
        if len(found) > rows:
            thumb = round(self._first / (len(found) - rows) * (rows - 1))
            for row in range(rows):
                mark = sheet.look.glyph("█", "#") if row == thumb else sheet.look.glyph("│", "|")
                sheet.text(box.x + box.width, box.y + row, mark, ui.accent if row == thumb else ui.border)
                there = round(row / max(rows - 1, 1) * (len(found) - 1))
                sheet.spot(Box(box.x + box.width, box.y + row, 1, 1), partial(self._point_at, there))

    def _draw_row(self, sheet: Sheet, line: Box, number: int) -> None:
        ui, entry = sheet.ui, self.choices.found[number]
        found = entry.read()
        ink, accent = ui.text, ui.accent
        focused = number == self.choices.index and self._buttons.index < 0
        if focused:
            sheet.fill(line, ui.focus)
            ink = accent = ui.on_focus
            sheet.text(line.x, line.y, sheet.look.glyph("▸", ">", "►"), ink)
        sheet.text(line.x + 2, line.y, fitted(entry.name, line.width - 15), ink, bold=focused)
        end = line.x + line.width - 1
        if isinstance(found, Design):
            sheet.text(end - 11, line.y, f"{len(found.layout.slots):3}", ink)
            best = self._best.get(Table(found.layout).key)
            time = "-" if best is None else clock_text(best)
            sheet.text(end - len(time), line.y, time, accent)
        else:
            sheet.text(end - 6, line.y, "faulty", ink if focused else ui.bad)
        sheet.spot(line, partial(self._click, number), partial(self._point_at, number))

    def _draw_details(self, sheet: Sheet, box: Box, entry: Entry) -> None:
        found = self._refusals.get(entry) or entry.read()
        if isinstance(found, DragonbeeError):
            for y, line in enumerate(
                wrapped(f"This layout cannot be played.\n\n{found}", box.width), box.y + 1
            ):
                sheet.text(box.x, y, line, sheet.ui.bad)
            return
        layout, author, about = found
        picture = box._replace(height=box.height - 3)
        sheet.paste(box.x, box.y, thumbnail(layout, picture.width, picture.height, sheet.look))
        sheet.spot(picture, self.action_fire)
        y = box.y + picture.height
        facts = f"{len(layout.slots)} tiles, {counted(layout.layers, 'layer')}"
        sheet.text(box.x, y, fitted(layout.name, box.width - len(facts) - 2), sheet.ui.accent, bold=True)
        sheet.text(box.x + box.width - width_of(facts), y, facts, sheet.ui.text)
        for row, line in enumerate(wrapped(f"{about} {author and f'By {author}.'}", box.width)[:2], y + 1):
            sheet.text(box.x, row, line, sheet.ui.muted)
