"""The field of a run."""

from dragonbee.drawing.canvas import Box
from dragonbee.moped.drawing.characters.corners import draw_run
from dragonbee.moped.run.game import Run
from dragonbee.moped.screens.model import LevelModel
from dragonbee.moped.screens.page import MopedPage
from dragonbee.moped.screens.sounds import settle_music
from dragonbee.moped.screens.starting import start_run
from dragonbee.storage.autosave import Autosave
from dragonbee.storage.hiscores import Entry
from dragonbee.ui.shell.sheet import Sheet


class RunPage(MopedPage):
    model: LevelModel[Run]

    leave_question = "Leave this run and start another?"
    restart_question = "Start this run again from level 1?"

    def __init__(self, run: Run, autosave: Autosave) -> None:
        super().__init__(run, autosave)
        self._has_result = False
        self._entry: Entry | None = None

    def progress(self) -> object:
        return self.model.game.level, super().progress()

    def handled(self) -> None:
        super().handled()
        # A run that was closed between two levels comes back to the result too.
        if self.model.game.between_levels and not self._has_result and self in self.app.pages:
            self._level_ended()

    def ended(self) -> None:
        self._entry = self.app.scores.enter(self.autosave, self.app.settings.name)
        self._level_ended()

    def start_new(self) -> None:
        start_run(self.app)

    def start_again(self) -> None:
        super().start_again()
        self._level_began()

    def draw_deal(self, sheet: Sheet, box: Box) -> None:
        draw_run(sheet, box, sheet.look, self.model.game, not self.app.settings.hide_clock)

    def _level_ended(self) -> None:
        # Textual's widgets are heavy, and a board is shown without them.
        from dragonbee.moped.screens.run.result import LevelResult

        self._has_result = True
        self.admire(LevelResult(self.model.game, self._go_on))

    def _go_on(self) -> None:
        from dragonbee.moped.screens.run.finale import FinalePage

        model = self.model
        if model.game.finished:
            self.app.open(FinalePage(model.game, self._entry), unasked=True)
            return
        model.turn_to(model.game.onward())
        model.paused = False
        self.view.still()
        self._level_began()
        self.handled()

    def _level_began(self) -> None:
        self._has_result, self.tune = False, self.model.game.level
        settle_music(self.app)
