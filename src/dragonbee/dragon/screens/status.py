"""The status bar, and the line of words above it."""

from collections.abc import Callable, Sequence

from textual.geometry import Size

from dragonbee.core.clock import time_text
from dragonbee.dragon.built_in_shapes import title_of
from dragonbee.dragon.drawing.colours import DragonColours
from dragonbee.dragon.layout import DRAGON
from dragonbee.dragon.screens.model import DragonModel, Message
from dragonbee.dragon.settings import TIP_SEEN
from dragonbee.dragon.tiles import NAME_OF
from dragonbee.drawing.canvas import width_of
from dragonbee.drawing.chrome import draw_message, message_rows
from dragonbee.language import later, tr
from dragonbee.text import capitalised
from dragonbee.ui.shell.page import FULL_SIZE
from dragonbee.ui.shell.sheet import Sheet
from dragonbee.ui.shell.view import View

_VERDICTS = {
    # Translators: the coach's word on the game. At most 9 cells.
    "solvable": later("winnable"),
    # Translators: the coach's word on the game. At most 9 cells.
    "unsolvable": later("lost"),
    # Translators: the coach has no answer yet. At most 9 cells.
    "unknown": later("thinking"),
}
_FIRST_TIPS = {
    # Translators: at most 76 cells, as for all that is said under the board.
    (True, True): later("Tap two matching tiles that are uncovered and open at the top or bottom."),
    (True, False): later("Tap two matching tiles that are uncovered and open at a side."),
    # Translators: at most 76 cells. {key} is the key that shows the rules.
    (False, True): later("Match two tiles that are uncovered and open at the top or bottom. {key} explains."),
    (False, False): later("Match two tiles that are uncovered and open at a side. {key} explains."),
}
"""By whether the screen is for a finger, and whether the board is turned."""


class StatusBar(View):
    def __init__(self, model: DragonModel) -> None:
        super().__init__(rows=1)
        self._model = model

    def on_mount(self) -> None:
        self.follow(self._model, "game", "cursor", "whole_seconds", "verdict")

    def draw(self, sheet: Sheet) -> None:
        model, ui = self._model, sheet.ui
        game, board = model.game, model.board
        layer = "-" if model.cursor is None else str(board.layout.slots[model.cursor].z + 1)
        fields = [
            # Translators: before a number in the status bar. At most 7 cells.
            (tr("Layer") + " ", layer),
            # Translators: before a number in the status bar, a column's heading and a tab. At most 7 cells.
            (tr("Tiles") + " ", str(board.count)),
            # Translators: before a number in the status bar. At most 7 cells.
            (tr("Pairs") + " ", str(len(board.pairs))),
        ]
        if game.finished or not self.host.settings.hide_clock:
            fields.append(("", time_text(model.whole_seconds, game.penalty)))
        if model.verdict and not game.finished:
            fields.append(("", tr(_VERDICTS[model.verdict])))
        sheet.fill(sheet.box, ui.bar)
        x, gap = 1, 2 if sheet.width < FULL_SIZE.width else 3
        for least_needed in (2, 0):
            if sum(width_of(label + value) + gap for label, value in fields) - gap >= sheet.width:
                del fields[least_needed]
        for label, value in fields:
            x = sheet.text(sheet.text(x, 0, label, ui.on_bar), 0, value, ui.bar_accent, bold=True) + gap
        shown = next((text for text in self.names() if x + width_of(text) <= sheet.width), "")
        sheet.text(sheet.width - 1 - width_of(shown), 0, shown, ui.on_bar)

    def names(self) -> Sequence[str]:
        """For the game, from the longest to the shortest."""
        game, board, daily = self._model.game, self._model.board, self._model.session.day
        label = tr("Daily {date}", date=daily) if daily else game.deal.label
        deal = f"{label} {tr(game.deal.grade)}".strip()
        named = deal if board.layout == DRAGON else f"{title_of(board.layout.name)}   {deal}"
        return named, deal, label, tr("Daily") if daily else ""


class MessageLine(View):
    """What the game has to say; and when it has nothing, the name of the tile under the cursor."""

    def __init__(self, model: DragonModel, turned: Callable[[], bool] = bool) -> None:
        super().__init__()
        self._model, self._turned = model, turned
        self.styles.height = "auto"

    def get_content_height(self, container: Size, viewport: Size, width: int) -> int:
        return message_rows(width)

    def on_mount(self) -> None:
        self.follow(self._model, "game", "cursor", "selected", "message", "paused", "labelling")

    def draw(self, sheet: Sheet) -> None:
        model, palette = self._model, sheet.look.palette
        table = palette.of(DragonColours).table
        sheet.fill(sheet.box, table)
        if message := self._message():
            draw_message(sheet, sheet.height, message.text, getattr(sheet.ui, message.tone), sheet.look)
        elif (tile := model.selected if sheet.look.touch else model.cursor) is not None:
            name = capitalised(tr(NAME_OF[model.board.faces[tile]]))
            sheet.text(1, sheet.height - 1, name, palette.readable(sheet.ui.muted, table))

    @property
    def spoken(self) -> str:
        return message.text if (message := self._message()) else ""

    def _message(self) -> Message | None:
        if self._model.paused or (message := self._model.message) is None:
            return self._standing_message()
        if message.when_turned and self._turned():
            return message._replace(text=message.when_turned)
        return message

    def _standing_message(self) -> Message | None:
        model, key, touch = self._model, self.host.keymap.label, self.host.look.touch
        if model.paused and touch:
            return Message(tr("Paused. Tap the board to go on."))
        if model.paused:
            pause, fire = key("pause"), key("fire")
            return Message(tr("Paused. Press {pause} or {fire} to go on.", pause=pause, fire=fire))
        if model.game.stuck:
            return Message(tr("No moves left."), "bad")
        if model.board.can_finish and not model.labels:
            if touch:
                return Message(tr("Every tile is free. Tap Finish to finish the game."), "good")
            return Message(
                tr("Every tile is free. Press {key} to finish the game.", key=key("finish")), "good"
            )
        if not self.host.settings[TIP_SEEN] and not model.game.log:
            return Message(tr(_FIRST_TIPS[touch, self._turned()], key=key("rules")))
        return None
