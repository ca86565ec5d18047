"""The end of a match: both scores line by line, the tally, and a rematch."""

from functools import partial

from dragonbee.art.canvas import Box
from dragonbee.art.chrome import draw_rule
from dragonbee.moped.scoring import score_lines
from dragonbee.moped.screens import routes as moped
from dragonbee.moped.screens.result import draw_points
from dragonbee.moped.screens.versus.scoreboard import player_colour, tally_text
from dragonbee.moped.versus.match import HUMAN, PLAYERS, Match
from dragonbee.ui.kit.buttons import Buttons
from dragonbee.ui.kit.dialog import Dialog
from dragonbee.ui.kit.sheet import Response, Sheet

_COLUMN, _MIDDLE = 13, 20


def verdict(match: Match) -> str:
    if match.winner is None:
        return "A draw!"
    wins = "win" if match.rival != HUMAN and match.winner == 0 else "wins"
    return f"{match.names[match.winner]} {wins} by {max(match.scores) - min(match.scores)}!"


class ResultDialog(Dialog[None]):
    def __init__(self, match: Match, rematch: Response, same_deal: Response) -> None:
        super().__init__(verdict(match), 2 * _COLUMN + _MIDDLE, 14)
        self._match = match
        self.action_new, self.action_restart = rematch, partial(self._choose, same_deal)
        self._buttons = Buttons(
            [("Rematch", self.action_new), ("Same deal", self.action_restart), ("Options", self.action_back)]
        )

    def draw_inside(self, sheet: Sheet, box: Box) -> None:
        match, ui = self._match, sheet.ui
        for player in PLAYERS:
            self._draw_column(sheet, box.x + player * (_COLUMN + _MIDDLE), box.y, player)
        for y, line in enumerate(score_lines(match.games[0].field), box.y + 3):
            sheet.centred(y, line.label, ui.text)
        draw_rule(sheet, box.x, box.y + 8, box.width, sheet.look)
        sheet.centred(box.y + 9, "Total", ui.text, bold=True)
        sheet.centred(box.y + 11, f"Tally {tally_text(match)}", ui.accent, bold=True)
        self._buttons.draw(sheet, box._replace(y=box.y + box.height - 1))

    def perform(self, action: str, pad: int | None = None) -> None:
        if not self._buttons.perform(action):
            super().perform(action, pad)

    def action_back(self) -> None:
        moped.options(self.app)

    def _choose(self, response: Response) -> None:
        self.close(None)
        response()

    def _draw_column(self, sheet: Sheet, x: int, y: int, player: int) -> None:
        match, ui, game = self._match, sheet.ui, self._match.games[player]
        colour = sheet.look.palette.readable(player_colour(sheet.look, player), ui.panel)
        inks = (ui.panel, colour) if match.winner == player else (colour, ui.panel)
        sheet.text(x, y, match.names[player].center(_COLUMN), *inks, bold=True)
        sheet.text(x, y + 1, ("sorted" if game.finished else "out of time").center(_COLUMN), ui.muted)
        for row, line in enumerate(score_lines(game.field, game.seconds), y + 3):
            draw_points(sheet, sheet.text(x, row, f"{line.number:4}", ui.muted), row, line.points)
        sheet.text(x, y + 9, f"{game.score:11}", colour, bold=True)
