"""The end of a level in a run, and of the run itself."""

from collections.abc import Callable, Iterable
from typing import Any

from textual import getters
from textual.app import ComposeResult
from textual.containers import Center
from textual.widget import Widget

from dragonbee.core.clock import clock_text
from dragonbee.core.stars import MAX_STARS, stars_text
from dragonbee.language import later, tr, tr_count
from dragonbee.moped.drawing.characters.finale import draw_finale
from dragonbee.moped.field import LEVELS
from dragonbee.moped.run.game import Run
from dragonbee.moped.screens.options import show_options
from dragonbee.moped.screens.result import score_widgets
from dragonbee.moped.screens.sounds import TITLE_TUNE, settle_music
from dragonbee.ui.app import DragonbeeApp
from dragonbee.ui.dialogs import Dialog
from dragonbee.ui.game_page import GamePage
from dragonbee.ui.result import ResultPage
from dragonbee.ui.shell.sheet import Sheet
from dragonbee.ui.widgets import styles
from dragonbee.ui.widgets.buttons import Buttons
from dragonbee.ui.widgets.text import Words

_BOW_SECONDS = 0.5


class LevelResult(Dialog[None]):
    """Between two levels: the score line by line, the stars, and the total so far."""

    CSS_PATH = styles(__file__, "result.tcss")

    app = getters.app(DragonbeeApp)
    way_out = later("Options")

    def __init__(self, run: Run, go_on: Callable[[], object]) -> None:
        super().__init__(
            tr(
                "Level {level} of 5 sorted! {stars}",
                level=run.level,
                stars=stars_text(run.results[-1]["stars"]),
            )
        )
        self._run, self._go_on = run, go_on

    def contents(self) -> ComposeResult:
        run = self._run
        lines, stars = score_widgets(run.current, run.results[-1])
        yield from (lines, Center(stars))
        total = tr_count(
            "Run total {score}, with {count} star",
            "Run total {score}, with {count} stars",
            run.stars,
            score=run.score,
        )
        yield Words(total, classes="accent total")
        yield Buttons((tr("On to level {level}", level=run.level + 1), "go_on"), (tr("Options"), "back"))

    def action_go_on(self) -> None:
        self.close(None)
        self._go_on()

    def action_back(self) -> None:
        """The run waits, and Continue brings this back."""
        show_options(self.app)


class RunResult(ResultPage):
    """The five levels take their bow."""

    frame_seconds = _BOW_SECONDS
    celebration_seconds = _BOW_SECONDS * len(LEVELS)
    tune = TITLE_TUNE

    def __init__(self, page: GamePage[Any]) -> None:
        self._run: Run = page.session.game
        self._results, self._bowed = self._run.results, 0
        super().__init__(page, tr("Run {number} complete", number=self._run.number))
        self.add_class("at-the-foot", update=False)

    def figures(self) -> Iterable[Widget]:
        run = self._run
        yield Words(
            tr("Total {score} in {time}", score=run.score, time=clock_text(run.seconds)), classes="accent"
        )
        yield Words(tr("{stars} of {most} stars", stars=run.stars, most=MAX_STARS * len(LEVELS)))
        if self.app.has_class("-sideways"):
            # There is no room for the podium.
            yield Words(" + ".join(str(result["score"]) for result in self._results), classes="muted")

    def on_mount(self) -> None:
        settle_music(self.app)

    def leaving(self) -> None:
        super().leaving()
        settle_music(self.app)

    def celebrate(self, sheet: Sheet, seconds: float) -> None:
        if (bowed := int(seconds / _BOW_SECONDS)) > self._bowed:
            self._bowed = bowed
            self.app.sound.effect("finish" if bowed == len(LEVELS) else "full")
        draw_finale(sheet, sheet.look, self.frame.region.y, self._results[:bowed])
