"""The end of a level: the score line by line, a name for the hiscores, and what next."""

from collections.abc import Mapping
from typing import Any, ClassVar

from textual import getters
from textual.app import ComposeResult
from textual.containers import Center
from textual.widgets import Input

from dragonbee.drawing.chrome import draw_rule
from dragonbee.moped.field import LEVELS
from dragonbee.moped.game import MopedGame
from dragonbee.moped.rules import score, score_lines
from dragonbee.moped.screens.signing import Signing
from dragonbee.moped.stars import star_figures, stars_text, stars_verdict
from dragonbee.ui.app import DragonbeeApp
from dragonbee.ui.dialogs import Dialog
from dragonbee.ui.friends.bar import race_result
from dragonbee.ui.game_page import GamePage
from dragonbee.ui.shell.keymap import Bindings, Press, bind
from dragonbee.ui.shell.sheet import Sheet
from dragonbee.ui.shell.timers import after
from dragonbee.ui.widgets import styles
from dragonbee.ui.widgets.buttons import Buttons
from dragonbee.ui.widgets.drawing import Drawing
from dragonbee.ui.widgets.text import Words

_LINE_SECONDS = 0.2
_TABLE_WIDTH = 36


def draw_points(sheet: Sheet, x: int, y: int, points: int) -> None:
    """A line's share of the score, seven columns wide."""
    ink = sheet.ui.good if points > 0 else sheet.ui.bad if points else sheet.ui.muted
    sheet.text(x, y, f"{points:+7}" if points else f"{0:7}", ink)


class ScoreDialog(Dialog[None]):
    """A level's score, counted up line by line, and its stars. `figures` are its `star_figures`."""

    CSS_PATH = styles(__file__, "moped.tcss")

    app = getters.app(DragonbeeApp)
    way_out = "Options"

    def __init__(self, heading: str, game: MopedGame, figures: Mapping[str, int]) -> None:
        super().__init__(f"{heading} {stars_text(figures['stars'])}")
        self._figures = figures
        self._points = score(game.field)
        self._lines = score_lines(game.field, game.seconds)
        self._counted = len(self._lines) if self.app.look.reduced_motion else 0

    def contents(self) -> ComposeResult:
        yield Drawing(self._draw_score, rows=len(self._lines) + 3)
        yield Center(Words(stars_verdict(self._points, self._figures), classes="stars"))

    def on_mount(self) -> None:
        after(_LINE_SECONDS, self, self._count_line)

    def intercept(self, press: Press) -> bool:
        self._counted = len(self._lines)
        return False

    def _count_line(self) -> None:
        if self._counted < len(self._lines):
            self._counted += 1
            after(_LINE_SECONDS, self, self._count_line)
            self.redraw()

    def _draw_score(self, sheet: Sheet) -> None:
        ui, x = sheet.ui, (sheet.width - _TABLE_WIDTH) // 2
        sheet.fill(sheet.box, ui.panel)
        for y, line in enumerate(self._lines):
            sheet.text(x, y, line.label, ui.text)
            if y < self._counted:
                sheet.text(x + 18, y, f"{line.number:3} x {line.each:<3}", ui.muted)
                draw_points(sheet, x + _TABLE_WIDTH - 7, y, line.points)
        draw_rule(sheet, x, len(self._lines), _TABLE_WIDTH, sheet.look)
        total = sum(line.points for line in self._lines[: self._counted])
        sheet.text(x, len(self._lines) + 1, f"Total{total:{_TABLE_WIDTH - 5}}", ui.accent, bold=True)


class ResultDialog(ScoreDialog):
    """The name has the focus first."""

    BINDINGS: ClassVar[Bindings] = [bind("new"), bind("restart")]

    def __init__(self, page: GamePage[Any]) -> None:
        game, result = page.session.game, page.session.result
        stored = result.entry.figures if result and result.entry else {}
        figures = stored if {"stars", "par", "shots", "few_shots"} <= stored.keys() else star_figures(game)
        super().__init__(f"Level {game.level} sorted!", game, figures)
        self._session, self._signing = page.session, Signing(page)
        self.name_entry = self._signing.name_entry
        onward = [("Next level", "next_level")] if game.level + 1 in LEVELS else []
        self._buttons = Buttons(
            *onward, ("New deal", "new"), ("Share", "share"), ("Hiscore", "hiscores"), ("Options", "back")
        )

    def contents(self) -> ComposeResult:
        yield from super().contents()
        if race := race_result(self._session):
            self.add_class("raced")
            yield Words(race)
        yield from (*self._signing.widgets, self._buttons)

    def on_input_submitted(self, _: Input.Submitted) -> None:
        self._signing.submit()
        self._buttons.take_focus()

    def leaving(self) -> None:
        self._signing.sign()

    def action_back(self) -> None:
        self._signing.to_options()

    def action_new(self) -> None:
        self._signing.deal_another()

    def action_next_level(self) -> None:
        self._signing.deal_another(level=self._session.game.level + 1)

    def action_restart(self) -> None:
        self.close(None)
        self.app.act("restart")

    def action_share(self) -> None:
        self._signing.share()

    def action_hiscores(self) -> None:
        self._signing.to_hiscores()
