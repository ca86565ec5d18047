"""A few words that float at the top of whichever page is open, and then go."""

from typing import NamedTuple

from dragonbee.art.canvas import width_of
from dragonbee.art.chrome import wrapped
from dragonbee.ui.kit.sheet import Sheet
from dragonbee.ui.kit.view import MIN_WIDTH, View

_MAX_LINES = 4


class Notice(NamedTuple):
    text: str
    trouble: bool = False

    @property
    def seconds(self) -> float:
        """Long enough to read it."""
        return (3 if self.trouble else 1.5) + len(self.text) / 30


class NoticeView(View):
    DEFAULT_CSS = "NoticeView { layer: notice; dock: top; }"

    dims_behind_dialogs = False

    def __init__(self, notice: Notice) -> None:
        self._lines = wrapped(notice.text, MIN_WIDTH - 4)[:_MAX_LINES]
        self._trouble = notice.trouble
        super().__init__(rows=len(self._lines))

    def draw(self, sheet: Sheet) -> None:
        ui = sheet.ui
        sheet.fill(sheet.box, ui.focus if self._trouble else ui.bar)
        left = (sheet.width - max(map(width_of, self._lines))) // 2
        for y, line in enumerate(self._lines):
            sheet.text(left, y, line, ui.on_focus if self._trouble else ui.on_bar, bold=True)
        sheet.spot(sheet.box, self.app.clear_notice)
