"""The status bar, and the line of words above it."""

from collections.abc import Callable

from dragonbee.art.canvas import fitted, width_of
from dragonbee.dragon.colours import DragonColours
from dragonbee.dragon.layout import DRAGON
from dragonbee.dragon.screens.model import DragonModel, Message
from dragonbee.dragon.settings import COACH, TIP_SEEN
from dragonbee.dragon.tiles import NAME_OF
from dragonbee.play.clock import time_text
from dragonbee.storage.days import day_of
from dragonbee.ui.kit.keymap import Keymap
from dragonbee.ui.kit.page import FULL_SIZE
from dragonbee.ui.kit.sheet import Sheet
from dragonbee.ui.kit.view import View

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
        if self.host.settings[COACH] and game.coached and not game.finished:
            fields.append(("", _VERDICTS[model.verdict]))
        sheet.fill(sheet.box, ui.bar)
        x, gap = 1, 3
        if sheet.width < FULL_SIZE.width:
            fields, gap = fields[1:], 2
        for label, value in fields:
            x = sheet.text(sheet.text(x, 0, label, ui.on_bar), 0, value, ui.bar_accent, bold=True) + gap
        label = f"Daily {game.deal.number}" if day_of(game) else game.deal.label
        deal = f"{label} {game.deal.grade}".strip()
        named = deal if board.layout == DRAGON else f"{board.layout.name}   {deal}"
        fits = (text for text in (named, deal, label) if x + width_of(text) <= sheet.width)
        shown = next(fits, "Daily" if day_of(game) else label)
        sheet.text(max(sheet.width - 1 - width_of(shown), x - gap + 1), 0, shown, ui.on_bar)


class MessageLine(View):
    """What the game has to say; and when it has nothing, the name of the tile under the cursor."""

    def __init__(self, model: DragonModel, turned: Callable[[], bool] = bool) -> None:
        super().__init__(rows=1)
        self._model, self._turned = model, turned

    def on_mount(self) -> None:
        self.follow(self._model, "game", "cursor", "message", "paused", "labelling")

    def draw(self, sheet: Sheet) -> None:
        model, palette = self._model, sheet.look.palette
        table = palette.of(DragonColours).table
        sheet.fill(sheet.box, table)
        if message := (None if model.paused else model.message) or self._standing_message(sheet.keymap):
            ink = getattr(sheet.ui, message.tone)
            text = (
                message.text.replace("on both sides", "above and below") if self._turned() else message.text
            )
            text = text if width_of(text) <= sheet.width - 2 else text.replace("That tile is not", "Not")
            sheet.centred(0, f" {fitted(text, sheet.width - 2)} ", ink, sheet.ui.panel, bold=True)
        elif model.cursor is not None:
            name = NAME_OF[model.board.faces[model.cursor]]
            sheet.text(1, 0, name.capitalize(), palette.readable(sheet.ui.muted, table))

    @property
    def spoken(self) -> str:
        model = self._model
        message = (None if model.paused else model.message) or self._standing_message(self.host.keymap)
        return message.text if message else ""

    def _standing_message(self, keymap: Keymap) -> Message | None:
        model, key = self._model, keymap.label
        if model.paused:
            return Message(f"Paused. Press {key('pause')} or {key('fire')} to go on.")
        if model.game.finished:
            who = "The solver" if model.game.solver_played else "You"
            return Message(f"{who} cleared the board. {key('new')} deals again.", "good")
        if model.game.stuck:
            return Message("No moves left.", "bad")
        if model.can_finish and not model.labels:
            return Message(f"Every tile is free. Press {key('finish')} to finish the game.", "good")
        if not self.host.settings[TIP_SEEN] and not model.game.log:
            if self._turned():
                return Message("Match tiles open at the top or bottom.")
            if self.size.width < FULL_SIZE.width:
                return Message("Match tiles that are open at a side.")
            return Message(f"Match two tiles that are uncovered and open at a side. {key('rules')} explains.")
        return None
