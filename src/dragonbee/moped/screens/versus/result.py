"""The end of a match: both scores line by line, the tally, and a rematch."""

from typing import ClassVar

from textual import getters
from textual.app import ComposeResult

from dragonbee.core.actions import PLAY
from dragonbee.drawing.chrome import draw_rule
from dragonbee.moped.rules import score_lines
from dragonbee.moped.screens.result import draw_points
from dragonbee.moped.screens.versus.scoreboard import player_colour, tally_text
from dragonbee.moped.versus.match import HUMAN, PLAYERS, Match
from dragonbee.ui.app import DragonbeeApp
from dragonbee.ui.dialogs import Dialog
from dragonbee.ui.shell.keymap import Bindings, bind
from dragonbee.ui.shell.sheet import Sheet
from dragonbee.ui.widgets.buttons import Buttons
from dragonbee.ui.widgets.drawing import Drawing

_COLUMN = 13
_ANSWERS = {"Rematch": "new", "Same deal": "restart", "Options": "back"}


def verdict(match: Match) -> str:
    if match.winner is None:
        return "A draw!"
    wins = "win" if match.rival != HUMAN and match.winner == 0 else "wins"
    return f"{match.names[match.winner]} {wins} by {max(match.scores) - min(match.scores)}!"


class MatchResult(Dialog[str]):
    """Closes with the action that the match's page is to take: `new`, `restart` or `back`."""

    BINDINGS: ClassVar[Bindings] = [bind(action, f"answer('{action}')") for action in _ANSWERS.values()]

    app = getters.app(DragonbeeApp)

    # R lies beside the first player's keys.
    wary_of = PLAY | {"new", "restart"}

    def __init__(self, match: Match) -> None:
        super().__init__(verdict(match))
        self._match = match

    def contents(self) -> ComposeResult:
        yield Drawing(self._draw_scores, rows=12)
        yield Buttons(*((label, f"answer('{action}')") for label, action in _ANSWERS.items()))

    def action_answer(self, action: str) -> None:
        self.close(action)

    def _draw_scores(self, sheet: Sheet) -> None:
        match, ui = self._match, sheet.ui
        sheet.fill(sheet.box, ui.panel)
        for player in PLAYERS:
            self._draw_column(sheet, player * (sheet.width - _COLUMN), 0, player)
        for y, line in enumerate(score_lines(match.games[0].field), 3):
            sheet.centred(y, line.label, ui.text)
        draw_rule(sheet, 0, 8, sheet.width, sheet.look)
        sheet.centred(9, "Total", ui.text, bold=True)
        sheet.centred(11, f"Tally {tally_text(match)}", ui.accent, bold=True)

    def _draw_column(self, sheet: Sheet, x: int, y: int, player: int) -> None:
        match, ui, game = self._match, sheet.ui, self._match.games[player]
        colour = sheet.look.palette.readable(player_colour(sheet.look, player), ui.panel)
        inks = (ui.panel, colour) if match.winner == player else (colour, ui.panel)
        sheet.text(x, y, match.names[player].center(_COLUMN), *inks, bold=True)
        sheet.text(x, y + 1, ("sorted" if game.finished else "out of time").center(_COLUMN), ui.muted)
        for row, line in enumerate(score_lines(game.field, game.seconds), y + 3):
            draw_points(sheet, sheet.text(x, row, f"{line.number:4}", ui.muted), row, line.points)
        sheet.text(x, y + 9, f"{game.score:11}", colour, bold=True)
