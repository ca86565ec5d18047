"""The end of a level: the score line by line, a name for the hiscores, and what next."""

from functools import partial

from dragonbee.art.canvas import Box
from dragonbee.art.chrome import draw_rule
from dragonbee.moped.field import LEVELS
from dragonbee.moped.game import MopedGame
from dragonbee.moped.scoring import score, score_lines
from dragonbee.moped.screens import routes as moped
from dragonbee.storage.hiscores import Entry
from dragonbee.storage.settings import MAX_PLAYER_NAME
from dragonbee.text import plain
from dragonbee.ui.kit.buttons import Buttons
from dragonbee.ui.kit.dialog import Dialog
from dragonbee.ui.kit.sheet import Sheet
from dragonbee.ui.kit.text_field import TextField
from dragonbee.ui.kit.timers import after

_LINE_SECONDS = 0.2
_TABLE_WIDTH = 36


def par_verdict(points: int, par: int) -> str:
    """`points` leaves out the time, as par does. Only a lucky colour change can beat it."""
    if points == par:
        return f"Par {par}: a perfect sort!"
    return f"Par {par}: {abs(points - par)} {'above it!' if points > par else 'short, leaving time aside'}"


def draw_points(sheet: Sheet, x: int, y: int, points: int) -> None:
    """A line's share of the score, seven columns wide."""
    ink = sheet.ui.good if points > 0 else sheet.ui.bad if points else sheet.ui.muted
    sheet.text(x, y, f"{points:+7}" if points else f"{0:7}", ink)


class ResultDialog(Dialog[None]):
    """The name has the focus first. It ignores a space, so one shot too many chooses nothing."""

    def __init__(self, game: MopedGame, par: int, entry: Entry | None) -> None:
        self._game, self._par, self._entry = game, par, entry
        level, app = game.level, self.app
        onward = [("Next level", partial(self._start, level + 1))] if level + 1 in LEVELS else []
        self._buttons = Buttons(
            [
                *onward,
                ("New deal", partial(self._start, level)),
                ("Hiscore", self._show_hiscores),
                ("Options", self.action_back),
            ]
        )
        super().__init__(f"Level {level} sorted!", max(self._buttons.width, 50), 14 if entry else 11)
        self._field = TextField(app.settings.name, MAX_PLAYER_NAME)
        self._naming = entry is not None
        self._buttons.index = -1 if self._naming else 0
        self._place = entry and app.scores.place(entry)
        self._lines = score_lines(game.field, game.seconds)
        self._counted = len(self._lines) if app.look.reduced_motion else 0

    def on_mount(self) -> None:
        after(_LINE_SECONDS, self, self._count_line)

    def leaving(self) -> None:
        self._take_name()

    def draw_inside(self, sheet: Sheet, box: Box) -> None:
        ui, x = sheet.ui, box.x + (box.width - _TABLE_WIDTH) // 2
        for y, line in enumerate(self._lines, box.y):
            sheet.text(x, y, line.label, ui.text)
            if y - box.y < self._counted:
                sheet.text(x + 18, y, f"{line.number:3} x {line.each:<3}", ui.muted)
                draw_points(sheet, x + _TABLE_WIDTH - 7, y, line.points)
        y = box.y + len(self._lines)
        draw_rule(sheet, x, y, _TABLE_WIDTH, sheet.look)
        total = sum(line.points for line in self._lines[: self._counted])
        sheet.text(x, y + 1, f"Total{total:{_TABLE_WIDTH - 5}}", ui.accent, bold=True)
        sheet.centred(y + 3, par_verdict(score(self._game.field), self._par), ui.text)
        if self._entry:
            self._draw_name(sheet, x, y + 5)
        self._buttons.draw(sheet, box._replace(y=box.y + box.height - 1))

    def typed(self, key: str, character: str | None) -> bool:
        return self._naming and self._field.typed(key, character)

    def perform(self, action: str, pad: int | None = None) -> None:
        self._counted = len(self._lines)
        if self._naming and action in ("fire", "next"):
            self._take_name()
        elif not (self._field if self._naming else self._buttons).perform(action):
            super().perform(action, pad)

    def action_back(self) -> None:
        moped.options(self.app)

    def action_new(self) -> None:
        self._start(self._game.level)

    def action_restart(self) -> None:
        moped.start(self.app, self._game.level, self._game.number)

    def _draw_name(self, sheet: Sheet, x: int, y: int) -> None:
        assert self._entry
        if self._naming:
            sheet.text(x, y, "Your name", sheet.ui.accent, bold=True)
            self._field.draw(sheet, Box(x + 11, y, _TABLE_WIDTH - 11, 1))
            sheet.centred(y + 1, f"Hiscore place {self._place}. Enter when done.", sheet.ui.muted)
        else:
            sheet.centred(y, f"Hiscore place {self._place}: {self._entry.name}", sheet.ui.accent, bold=True)

    def _count_line(self) -> None:
        if self._counted < len(self._lines):
            self._counted += 1
            after(_LINE_SECONDS, self, self._count_line)
            self.redraw()

    def _take_name(self) -> None:
        naming, self._naming, name = self._naming, False, plain(self._field.text)
        self._buttons.index = max(self._buttons.index, 0)
        if naming and self._entry and name and name != self._entry.name:
            self._entry = self.app.scores.rename(self._entry, name)
            self.app.change_settings(name=name)
            self.app.tell_storage_notices()

    def _start(self, level: int) -> None:
        self.app.change_settings(moped_level=level)
        moped.start(self.app, level)

    def _show_hiscores(self) -> None:
        from dragonbee.ui.records.hiscores import HiscoresPage

        self._take_name()
        self.app.open(HiscoresPage(self._game, self._entry))
