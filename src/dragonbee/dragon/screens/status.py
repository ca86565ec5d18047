"""The status bar, and the line of words above it."""

from collections.abc import Callable, Sequence

from textual.geometry import Size

from dragonbee.core.clock import time_text
from dragonbee.dragon.drawing.colours import DragonColours
from dragonbee.dragon.layout import DRAGON
from dragonbee.dragon.screens.model import DragonModel, Message
from dragonbee.dragon.settings import TIP_SEEN
from dragonbee.dragon.tiles import NAME_OF
from dragonbee.drawing.canvas import width_of
from dragonbee.drawing.chrome import draw_message, message_rows
from dragonbee.ui.shell.page import FULL_SIZE
from dragonbee.ui.shell.sheet import Sheet
from dragonbee.ui.shell.view import View

_VERDICTS = {"solvable": "winnable", "unsolvable": "lost", "unknown": "thinking"}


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
            ("Layer ", layer),
            ("Tiles ", str(board.count)),
            ("Pairs ", str(len(board.pairs))),
        ]
        if game.finished or not self.host.settings.hide_clock:
            fields.append(("", time_text(model.whole_seconds, game.penalty)))
        if model.verdict and not game.finished:
            fields.append(("", _VERDICTS[model.verdict]))
        sheet.fill(sheet.box, ui.bar)
        x, gap = 1, 2 if sheet.width < FULL_SIZE.width else 3
        if sum(len(label + value) + gap for label, value in fields) - gap >= sheet.width:
            del fields[2]
        for label, value in fields:
            x = sheet.text(sheet.text(x, 0, label, ui.on_bar), 0, value, ui.bar_accent, bold=True) + gap
        shown = next((text for text in self.names() if x + width_of(text) <= sheet.width), "")
        sheet.text(sheet.width - 1 - width_of(shown), 0, shown, ui.on_bar)

    def names(self) -> Sequence[str]:
        """For the game, from the longest to the shortest."""
        game, board, daily = self._model.game, self._model.board, self._model.session.day
        label = f"Daily {daily}" if daily else game.deal.label
        deal = f"{label} {game.deal.grade}".strip()
        named = deal if board.layout == DRAGON else f"{board.layout.name}   {deal}"
        return named, deal, label, "Daily" if daily else ""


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
            name = NAME_OF[model.board.faces[tile]]
            sheet.text(1, sheet.height - 1, name.capitalize(), palette.readable(sheet.ui.muted, table))

    @property
    def spoken(self) -> str:
        return message.text if (message := self._message()) else ""

    def _message(self) -> Message | None:
        if self._model.paused or (message := self._model.message) is None:
            return self._standing_message()
        if self._turned():
            return message._replace(text=message.text.replace("on both sides", "above and below"))
        return message

    def _standing_message(self) -> Message | None:
        model, key, touch = self._model, self.host.keymap.label, self.host.look.touch
        if model.paused:
            how = "Tap the board" if touch else f"Press {key('pause')} or {key('fire')}"
            return Message(f"Paused. {how} to go on.")
        if model.game.stuck:
            return Message("No moves left.", "bad")
        if model.board.can_finish and not model.labels:
            how = "Tap Finish" if touch else f"Press {key('finish')}"
            return Message(f"Every tile is free. {how} to finish the game.", "good")
        if not self.host.settings[TIP_SEEN] and not model.game.log:
            free = f"uncovered and open at {'the top or bottom' if self._turned() else 'a side'}"
            if touch:
                return Message(f"Tap two matching tiles that are {free}.")
            return Message(f"Match two tiles that are {free}. {key('rules')} explains.")
        return None
