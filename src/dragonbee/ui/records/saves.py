"""The saved games: a list, and a picture of the game under the cursor."""

from collections.abc import Callable
from functools import partial
from pathlib import Path

from dragonbee.art.canvas import Box, fitted, width_of
from dragonbee.art.chrome import draw_frame, draw_title_bar, wrapped
from dragonbee.errors import DragonbeeError
from dragonbee.play.clock import time_text
from dragonbee.storage.document import date_text
from dragonbee.storage.savefile import ASIDE, FINISHED, LEFT, MAX_SAVE_NAME, NAMED, PLAYING, SavedGame
from dragonbee.storage.saves import NameTakenError, Problem
from dragonbee.text import counted, plain
from dragonbee.ui import routes
from dragonbee.ui.kit.buttons import Buttons
from dragonbee.ui.kit.dialog import TextDialog
from dragonbee.ui.kit.footer import draw_keys
from dragonbee.ui.kit.page import SheetPage
from dragonbee.ui.kit.sheet import Sheet
from dragonbee.ui.records.gauge import draw_gauge
from dragonbee.ui.records.pictures import draw_game
from dragonbee.ui.records.scroller import Scroller, draw_focus

_MAX_WIDTH, _MAX_HEIGHT = 136, 36
_STATES = {
    PLAYING: "Saved automatically as you play.",
    ASIDE: "Set aside for another game. Rename it to keep it for good.",
    LEFT: "Left for a new game. Rename it to keep it for good.",
    FINISHED: "Finished. Rename it to keep it for good.",
    NAMED: "Stays as it is: play goes on in a copy.",
}


