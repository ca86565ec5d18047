"""The widget that shows a Dragon board: it picks the tile size, centres or scrolls, and answers the mouse."""

from collections.abc import Callable, Sequence
from functools import partial
from itertools import product
from math import dist, log
from typing import TYPE_CHECKING, NamedTuple

from textual import events
from textual.geometry import Offset
from textual.message import Message

from dragonbee.dragon.drawing.characters.board import BoardPainter, BoardView
from dragonbee.dragon.drawing.characters.geometry import EVERY_SIZE, choose_size
from dragonbee.dragon.drawing.colours import DragonColours
from dragonbee.dragon.layout import Layout
from dragonbee.dragon.screens.turning import BEFORE_THE_TURN, quarter_turned, turns
from dragonbee.drawing.canvas import Box
from dragonbee.ui.shell.sheet import Sheet
from dragonbee.ui.shell.touch import Drag
from dragonbee.ui.shell.view import View

if TYPE_CHECKING:
    from dragonbee.dragon.drawing.pictures.board import PicturePainter

_WHEEL_COLUMNS, _WHEEL_ROWS = 6, 2
# Each size of tile has to be drawn afresh, so a pinch goes in steps.
_ZOOM_STEP, _MOST_ZOOMS = 1.25, 4


class Leeway(NamedTuple):
    """How far fingers can move the board from where it is."""

    slack: tuple[int, int, int, int]
    """The cells out of sight to the left, top, right and bottom."""
    scales: tuple[float, float]
    paper: tuple[int, int, int]


class BoardWidget(View):
    """`view` says what to draw, and `focus` which tiles to scroll to, the last above all."""

    may_turn = True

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
        self._zooms = 0
        self._held: tuple[int, int, float, float] | None = None
        """The cell that a pinch was about, and how far across and down the board it lay."""
        self.corner = (0, 0)
        """Where the board's top left cell lies in the widget. Negative once it has scrolled."""

    def draw(self, sheet: Sheet) -> None:
        view, wanted = self._view(), self.host.settings.tile_size
        layout = view.board.layout
        key = (layout, self.turned, sheet.width, sheet.height, wanted, self._zooms, sheet.look)
        if self.painter is None or key != self._painted_for:
            shown, first = quarter_turned(layout) if self.turned else layout, self.painter is None
            self.painter = _painter_for(shown, sheet, wanted, _ZOOM_STEP**self._zooms)
            self._painted_for = key
            self._followed = self._followed if self._held else ()
            if first and sheet.look.touch:
                self._held = sheet.width // 2, sheet.height // 2, 0.5, 0.5
        if self._held:
            (x, y, across, down), self._held = self._held, None
            self.corner = round(x - across * self.painter.width), round(y - down * self.painter.height)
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

    @property
    def turned(self) -> bool:
        return self.may_turn and turns(self._view().board.layout, self.host, self.app.size)

    def on_the_layout(self, direction: str) -> str:
        """The layout's own name for a direction on the screen."""
        return BEFORE_THE_TURN[direction] if self.turned else direction

    def tile_at(self, x: int, y: int) -> int | None:
        if self.sheet.spot_at(x, y) or self.painter is None:
            return None
        return self.painter.tile_at(self._view().board, x - self.corner[0], y - self.corner[1])

    def target_at(self, x: float, y: float) -> tuple[int, int] | None:
        """A finger is drawn to free tiles only. The answer is a cell where a click takes the same one."""
        if (spot := super().target_at(x, y)) or self.painter is None:
            return spot
        board, (left, top) = self._view().board, self.corner
        tile = self.painter.tile_under(board, x - left, y - top)
        if tile is None or tile not in board.free:
            return None
        box = self.painter.box(tile)
        cells = product(
            range(left + box.x, left + box.x + box.width), range(top + box.y, top + box.y + box.height)
        )
        nearest = sorted(cells, key=lambda cell: dist(cell, (x - 0.5, y - 0.5)))
        return next(
            (cell for cell in nearest if self.size.contains(*cell) and self.tile_at(*cell) == tile), None
        )

    @property
    def leeway(self) -> Leeway | None:
        sheet = self.sheet
        if self.painter is None:
            return None
        (x, y), table = self.corner, sheet.look.palette.of(DragonColours).table
        return Leeway(
            (-x, -y, x + self.painter.width - sheet.width, y + self.painter.height - sheet.height),
            (_ZOOM_STEP**-self._zooms, _ZOOM_STEP ** (_MOST_ZOOMS - self._zooms)),
            table[:3],
        )

    def dragged(self, by: Drag) -> None:
        if self.sheet and self.painter:
            x, y = Offset(by.x, by.y) - self.region.offset
            across, down = (
                (x - self.corner[0]) / self.painter.width,
                (y - self.corner[1]) / self.painter.height,
            )
            self._held = x + by.across, y + by.down, across, down
            self._zooms = min(max(self._zooms + round(log(by.scale, _ZOOM_STEP)), 0), _MOST_ZOOMS)
            self.redraw()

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


def _painter_for(layout: Layout, sheet: Sheet, wanted: str, zoom: float) -> "BoardPainter | PicturePainter":
    if sheet.look.cell is None:
        size = choose_size(layout, sheet.width, sheet.height, wanted)
        if zoom > 1:
            size = next((each for each in EVERY_SIZE if each.width >= size.width * zoom), EVERY_SIZE[-1])
        return BoardPainter(layout, size, sheet.look)
    from dragonbee.dragon.drawing.pictures.board import PicturePainter

    painter = PicturePainter(layout, sheet.width, sheet.height, sheet.look, wanted)
    if zoom > 1:
        height = round(painter.shape.height * zoom)
        painter = PicturePainter(layout, sheet.width, sheet.height, sheet.look, range(height, height + 1))
    return painter


def _keeping_in_sight(corner: int, start: int, length: int, room: int) -> int:
    """The corner that shows the tile, and its neighbours too if there is room."""
    margin = min(length, max((room - length) // 2, 0))
    return min(max(corner, margin - start), room - margin - start - length)


def _placed(corner: int, length: int, room: int) -> int:
    return (room - length) // 2 if length <= room else min(max(corner, room - length), 0)
