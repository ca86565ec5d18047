"""The widget that shows a Dragon board: it picks the tile size, centres or scrolls, and answers the mouse."""

from collections.abc import Callable, Sequence
from functools import partial

from dragonbee.art.canvas import Box
from dragonbee.dragon.art.board import BoardPainter, BoardView
from dragonbee.dragon.art.sizes import choose_size
from dragonbee.ui.kit.sheet import Sheet
from dragonbee.ui.kit.view import View

_WHEEL_COLUMNS, _WHEEL_ROWS = 6, 2


class BoardWidget(View):
    """`view` says what to draw, and `focus` which tiles to scroll to, the last above all."""

    def __init__(
        self,
        view: Callable[[], BoardView],
        focus: Callable[[], Sequence[int]] = tuple,
        pointed: Callable[[int], object] = lambda _: None,
        picked: Callable[[int | None], object] = lambda _: None,
    ) -> None:
        super().__init__()
        self._view, self._focus, self._pointed, self._picked = view, focus, pointed, picked
        self._painted_for: object = None
        self._followed: Sequence[int] = ()
        self.painter: BoardPainter | None = None
        self.corner = (0, 0)
        """Where the board's top left cell lies in the widget. Negative once it has scrolled."""

    def draw(self, sheet: Sheet) -> None:
        view, wanted = self._view(), self.app.settings.tile_size
        layout = view.board.layout
        key = (layout, sheet.width, sheet.height, wanted, sheet.look)
        if self.painter is None or key != self._painted_for:
            size = choose_size(layout, sheet.width, sheet.height, wanted)
            self.painter = BoardPainter(layout, size, sheet.look)
            self._painted_for, self._followed = key, ()
        painter, (x, y), focus = self.painter, self.corner, self._focus()
        for box in map(painter.box, focus if focus != self._followed else ()):
            x = _keeping_in_sight(x, box.x, box.width, sheet.width)
            y = _keeping_in_sight(y, box.y, box.height, sheet.height)
        self._followed = focus
        self.corner = _placed(x, painter.width, sheet.width), _placed(y, painter.height, sheet.height)
        sheet.fill(sheet.box, sheet.look.palette.dragon.table)
        sheet.paste(*self.corner, painter.paint(view))
        self._mark_sides_with_more(sheet, painter)

    def on_unmount(self) -> None:
        self.painter = None

    def tile_at(self, x: int, y: int) -> int | None:
        if self.sheet.spot_at(x, y) or self.painter is None:
            return None
        return self.painter.tile_at(self._view().board, x - self.corner[0], y - self.corner[1])

    def clicked(self, x: int, y: int) -> None:
        if self.sheet.spot_at(x, y):
            super().clicked(x, y)
        else:
            self.hovered(x, y)
            self._picked(self.tile_at(x, y))

    def hovered(self, x: int, y: int) -> None:
        if (tile := self.tile_at(x, y)) is not None:
            self._pointed(tile)
            # Scrolling now would slide another tile under the mouse.
            self._followed = self._focus()

    def wheeled(self, across: int, down: int) -> bool:
        if self.painter is not None and self.painter.height <= self.size.height:
            across, down = across or down, 0
        self.corner = self.corner[0] - across * _WHEEL_COLUMNS, self.corner[1] - down * _WHEEL_ROWS
        self.redraw()
        return True

    def _mark_sides_with_more(self, sheet: Sheet, painter: BoardPainter) -> None:
        (x, y), look = self.corner, sheet.look
        middle_x, middle_y = sheet.width // 2 - 1, sheet.height // 2
        sides = (
            (x < 0, 0, middle_y, look.glyph("←", "<"), (-2, 0)),
            (x + painter.width > sheet.width, sheet.width - 3, middle_y, look.glyph("→", ">"), (2, 0)),
            (y < 0, middle_x, 0, look.glyph("↑", "^"), (0, -2)),
            (y + painter.height > sheet.height, middle_x, sheet.height - 1, look.glyph("↓", "v"), (0, 2)),
        )
        for more, column, row, arrow, turn in sides:
            if more:
                sheet.text(column, row, f" {arrow} ", sheet.ui.on_focus, sheet.ui.focus, bold=True)
                sheet.spot(Box(column, row, 3, 1), partial(self.wheeled, *turn))


def _keeping_in_sight(corner: int, start: int, length: int, room: int) -> int:
    """The corner that shows the tile, and its neighbours too if there is room."""
    margin = min(length, max((room - length) // 2, 0))
    return min(max(corner, margin - start), room - margin - start - length)


def _placed(corner: int, length: int, room: int) -> int:
    return (room - length) // 2 if length <= room else min(max(corner, room - length), 0)
