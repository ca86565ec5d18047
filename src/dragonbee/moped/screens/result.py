"""The end of a level: its score, counted up line by line, and its stars."""

from collections.abc import Iterable, Mapping
from functools import partial
from typing import Any

from textual.widget import Widget

from dragonbee.core.stars import stars_text
from dragonbee.drawing.canvas import width_of
from dragonbee.drawing.chrome import draw_rule
from dragonbee.language import tr
from dragonbee.moped.drawing.characters.finale import draw_cheers
from dragonbee.moped.field import COLOURS, LEVELS
from dragonbee.moped.game import MopedGame
from dragonbee.moped.rules import score, score_lines
from dragonbee.moped.stars import star_figures, stars_verdict
from dragonbee.ui.game_page import GamePage
from dragonbee.ui.result import ResultPage
from dragonbee.ui.shell.sheet import Sheet
from dragonbee.ui.shell.timers import after
from dragonbee.ui.shell.view import View
from dragonbee.ui.widgets.item import Item
from dragonbee.ui.widgets.text import Words

_LINE_SECONDS = 0.2
_LABEL_WIDTH, _SUM_WIDTH, _POINTS_WIDTH = 18, 11, 7


def draw_points(sheet: Sheet, x: int, y: int, points: int) -> None:
    """A line's share of the score, seven columns wide."""
    ink = sheet.ui.good if points > 0 else sheet.ui.bad if points else sheet.ui.muted
    sheet.text(x, y, f"{points:+7}" if points else f"{0:7}", ink)


def score_widgets(game: MopedGame, figures: Mapping[str, int]) -> tuple[Widget, Widget]:
    """`figures` are the level's `star_figures`."""
    return ScoreLines(game), Words(stars_verdict(score(game.field), figures), classes="stars")


class ScoreLines(View):
    in_the_open = False

    def __init__(self, game: MopedGame) -> None:
        self._lines = score_lines(game.field, game.seconds)
        super().__init__(rows=len(self._lines) + 2)
        self._counted = len(self._lines) if self.host.look.reduced_motion else 0
        self.spoken = tr("Total {score}", score=game.score)

    def on_mount(self) -> None:
        after(_LINE_SECONDS, self, self._count_line)

    def draw(self, sheet: Sheet) -> None:
        ui, labels = sheet.ui, [tr(line.label) for line in self._lines]
        column = max(_LABEL_WIDTH, *map(width_of, labels))
        width = min(column + _SUM_WIDTH + _POINTS_WIDTH, sheet.width)
        x = (sheet.width - width) // 2
        # Long labels leave no room for the working.
        worked = column + _SUM_WIDTH + _POINTS_WIDTH - width <= 2
        sheet.fill(sheet.box, ui.panel)
        for y, (label, line) in enumerate(zip(labels, self._lines, strict=True)):
            sheet.text(x, y, label, ui.text)
            if y < self._counted:
                sheet.text(x + column, y, f"{line.number:3} x {line.each:<3}" * worked, ui.muted)
                draw_points(sheet, x + width - _POINTS_WIDTH, y, line.points)
        draw_rule(sheet, x, len(self._lines), width, sheet.look)
        total, label = sum(line.points for line in self._lines[: self._counted]), tr("Total")
        sheet.text(x, len(self._lines) + 1, f"{label}{total:{width - width_of(label)}}", ui.accent, bold=True)

    def _count_line(self) -> None:
        if self._counted < len(self._lines):
            self._counted += 1
            after(_LINE_SECONDS, self, self._count_line)
            self.redraw()


class MopedResult(ResultPage):
    frame_seconds = _LINE_SECONDS
    celebration_seconds = 1.0

    def __init__(self, page: GamePage[Any]) -> None:
        game, result = page.session.game, page.session.result
        stored = result.entry.figures if result and result.entry else {}
        known = {"stars", "par", "shots", "few_shots"} <= stored.keys()
        self._figures = stored if known else star_figures(game)
        super().__init__(
            page,
            tr("Level {level} sorted! {stars}", level=game.level, stars=stars_text(self._figures["stars"])),
        )

    def figures(self) -> Iterable[Widget]:
        return score_widgets(self.session.game, self._figures)

    def onward(self) -> list[Item]:
        page, level = self.game_page, self.session.game.level + 1
        next_level = partial(page.leave_for, partial(page.deal_another, level=level))
        return [Item(tr("Next level"), next_level)] if level in LEVELS else []

    def celebrate(self, sheet: Sheet, seconds: float) -> None:
        handfuls = int(len(COLOURS) * seconds / self.celebration_seconds)
        draw_cheers(sheet, sheet.look, self.frame.region.y, handfuls)
