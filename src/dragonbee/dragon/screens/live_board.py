"""The board of the game in hand: bound to the model, with its flashing cursor and the glow of a move."""

from asyncio import TimerHandle

from textual.reactive import var
from textual.timer import Timer

from dragonbee.dragon.drawing.characters.board import BoardView
from dragonbee.dragon.screens.board_widget import BoardWidget
from dragonbee.dragon.screens.model import DragonModel, Message
from dragonbee.dragon.screens.turning import turns
from dragonbee.dragon.settings import DIM_BLOCKED, SHOW_TWINS
from dragonbee.language import tr
from dragonbee.ui.shell.timers import after

# The slower of the Microbee's two cursor rates.
_BLINK_SECONDS = 0.64
_GLOW_SECONDS = 0.18
_PICTURE_FRAMES = 4


class LiveBoard(BoardWidget):
    cursor_lit = var(True, init=False)
    glowing = var(False, init=False)
    faded = var(0.0, init=False)
    cursor_shown = var(True, init=False)
    """A finger needs none, and would take it for a selection."""

    def __init__(self, model: DragonModel) -> None:
        super().__init__(self._as_it_stands, self._tiles_of_interest)
        self._model = model
        self.set_reactive(LiveBoard.cursor_shown, not self.host.look.touch)
        self._blinker: Timer | None = None
        self._fader: TimerHandle | None = None
        self._window = self.app.size

    def on_mount(self) -> None:
        self.follow(self._model, "game", "cursor", "selected", "message", "paused", "labelling")
        self.follow(self._model, "hint", "swept", "covered")
        self.follow(self, "cursor_lit", "cursor_shown", "glowing", "faded")
        for name in ("cursor", "selected", "message"):
            self.watch(self._model, name, self._light_cursor, init=False)
        self.watch(self._model, "leaving", self._glow, init=False)
        self._blinker = self.set_interval(_BLINK_SECONDS, self._blink)

    def on_resize(self) -> None:
        before, self._window = self._window, self.app.size
        if self.turned != turns(self._model.board.layout, self.host, before):
            self._model.message = Message(
                tr("The board has turned on its side, to fit the window.")
                if self.turned
                else tr("The board has turned back.")
            )

    def _as_it_stands(self) -> BoardView:
        model, settings = self._model, self.host.settings
        board, selected = model.board, model.selected
        if model.hidden:
            return BoardView(board, hidden=True)
        twins = tuple(tile for tile in model.swept if tile not in model.hint) if model.hint else ()
        if settings[SHOW_TWINS] and selected is not None:
            twins = tuple(tile for tile in range(len(board.faces)) if board.matches(selected, tile))
        return BoardView(
            board,
            cursor=model.cursor if self.cursor_shown else None,
            cursor_lit=self.cursor_lit,
            selected=selected,
            hinted=model.hint or (),
            twins=twins,
            refused=model.message.tile if model.message and model.message.tile != selected else None,
            leaving=model.leaving if self.glowing else (),
            faded=self.faded,
            dim_blocked=settings[DIM_BLOCKED],
            labels=tuple(model.labels.items()),
        )

    def _tiles_of_interest(self) -> tuple[int, ...]:
        model = self._model
        return model.hint or (() if model.cursor is None or not self.cursor_shown else (model.cursor,))

    def _blink(self) -> None:
        steady = self.host.look.reduced_motion or not self.cursor_shown or self.screen is not self.app.screen
        self.cursor_lit = steady or not self.cursor_lit

    def _light_cursor(self) -> None:
        self.cursor_lit = True
        if self._blinker is not None:
            self._blinker.reset()

    def _glow(self) -> None:
        if self._fader is not None:
            self._fader.cancel()
        self.glowing = bool(self._model.leaving) and not self.host.look.reduced_motion
        if self.glowing:
            self._fade(0)

    def _fade(self, frame: int) -> None:
        frames = _PICTURE_FRAMES if self.host.look.cell else 1
        self.glowing, self.faded = frame < frames, (frame + 1) / (frames + 1)
        if self.glowing:
            self._fader = after(_GLOW_SECONDS / frames, self, lambda: self._fade(frame + 1))
