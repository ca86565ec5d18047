"""A run played back, level after level."""

from dragonbee.drawing.canvas import Box
from dragonbee.moped.drawing.characters.corners import draw_run
from dragonbee.moped.run.game import Run
from dragonbee.moped.screens.replay import MopedReplay
from dragonbee.ui.shell.sheet import Sheet


class RunReplay(MopedReplay):
    def __init__(self, run: Run) -> None:
        self._levels = run.levels
        super().__init__(run, run.levels)

    def draw_deal(self, sheet: Sheet, box: Box) -> None:
        earlier = (level for level in self._levels if level.level < self.now.level)
        draw_run(sheet, box, sheet.look, Run((*earlier, self.now)))
