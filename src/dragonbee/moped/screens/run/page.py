"""The field of a run."""

from functools import partial

from dragonbee.drawing.canvas import Box
from dragonbee.language import later
from dragonbee.moped.drawing.characters.corners import draw_run
from dragonbee.moped.events import LevelSorted, MopedAct
from dragonbee.moped.run.game import Run
from dragonbee.moped.screens.model import LevelModel
from dragonbee.moped.screens.page import MopedPage
from dragonbee.session.events import Event
from dragonbee.ui.shell.sheet import Sheet


class RunPage(MopedPage):
    model: LevelModel[Run]

    leave_question = later("Leave this run and start another?")
    restart_question = later("Start this run again from level 1?")

    def show(self, event: Event) -> None:
        if isinstance(event, LevelSorted):
            self.ended()
        else:
            super().show(event)

    def ended(self) -> None:
        # Textual's widgets are heavy, and a board is shown without them.
        from dragonbee.moped.screens.run.result import LevelResult, RunResult

        run, go_on = self.model.game, partial(self.send, MopedAct.NEXT_LEVEL)
        self.show_result(RunResult(self) if run.finished else LevelResult(run, go_on))

    def draw_deal(self, sheet: Sheet, box: Box) -> None:
        draw_run(sheet, box, sheet.look, self.model.game, not self.app.settings.hide_clock)
