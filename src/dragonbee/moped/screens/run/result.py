"""The end of a level in a run: its score line by line, its stars, and the total so far."""

from collections.abc import Callable

from textual.app import ComposeResult

from dragonbee.moped.field import LEVELS
from dragonbee.moped.run.game import Run
from dragonbee.moped.screens.options import show_options
from dragonbee.moped.screens.result import ScoreDialog
from dragonbee.text import counted
from dragonbee.ui.widgets.buttons import Buttons
from dragonbee.ui.widgets.text import Words


class LevelResult(ScoreDialog):
    def __init__(self, run: Run, go_on: Callable[[], object]) -> None:
        super().__init__(f"Level {run.level} of {LEVELS[-1]} sorted!", run.current, run.results[-1])
        self._run, self._go_on = run, go_on

    def contents(self) -> ComposeResult:
        run = self._run
        yield from super().contents()
        yield Words(f"Run total {run.score}, with {counted(run.stars, 'star')}", classes="accent total")
        if run.finished:
            yield Buttons(("Finale", "go_on"))
        else:
            yield Buttons((f"On to level {run.level + 1}", "go_on"), ("Options", "back"))

    def action_go_on(self) -> None:
        self.close(None)
        self._go_on()

    def action_back(self) -> None:
        """The run waits, and Continue brings this back."""
        show_options(self.app)
