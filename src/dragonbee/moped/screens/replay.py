"""A game of Moped played back."""

from collections.abc import Sequence
from dataclasses import replace
from itertools import pairwise

from textual.app import ComposeResult

from dragonbee.core.game import Game
from dragonbee.drawing.canvas import Box, width_of
from dragonbee.language import tr, tr_as
from dragonbee.moped.drawing.characters.corners import Corners, draw_deal, draw_score
from dragonbee.moped.drawing.colours import MopedColours
from dragonbee.moped.drawing.geometry import Geometry
from dragonbee.moped.drawing.scene import Scene
from dragonbee.moped.drawing.words import shot_name
from dragonbee.moped.game import Event, Fire, Frame, MopedGame
from dragonbee.moped.planner.ceiling import ceiling
from dragonbee.moped.screens.field_view import FieldView
from dragonbee.ui.records.replay import ReplayPage
from dragonbee.ui.records.transport import draw_track, hints, state_text, step_text
from dragonbee.ui.shell.sheet import Sheet
from dragonbee.ui.widgets.bars import Footer

_SHORTEST_WAIT, _LONGEST_WAIT = 0.05, 1.0
_BETWEEN_LEVELS = 2.0
_KEY_WIDTH = 6


class MopedReplay(ReplayPage):
    """The field needs every row, so the controls go in its corners."""

    def __init__(self, game: Game, levels: Sequence[MopedGame]) -> None:
        self._steps = [(level, frame) for level in levels for frame in level.frames()]
        self._pars = {level.level: ceiling(level.start) for level in levels}
        self._field = FieldView(lambda: Scene.of(self.now), self._draw_corners)
        waits = waits_between([frame.seconds for _, frame in self._steps])
        for step, (_, frame) in enumerate(self._steps[1:]):
            if frame.event is None:
                waits[step] = _BETWEEN_LEVELS
        super().__init__(waits, self._field, game)

    @property
    def now(self) -> MopedGame:
        return game_at(*self._steps[self.playback.step])

    def compose(self) -> ComposeResult:
        yield self.view
        if self.app.look.touch:
            yield Footer((), self.buttons)

    def stepped(self, before: int) -> None:
        if self._event and self.playback.step == before + 1:
            self._field.play(self._event, self._steps[before][1].field)
        else:
            self._field.still()

    def draw_deal(self, sheet: Sheet, box: Box) -> None:
        draw_deal(sheet, box, sheet.look, self.now)

    @property
    def _event(self) -> Event | None:
        return self._steps[self.playback.step][1].event

    def _draw_corners(self, sheet: Sheet, geometry: Geometry) -> None:
        corners, playback = Corners.around(geometry), self.playback
        colours = sheet.look.palette.of(MopedColours)
        self.draw_deal(sheet, corners.deal)
        draw_score(sheet, corners.score, sheet.look, self.now, self._pars[self.now.level])
        box = corners.load
        sheet.fill(box, colours.background)
        heading, state = tr_as("noun", "Replay"), state_text(playback)
        # The heading moves up if the two cannot share a line.
        shared = width_of(f"{heading}  {state}") <= box.width
        end = sheet.text(box.x, box.y + shared, heading, colours.accent, bold=True)
        sheet.text(end + 2 if shared else box.x, box.y + 1, state, colours.text)
        draw_track(sheet, Box(box.x, box.y + 2, box.width - 2, 1), playback, colours.accent, colours.muted)
        sheet.text(box.x, box.y + 3, step_text(playback), colours.text)
        if event := self._event:
            what = shot_name(event.shot) if isinstance(event, Fire) else tr("Colour change")
            sheet.text(box.x, box.y + 4, what, colours.muted)
        if sheet.look.touch:
            return
        box = corners.keys
        sheet.fill(box, colours.background)
        keys = hints(playback)
        x = min(box.x + 3, sheet.width - _KEY_WIDTH - 1 - max(width_of(words) for _, words in keys))
        for y, (action, words) in enumerate(keys, min(box.y + 1, sheet.height - 6)):
            end = sheet.text(x, y, f"{sheet.keymap.label(action):>{_KEY_WIDTH}} ", colours.accent, bold=True)
            sheet.text(end, y, words, colours.text)
            sheet.spot(Box(box.x, y, box.width, 1), action)


def game_at(game: MopedGame, frame: Frame) -> MopedGame:
    return replace(game, field=frame.field, moper=frame.moper, seconds=frame.seconds)


def waits_between(times: Sequence[float]) -> list[float]:
    """The player's own pace, without the long thinks."""
    return [min(max(after - before, _SHORTEST_WAIT), _LONGEST_WAIT) for before, after in pairwise(times)]
