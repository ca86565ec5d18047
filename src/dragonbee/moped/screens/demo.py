"""The demonstration that plays when the title screen is left alone."""

from collections.abc import Iterator
from dataclasses import replace

from textual.app import ComposeResult

from dragonbee.drawing.chrome import draw_paragraph
from dragonbee.language import tr
from dragonbee.moped.drawing.characters.corners import Corners, draw_deal, draw_load, draw_score
from dragonbee.moped.drawing.colours import MopedColours
from dragonbee.moped.drawing.geometry import Geometry
from dragonbee.moped.drawing.scene import Scene
from dragonbee.moped.game import MopedGame
from dragonbee.moped.planner.ceiling import ceiling
from dragonbee.moped.planner.plan import QUICK, plan
from dragonbee.moped.screens.field_view import FieldView
from dragonbee.ui.shell.keymap import Press
from dragonbee.ui.shell.page import Page
from dragonbee.ui.shell.sheet import Sheet

STEP_SECONDS = 0.17
_STEPS_OF_REST = 15


class DemoPage(Page[bool]):
    """Closes with True if the player woke it, and with False when it is over."""

    def __init__(self, number: int) -> None:
        super().__init__()
        self.game = MopedGame.begin(1, number)
        self.view = FieldView(lambda: Scene.of(self.game), self._draw_corners)
        self._steps = self._play()

    def compose(self) -> ComposeResult:
        yield self.view

    def on_mount(self) -> None:
        self.set_interval(STEP_SECONDS, self._step)

    def intercept(self, press: Press) -> bool:
        self.close(press.action != "back")
        return True

    def _step(self) -> None:
        if next(self._steps, False):
            # The clock runs without `advanced`, so that no colour change spoils the plan.
            self.game = replace(self.game, seconds=self.game.seconds + STEP_SECONDS)
            self.view.redraw()
        else:
            self.close(False)

    def _play(self) -> Iterator[bool]:
        """One key at a time, as a player would. The narrowest plan takes only milliseconds to make."""
        found = plan(self.game.field, width=QUICK)
        for row in found.fires if found else ():
            for direction in self.game.moper.route(row):
                self.game = self.game.steered(direction)
                yield True
            before, after = self.game.field, self.game.fired()
            assert isinstance(after, MopedGame)
            self.game = after
            self.view.play(after.log[-1], before)
            yield from (True, True)
        yield from [True] * _STEPS_OF_REST

    def _draw_corners(self, sheet: Sheet, geometry: Geometry) -> None:
        look, corners, colours = sheet.look, Corners.around(geometry), sheet.look.palette.of(MopedColours)
        draw_deal(sheet, corners.deal, look, self.game)
        draw_score(sheet, corners.score, look, self.game, ceiling(self.game.start))
        draw_load(sheet, corners.load, look, self.game)
        box = corners.keys
        sheet.fill(box, colours.background)
        # Translators: at most 19 cells.
        sheet.text(box.x + 3, box.y + 2, tr("DEMONSTRATION"), colours.accent, bold=True)
        press = tr("Press fire to play") if sheet.joystick else tr("Press any key to play")
        room = min(box.width - 1, sheet.width - box.x - 3)
        draw_paragraph(
            sheet, box.x + 3, box.y + 3, room, tr("Tap to play") if look.touch else press, colours.text
        )
        sheet.spot(sheet.box, lambda: self.close(True))
