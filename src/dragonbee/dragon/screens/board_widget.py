"""The widget that shows a Dragon board: it picks the tile size, centres or scrolls, and answers the mouse."""

from collections.abc import Callable, Sequence
from functools import partial
from typing import TYPE_CHECKING

from textual import events
from textual.geometry import Offset
from textual.message import Message

from dragonbee.art.canvas import Box
from dragonbee.dragon.art.board import BoardPainter, BoardView
from dragonbee.dragon.art.sizes import choose_size
from dragonbee.dragon.colours import DragonColours
from dragonbee.dragon.layout import Layout
from dragonbee.dragon.settings import TILE_SIZE, TURN_BOARD
from dragonbee.ui.kit.sheet import Sheet
from dragonbee.ui.kit.view import View

if TYPE_CHECKING:
    from dragonbee.dragon.pictures.board import PicturePainter

_WHEEL_COLUMNS, _WHEEL_ROWS = 6, 2
_BEFORE_THE_TURN = {"right": "up", "down": "right", "left": "down", "up": "left"}


class BoardWidget(View):
    """`view` says what to draw, and `focus` which tiles to scroll to, the last above all."""

    class Pointed(Message):
        def __init__(self, tile: int) -> None:
            super().__init__()
            self.tile = tile

    class Picked(Message):
        """A click on a tile, or on the bare table."""

        def __init__(self, tile: int | None) -> None:
            super().__init__()
            self.tile = tile

    def __init__(self, view: Callable[[], BoardView], focus: Callable[[], Sequence[int]] = tuple) -> None:
        super().__init__()
        self._view, self._focus = view, focus
        self._under_mouse: int | None = None
        self._painted_for: object = None
        self._followed: Sequence[int] = ()
        self.painter: BoardPainter | PicturePainter | None = None
        self.turned = False
        self.corner = (0, 0)
        """Where the board's top left cell lies in the widget. Negative once it has scrolled."""

    def draw(self, sheet: Sheet) -> None:
        view, wanted = self._view(), self.host.settings[TILE_SIZE]
        layout = view.board.layout
        self.turned = self.host.settings[TURN_BOARD] == "auto" and _gains_by_turning(layout, sheet)
        key = (layout, self.turned, sheet.width, sheet.height, wanted, sheet.look)
        if self.painter is None or key != self._painted_for:
            self.painter = _painter_for(layout, sheet, wanted, self.turned)
            self._painted_for, self._followed = key, ()
        painter, (x, y), focus = self.painter, self.corner, self._focus()
        # Scrolling to the tile under the mouse would slide another there.
        for box in map(painter.box, () if focus in (self._followed, (self._under_mouse,)) else focus):
            x = _keeping_in_sight(x, box.x, box.width, sheet.width)
            y = _keeping_in_sight(y, box.y, box.height, sheet.height)
        self._followed, self._under_mouse = focus, None
        self.corner = _placed(x, painter.width, sheet.width), _placed(y, painter.height, sheet.height)
        if isinstance(painter, BoardPainter):
            sheet.fill(sheet.box, sheet.look.palette.of(DragonColours).table)
            sheet.paste(*self.corner, painter.paint(view))
        else:
            window = sheet.box._replace(x=-self.corner[0], y=-self.corner[1])
            sheet.show(sheet.box, painter.picture(view, window))
        self._mark_sides_with_more(sheet, painter)

    def on_unmount(self) -> None:
        self.painter = None

    def on_the_layout(self, direction: str) -> str:
        """The layout's own name for a direction on the screen."""
        return _BEFORE_THE_TURN[direction] if self.turned else direction

    def tile_at(self, x: int, y: int) -> int | None:
        if self.sheet.spot_at(x, y) or self.painter is None:
            return None
        return self.painter.tile_at(self._view().board, x - self.corner[0], y - self.corner[1])

    def middle_of(self, tile: int) -> Offset | None:
        """On the screen, once the board has been drawn."""
        if self.painter is None:
            return None
        box, (left, top) = self.painter.box(tile), self.corner
        middle = Offset(left + box.x + box.width // 2, top + box.y + box.height // 2)
        return self.region.offset + self.size.clamp_offset(middle)

    def clicked(self, x: int, y: int) -> None:
        if self.sheet.spot_at(x, y):
            super().clicked(x, y)
        else:
            self._under_mouse = self.tile_at(x, y)
            self.post_message(self.Picked(self._under_mouse))

    def hovered(self, x: int, y: int) -> None:
        self._under_mouse = self.tile_at(x, y)
        if self._under_mouse is not None:
            self.post_message(self.Pointed(self._under_mouse))

    def on_mouse_scroll_up(self, event: events.MouseScrollUp) -> None:
        self._wheel(event, -1)

    def on_mouse_scroll_down(self, event: events.MouseScrollDown) -> None:
        self._wheel(event, 1)

    def on_mouse_scroll_left(self) -> None:
        self.scroll_by(-1, 0)

    def on_mouse_scroll_right(self) -> None:
        self.scroll_by(1, 0)

    def _wheel(self, event: events.MouseEvent, turn: int) -> None:
        event.stop()
        self.scroll_by(*((turn, 0) if event.shift else (0, turn)))

    def scroll_by(self, across: int, down: int) -> None:
        if self.painter is not None and self.painter.height <= self.size.height:
            across, down = across or down, 0
        self.corner = self.corner[0] - across * _WHEEL_COLUMNS, self.corner[1] - down * _WHEEL_ROWS
        self.redraw()

    def _mark_sides_with_more(self, sheet: Sheet, painter: "BoardPainter | PicturePainter") -> None:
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
                sheet.spot(Box(column, row, 3, 1), partial(self.scroll_by, *turn))


def _gains_by_turning(layout: Layout, sheet: Sheet) -> bool:
    cell = sheet.look.cell
    tall = cell is not None and sheet.height * cell[1] > 1.2 * sheet.width * cell[0]
    return tall and layout.width > layout.height


def _painter_for(layout: Layout, sheet: Sheet, wanted: str, turned: bool) -> "BoardPainter | PicturePainter":
    if sheet.look.cell is None:
        return BoardPainter(layout, choose_size(layout, sheet.width, sheet.height, wanted), sheet.look)
    from dragonbee.dragon.pictures.board import PicturePainter

    return PicturePainter(layout, sheet.width, sheet.height, sheet.look, wanted, turned)


def _keeping_in_sight(corner: int, start: int, length: int, room: int) -> int:
    """The corner that shows the tile, and its neighbours too if there is room."""
    margin = min(length, max((room - length) // 2, 0))
    return min(max(corner, margin - start), room - margin - start - length)


def _placed(corner: int, length: int, room: int) -> int:
    return (room - length) // 2 if length <= room else min(max(corner, room - length), 0)
