"""The end of a match: both scores line by line, the tally, and a rematch."""

from typing import ClassVar

from textual import getters
from textual.app import ComposeResult

from dragonbee.core.actions import PLAY
from dragonbee.drawing.canvas import centred, width_of
from dragonbee.drawing.chrome import draw_rule
from dragonbee.language import later, tr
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

_COLUMN, _FIGURES = 13, 11
_ANSWERS = {later("Rematch"): "new", later("Same deal"): "restart", later("Options"): "back"}


def verdict(match: Match) -> str:
    if match.winner is None:
        return tr("A draw!")
    points = max(match.scores) - min(match.scores)
    if match.rival == HUMAN:
        return tr("Player {number} wins by {points}!", number=match.winner + 1, points=points)
    return (
        tr("Computer wins by {points}!", points=points)
        if match.winner
        else tr("You win by {points}!", points=points)
    )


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
        yield Buttons(*((tr(label), f"answer('{action}')") for label, action in _ANSWERS.items()))

    def action_answer(self, action: str) -> None:
        self.close(action)

    def _draw_scores(self, sheet: Sheet) -> None:
        match, ui = self._match, sheet.ui
        sheet.fill(sheet.box, ui.panel)
        labels = [tr(line.label) for line in score_lines(match.games[0].field)]
        tight = max(map(width_of, labels)) > sheet.width - 2 * _FIGURES - 1
        for player in PLAYERS:
            self._draw_column(sheet, player * (sheet.width - _COLUMN), player, tight)
        for y, label in enumerate(labels, 3):
            sheet.centred(y, label, ui.text)
        draw_rule(sheet, 0, 8, sheet.width, sheet.look)
        sheet.centred(9, tr("Total"), ui.text, bold=True)
        sheet.centred(11, tally_text(match), ui.accent, bold=True)

    def _draw_column(self, sheet: Sheet, x: int, player: int, tight: bool) -> None:
        """Where long labels make it `tight`, the points stand at the edge, without their counts."""
        match, ui, game = self._match, sheet.ui, self._match.games[player]
        colour = sheet.look.palette.readable(player_colour(sheet.look, player), ui.panel)
        inks = (ui.panel, colour) if match.winner == player else (colour, ui.panel)
        sheet.text(x, 0, centred(tr(match.names[player]), _COLUMN), *inks, bold=True)
        # Translators: how a player's field stood at the end of a match. At most 13 cells.
        sheet.text(x, 1, centred(tr("sorted") if game.finished else tr("out of time"), _COLUMN), ui.muted)
        if tight:
            x += _COLUMN - _FIGURES if player else -7
        for row, line in enumerate(score_lines(game.field, game.seconds), 3):
            draw_points(
                sheet,
                sheet.text(x, row, " " * 4 if tight else f"{line.number:4}", ui.muted),
                row,
                line.points,
            )
        sheet.text(x, 9, f"{game.score:{_FIGURES}}", colour, bold=True)
