"""The widget that shows one field, for a solo game, a match, a replay or the demonstration."""

from asyncio import TimerHandle
from collections.abc import Callable
from time import monotonic

from textual.message import Message

from dragonbee.moped.drawing.characters.field import draw_field
from dragonbee.moped.drawing.geometry import Geometry
from dragonbee.moped.drawing.scene import FLASH_SECONDS, Effect, Scene, effects_of, finale
from dragonbee.moped.field import Field
from dragonbee.moped.game import Event
from dragonbee.moped.moper import Moper
from dragonbee.moped.rules import Shot, shot_at
from dragonbee.ui.shell.sheet import Sheet
from dragonbee.ui.shell.timers import after
from dragonbee.ui.shell.view import View

_FRAME_SECONDS = 1 / 30


class FieldView(View):
    """Asks for its scene each time that it draws. It keeps a timer only while something moves."""

    class RowClicked(Message):
        def __init__(self, view: "FieldView", row: int, fires: bool) -> None:
            """A finger cannot hover, so its first tap on a row that would destroy only aims."""
            super().__init__()
            self.view, self.row, self.fires = view, row, fires

    def __init__(
        self, scene: Callable[[], Scene], decorate: Callable[[Sheet, Geometry], None], playable: bool = False
    ) -> None:
        """`decorate` draws over the field, as the status in its corners does."""
        super().__init__()
        self._scene, self._decorate, self._playable = scene, decorate, playable
        self._pointed: tuple[int | None, Moper] = (None, Moper())
        """The row under the mouse, which is forgotten once the Moper has moved."""
        self._warned_of: object = None
        self._effects: list[Effect] = []
        self._next_frame: TimerHandle | None = None

    def play(self, event: Event, before: Field) -> None:
        """Animates an event that has just happened. A new shot lands whatever is still in flight."""
        now, scene = monotonic(), self._scene()
        effects = list(effects_of(event, before, scene.moper, now))
        if scene.field.finished:
            effects += finale(scene.field, scene.moper, now)
        if self.host.look.reduced_motion:
            effects = [effect for effect in effects if effect.kind == "change"]
        self._effects = [effect for effect in self._effects if effect.kind not in ("in", "out")] + effects
        self._cancel_frame()
        self.redraw()

    def on_unmount(self) -> None:
        self._cancel_frame()

    def still(self) -> None:
        """Drops every animation, for when the scene jumps."""
        self._effects = []
        self.redraw()

    def draw(self, sheet: Sheet) -> None:
        now, scene = monotonic(), self._scene()
        self._effects = [effect for effect in self._effects if now < effect.end]
        if self._pointed[1] != scene.moper:
            self._pointed = (None, scene.moper)
        scene = scene._replace(pointed=self._pointed[0])
        geometry = draw_field(sheet, sheet.look, scene, self._effects, now)
        self._decorate(sheet, geometry)
        if self._next_frame is None and not scene.hidden and (wait := self._wait(scene, now)):
            self._next_frame = after(wait, self, self._frame_due)

    def clicked(self, x: int, y: int) -> None:
        sheet = self.sheet
        row = Geometry.fitting(sheet.width, sheet.height, sheet.look.cell).row_at(x, y)
        if sheet.spot_at(x, y) or row is None:
            super().clicked(x, y)
        else:
            scene = self._scene()
            destroys = sheet.look.touch and shot_at(scene.field, row, scene.strict) is Shot.DESTROY
            shot = row, scene.field.rows[row], scene.field.carried, scene.field.wasted
            fires = not destroys or (shot == self._warned_of and scene.moper.aim == row)
            self._warned_of = shot
            self.post_message(self.RowClicked(self, row, fires))

    def target_at(self, x: float, y: float) -> tuple[int, int] | None:
        row = Geometry.fitting(*self.size, self.host.look.cell).row_at(int(x), int(y))
        return super().target_at(x, y) if row is None else (int(x), int(y))

    def hovered(self, x: int, y: int) -> None:
        super().hovered(x, y)
        pointed = (Geometry.fitting(*self.size, self.host.look.cell).row_at(x, y), self._scene().moper)
        if self._playable and pointed != self._pointed:
            self._pointed = pointed
            self.redraw()

    def _wait(self, scene: Scene, now: float) -> float | None:
        """How long the picture will stay as it is."""
        if any(effect.kind != "change" for effect in self._effects):
            return _FRAME_SECONDS
        beats = [effect.start for effect in self._effects]
        if scene.warned and not self.host.look.reduced_motion:
            beats.append(0.0)
        half = FLASH_SECONDS / 2
        return min((half - (now - start) % half + 0.002 for start in beats), default=None)

    def _cancel_frame(self) -> None:
        if self._next_frame:
            self._next_frame.cancel()
            self._next_frame = None

    def _frame_due(self) -> None:
        self._cancel_frame()
        self.redraw()
