"""The row over a raced game: how far each player has come by the same moment of the clock."""

from typing import Any

from dragonbee.art.canvas import fitted, width_of
from dragonbee.storage.kinds import summary
from dragonbee.storage.racing import Played, percent
from dragonbee.storage.rival import Rival
from dragonbee.ui.game_model import GameModel
from dragonbee.ui.kit.sheet import Sheet
from dragonbee.ui.kit.view import View
from dragonbee.ui.records.transport import filled

_LONGEST_TRACK = 40
_FIGURE = len(" 100%")


class RaceBar(View):
    def __init__(self, model: GameModel[Any], rival: Rival) -> None:
        super().__init__(rows=1)
        self._model, self._rival = model, rival

    def on_mount(self) -> None:
        self.follow(self._model, "game", "whole_seconds")

    @property
    def verdict(self) -> str:
        return self._rival.verdict(Played(self._model.game, self._model.seconds).result)

    @property
    def comparison(self) -> str:
        return f"{self.verdict}\n{self._rival.name}: {self._rival.result}"

    def draw(self, sheet: Sheet) -> None:
        ui, game, glyph = sheet.ui, self._model.game, sheet.look.glyph
        sheet.fill(sheet.box, ui.bar)
        if game.finished:
            sheet.centred(0, fitted(self.verdict, sheet.width), ui.bar_accent)
            return
        name = fitted(self._rival.name, sheet.width // 4)
        own, theirs = percent(summary(game).fraction, False), self._rival.percent_at(self._model.seconds)
        words = width_of(f"You    {name} ") + 2 * _FIGURE
        track = min((sheet.width - words - 2) // 2, _LONGEST_TRACK)
        x = (sheet.width - words - 2 * track) // 2
        for who, done, leads in (("You", own, own > theirs), (name, theirs, theirs > own)):
            count = filled(done / 100, track)
            x = sheet.text(x, 0, f"{who} ", ui.bar_accent if leads else ui.on_bar, bold=leads)
            x = sheet.text(x, 0, glyph("━", "#", "■") * count, ui.bar_accent)
            x = sheet.text(x, 0, glyph("─", "-") * (track - count), ui.on_bar)
            x = sheet.text(x, 0, (f" {done}%" if done < 100 else " done").ljust(_FIGURE), ui.on_bar) + 3