class SavesPage(SheetPage[None]):
    """Up and down choose a game, left and right choose what to do with it."""

    def __init__(self) -> None:
        super().__init__()
        self.rows: list[SavedGame | Problem] = []
        self.cursor = Scroller(0)
        self._buttons = Buttons([])
        self._changed = False
        self._load()

    @property
    def current(self) -> SavedGame | Problem | None:
        return self.rows[self.cursor.index] if self.rows else None

    def on_mount(self) -> None:
        self.app.tell_storage_notices()

    def typed(self, key: str, character: str | None) -> bool:
        shortcuts = {"delete": self._ask_to_delete, "f2": self._ask_for_name}
        if key in shortcuts:
            shortcuts[key]()
        return key in shortcuts

    def perform(self, action: str, pad: int | None = None) -> None:
        steps = {"up": -1, "down": 1, "fast_left": -self.cursor.page, "fast_right": self.cursor.page}
        if action in steps:
            self.cursor.move(steps[action])
        elif not self._current_buttons().perform(action):
            super().perform(action, pad)

    def wheeled(self, down: int) -> None:
        self.cursor.move(down)

    def action_back(self) -> None:
        if self._changed:
            # The home screen's Continue may be the game that went.
            routes.home(self.app)
        else:
            self.close(None)

    def _load(self, at: Path | None = None) -> None:
        games, problems = self.app.saves.listing()
        self.rows = [*games, *(problem for problem in problems if problem.path.exists())]
        index = next((n for n, row in enumerate(self.rows) if row.path == at), self.cursor.index)
        self.cursor = Scroller(len(self.rows), index)

    def _current_buttons(self) -> Buttons:
        row = self.current
        buttons: list[tuple[str, Callable[[], object]]] = [("Back", self.action_back)]
        if isinstance(row, SavedGame):
            first = "Replay" if row.game.finished else "Resume"
            buttons[:0] = [
                (first, self._open),
                ("Rename", self._ask_for_name),
                ("Delete", self._ask_to_delete),
            ]
        elif row:
            buttons[:0] = [("Delete", self._ask_to_delete)]
        self._buttons = Buttons(buttons, min(self._buttons.index, len(buttons) - 1))
        return self._buttons

    def _open(self) -> None:
        if isinstance(row := self.current, SavedGame):
            routes.resume(self.app, row)

    def _click(self, index: int) -> None:
        # The pointer crosses other rows on its way to the buttons, so a row is chosen by a click alone.
        if index == self.cursor.index:
            self._open()
        self.cursor.go(index)

    def _ask_for_name(self) -> None:
        if isinstance(row := self.current, SavedGame):
            dialog = TextDialog("Rename", "A name for this game:", _heading(row), MAX_SAVE_NAME)
            self.app.open(dialog, partial(self._rename, row))

    def _rename(self, saved: SavedGame, name: str | None, replace: bool = False) -> None:
        if not name:
            return
        try:
            self._after_change(self.app.saves.rename(saved, name, replace).path)
        except NameTakenError:
            again = partial(self._rename, saved, name, True)
            self.app.ask("Replace?", f"There is a save called {name}.", again)
        except DragonbeeError as error:
            self.app.notice(f"Not renamed. {error}", trouble=True)

    def _ask_to_delete(self) -> None:
        if row := self.current:
            self.app.ask(
                "Delete?", f"{_heading(row)} will be gone for good.", partial(self._delete, row.path)
            )

    def _delete(self, path: Path) -> None:
        try:
            self.app.saves.delete(path)
        except DragonbeeError as error:
            self.app.notice(f"Not deleted. {error}", trouble=True)
        else:
            self._after_change(None)

    def _after_change(self, at: Path | None) -> None:
        self._changed, self._buttons.index = True, 0
        self._load(at)
        self.redraw()

    def draw(self, sheet: Sheet) -> None:
        draw_title_bar(sheet, "Saved games", sheet.look, counted(len(self.rows), "game"))
        width, height = min(sheet.width - 2, _MAX_WIDTH), min(sheet.height - 4, _MAX_HEIGHT)
        left, top = (sheet.width - width) // 2, 1 + (sheet.height - 3 - height) // 2 + (sheet.height > 22)
        listed = min(max(width * 2 // 5, 38), 50)
        if (row := self.current) is None:
            key = sheet.keymap.label("save_as")
            sheet.centred(sheet.height // 2 - 2, "No saved games yet.", sheet.ui.accent, bold=True)
            sheet.centred(
                sheet.height // 2,
                f"Games are saved as you play, and {key} keeps one under a name.",
                sheet.ui.text,
            )
        else:
            for index, line in self.cursor.lines(sheet, Box(left, top, listed - 2, height - 1), 2, 1):
                _draw_row(sheet, line, self.rows[index], index == self.cursor.index)
                sheet.spot(line, partial(self._click, index))
            self._draw_details(sheet, Box(left + listed + 1, top, width - listed - 1, height), row)
        self._current_buttons().draw(sheet, Box(left, top + height, width, 1))
        moves = [("down", "Next game"), ("right", "Next button"), ("fire", "Choose")] if row else []
        draw_keys(sheet, [*moves, "back"], self.perform)

    def _draw_details(self, sheet: Sheet, box: Box, row: SavedGame | Problem) -> None:
        draw_frame(sheet, box, sheet.look, _heading(row))
        ui, x, width = sheet.ui, box.x + 2, box.width - 4
        if isinstance(row, Problem):
            for y, line in enumerate(
                wrapped(f"This file cannot be opened:\n{row.error.cause}.", width), box.y + 2
            ):
                sheet.text(x, y, line, ui.bad)
            return
        picture = Box(box.x + 1, box.y + 1, box.width - 2, max(box.height - 8, 12))
        draw_game(sheet, picture, row.game)
        sheet.spot(picture, self._open)
        about = row.summary
        lines = [
            (fitted(about.line, width), ui.text),
            (f"Saved {date_text(row.date)}", ui.text),
            *((line, ui.muted) for line in wrapped(_STATES[row.state], width)),
        ]
        if not self.app.visitor:
            lines.append((fitted(plain(row.path.name), width), ui.muted))
        bottom = box.y + box.height - 1
        for y, (line, ink) in zip(
            range(picture.y + picture.height + (box.height > 19), bottom), lines, strict=False
        ):
            sheet.text(x, y, line, ink)


def _heading(row: SavedGame | Problem) -> str:
    if isinstance(row, Problem):
        return plain(row.path.name)
    return row.name or f"{row.summary.title} {row.summary.label.lower()}"


def _draw_row(sheet: Sheet, box: Box, row: SavedGame | Problem, focused: bool) -> None:
    ui = sheet.ui
    if focused:
        draw_focus(sheet, box)
    strong, weak = (ui.on_focus, ui.on_focus) if focused else (ui.text, ui.muted)
    x, end = box.x + 2, box.x + box.width - 1
    if isinstance(row, Problem):
        sheet.text(x, box.y, fitted(_heading(row), end - x), strong)
        sheet.text(x, box.y + 1, "Cannot be opened", strong if focused else ui.bad)
        return
    about, date, time = (
        row.summary,
        date_text(row.date).split()[0],
        time_text(row.seconds, row.summary.penalty),
    )
    ink = ui.accent if row.name and not focused else strong
    sheet.text(x, box.y, fitted(_heading(row), end - x - len(date) - 1), ink, bold=True)
    sheet.text(end - len(date), box.y, date, weak)
    draw_gauge(sheet, Box(x, box.y + 1, 8, 1), about.fraction, strong if focused else ui.good, weak)
    sheet.text(x + 9, box.y + 1, fitted(about.progress, end - x - 10 - width_of(time)), weak)
    sheet.text(end - len(time), box.y + 1, time, weak)
