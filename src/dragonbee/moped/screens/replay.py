"""A game of Moped played back."""

from collections.abc import Sequence
from dataclasses import replace
from itertools import pairwise

from textual.app import ComposeResult

from dragonbee.art.canvas import Box
from dragonbee.moped.art.corners import Corners, draw_deal, draw_score
from dragonbee.moped.colours import MopedColours
from dragonbee.moped.game import Fire, Frame, MopedGame
from dragonbee.moped.planner.ceiling import ceiling
from dragonbee.moped.screens.field_view import FieldView
from dragonbee.moped.stage.geometry import Geometry
from dragonbee.moped.stage.scene import Scene
from dragonbee.ui.kit.sheet import Sheet
from dragonbee.ui.records.replay import ReplayPage
from dragonbee.ui.records.transport import draw_track, hints, state_text, step_text

_SHORTEST_WAIT, _LONGEST_WAIT = 0.05, 1.0


class MopedReplay(ReplayPage):
    """The field needs every row, so the controls go in its corners."""

    def __init__(self, game: MopedGame) -> None:
        self._game, self._frames, self._par = game, list(game.frames()), ceiling(game.start)
        self._field = FieldView(lambda: Scene.of(self._now()), self._draw_corners)
        super().__init__(waits_between([frame.seconds for frame in self._frames]), self._field, game)

    def compose(self) -> ComposeResult:
        yield self.view

    def stepped(self, before: int) -> None:
        event = self._frames[self.playback.step].event
        if event and self.playback.step == before + 1:
            self._field.play(event, self._frames[before].field)
        else:
            self._field.still()

    def _now(self) -> MopedGame:
        return game_at(self._game, self._frames[self.playback.step])

    def _draw_corners(self, sheet: Sheet, geometry: Geometry) -> None:
        corners, colours, playback = (
            Corners.around(geometry),
            sheet.look.palette.of(MopedColours),
            self.playback,
        )
        draw_deal(sheet, corners.deal, sheet.look, self._now())
        draw_score(sheet, corners.score, sheet.look, self._now(), self._par)
        box = corners.load
        sheet.fill(box, colours.background)
        sheet.text(box.x, box.y + 1, "Replay", colours.accent, bold=True)
        sheet.text(box.x + 8, box.y + 1, state_text(playback), colours.text)
        draw_track(sheet, Box(box.x, box.y + 2, box.width - 2, 1), playback, colours.accent, colours.muted)
        sheet.text(box.x, box.y + 3, step_text(playback), colours.text)
        event = self._frames[playback.step].event
        if event:
            what = event.shot.value.title() if isinstance(event, Fire) else "Colour change"
            sheet.text(box.x, box.y + 4, what, colours.muted)
        box = corners.keys
        sheet.fill(box, colours.background)
        for y, (action, words) in enumerate(hints(playback), min(box.y + 1, sheet.height - 6)):
            end = sheet.text(box.x + 3, y, f"{sheet.keymap.label(action):>6} ", colours.accent, bold=True)
            sheet.text(end, y, words, colours.text)
            sheet.spot(Box(box.x, y, box.width, 1), action)


def game_at(game: MopedGame, frame: Frame) -> MopedGame:
    return replace(game, field=frame.field, moper=frame.moper, seconds=frame.seconds)


def waits_between(times: Sequence[float]) -> list[float]:
    """The player's own pace, without the long thinks."""
    return [min(max(after - before, _SHORTEST_WAIT), _LONGEST_WAIT) for before, after in pairwise(times)]
