"""The row over a raced game: how far each player has come by the same moment of the clock."""

from typing import Any

from dragonbee.core.racing import Rival
from dragonbee.drawing.canvas import Box, fitted, width_of
from dragonbee.drawing.chrome import draw_gauge
from dragonbee.drawing.themes.colour import Colour
from dragonbee.language import tr, tr_as
from dragonbee.ui.game_model import GameModel
from dragonbee.ui.shell.sheet import Sheet
from dragonbee.ui.shell.view import View

_LONGEST_TRACK = 46
"""With the figure after it."""
_GAP = 3
_FIGURE = len(" 100%")


class RaceBar(View):
    def __init__(self, model: GameModel[Any], rival: Rival) -> None:
        super().__init__(rows=1)
        self._model, self._rival = model, rival

    @property
    def _names(self) -> tuple[str, str]:
        # Translators: the player, beside a gauge.
        return tr("You"), self._rival.shown_name

    def on_mount(self) -> None:
        self.follow(self._model, "game", "whole_seconds")

    def draw(self, sheet: Sheet) -> None:
        ui = sheet.ui
        sheet.fill(sheet.box, ui.bar)
        if self._model.game.finished:
            sheet.centred(0, fitted(self._model.session.race_verdict, sheet.width), ui.bar_accent)
            return
        names = [width_of(fitted(name, sheet.width // 4)) for name in self._names]
        track = min((sheet.width - sum(names) - _GAP - 2) // 2, _LONGEST_TRACK)
        own, theirs = (name + track for name in names)
        x = (sheet.width - own - theirs - _GAP) // 2
        boxes = Box(x, 0, own, 1), Box(x + own + _GAP, 0, theirs, 1)
        self.draw_runners(sheet, boxes, ui.bar_accent, ui.on_bar, sheet.width // 4)

    def draw_runners(
        self, sheet: Sheet, boxes: tuple[Box, Box], accent: Colour, ink: Colour, longest_name: int
    ) -> None:
        """The player's gauge and the rival's. A game with no row to spare for the bar finds them a place."""
        session = self._model.session
        percents = session.percent_done, self._rival.percent_at(session.seconds)
        for box, name, done in zip(boxes, self._names, percents, strict=True):
            leads, end = done > min(percents), box.x + box.width - _FIGURE
            x = sheet.text(
                box.x, box.y, f"{fitted(name, longest_name)} ", accent if leads else ink, bold=leads
            )
            draw_gauge(sheet, Box(x, box.y, end - x, 1), done / 100, sheet.look, accent, ink)
            # Translators: stands for 100%. At most 4 cells.
            sheet.text(end, box.y, f" {done}%" if done < 100 else " " + tr_as("race", "done"), ink)
