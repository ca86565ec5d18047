"""The draft on the real board, with a dotted table under it.

A painter is made for one layout, which is slow. So it is given a layout of every place that the next
strokes could fill, and drawing a tile is to it no more than a move taken back.
"""

from collections.abc import Iterable, Iterator
from itertools import product

from textual import events
from textual.message import Message

from dragonbee.dragon.board import Board
from dragonbee.dragon.drawing.characters.board import BoardPainter, BoardView
from dragonbee.dragon.drawing.colours import DragonColours
from dragonbee.dragon.layout import Layout, Slot, in_order
from dragonbee.dragon.layouts.editor.draft import MIRRORS, Extent, images, is_on
from dragonbee.dragon.screens.board_widget import BoardWidget
from dragonbee.dragon.screens.editor.grid import Grid
from dragonbee.dragon.screens.editor.model import EditorModel
from dragonbee.dragon.screens.turning import turns
from dragonbee.dragon.tiles import CHARACTERS, DOTS, GONE
from dragonbee.drawing.canvas import Cell
from dragonbee.ui.shell.sheet import Sheet

_FACES = DOTS + CHARACTERS
"""A tile's face is the number of its layer."""
_USUAL_LAYERS = 5
"""Room is left for these, so that the table keeps still as they are added."""
_REACH = 14, 9
"""Of the spare places round the cursor, in half tiles."""
_HOVER = 0.4


class DraftTable(BoardWidget):
    class Touched(Message):
        """The pointer is where a tile with this corner would have its middle."""

        def __init__(
            self, x: float, y: float, pressed: bool = False, held: bool = False, tapped: bool = False
        ) -> None:
            super().__init__()
            self.x, self.y, self.pressed, self.held, self.tapped = x, y, pressed, held, tapped

    def __init__(self, model: EditorModel) -> None:
        super().__init__(self._as_it_stands, self._cursor_to_follow)
        self._model, self._editing = model, model.editing
        self._numbers: dict[Slot, int] = {}
        self._laid_for: object = None
        self._filled_for: object = None
        self._board = Board(Layout("", ()), ())
        self.follows_cursor = True
        """Scrolling to a cursor that the mouse leads would slide another place under the mouse."""
        self.cursor_shown = not self.host.look.touch
        """A finger needs none, and would take it for a tile."""
        # Fingers need the bigger tiles. Otherwise a layout is drawn the way that it is stored.
        self.may_turn = self.host.look.touch
        self._finger = -1.0, -1.0

    def on_mount(self) -> None:
        self.follow(self._model, "verdict")

    def draw(self, sheet: Sheet) -> None:
        super().draw(sheet)
        palette = sheet.look.palette
        table = palette.of(DragonColours).table
        inks = palette.readable(sheet.ui.muted, table, 2), palette.readable(sheet.ui.accent, table)
        dots = self._dots(sheet)
        if sheet.pictures:
            # This brings in Pillow, which the text board does without.
            from dragonbee.dragon.drawing.pictures.displays import dotted

            box, picture = sheet.pictures.pop()
            sheet.show(box, dotted(picture, box, [(x, y, inks[axis], axis) for x, y, axis in reversed(dots)]))
            if self.painter:
                self._mark_sides_with_more(sheet, self.painter)
            return
        blank = Cell(" ", table, table)
        marks = Cell(sheet.look.glyph("·", "."), inks[0], table), Cell("+", inks[1], table)
        for x, y, axis in dots:
            if sheet.rows[int(y)][int(x)] == blank:
                sheet.rows[int(y)][int(x)] = marks[axis]

    @property
    def turned(self) -> bool:
        across, down = self._editing.table
        corners = Layout("", (Slot(0, 0, 0), Slot(2 * across - 2, 2 * down - 2, 0)))
        return self.may_turn and turns(corners, self.host, self.app.size)

    def cell_of(self, x: float, y: float) -> tuple[float, float]:
        """The middle of a tile with this corner, on the cursor's layer."""
        return self._grid().cell_of(x, y)

    def target_at(self, x: float, y: float) -> tuple[int, int]:
        # A row of cells is half a tile on a phone, so the click that follows is too coarse to go by.
        self._finger = x, y
        return int(x), int(y)

    def clicked(self, x: int, y: int) -> None:
        finger, self._finger = self._finger, (-1.0, -1.0)
        if self.sheet.spot_at(x, y):
            super().clicked(x, y)
        elif (int(finger[0]), int(finger[1])) == (x, y) and self.painter:
            self.post_message(self.Touched(*self._grid().place_at(*finger), pressed=True, tapped=True))
        else:
            self._touch(x, y, pressed=True)

    def on_mouse_move(self, event: events.MouseMove) -> None:
        event.prevent_default()
        self._touch(event.x, event.y, held=event.button == 1)

    def _touch(self, x: int, y: int, **how: bool) -> None:
        if self.sheet and self.painter:
            # The nudge settles a cell that lies midway between two places.
            self.post_message(self.Touched(*self._grid().place_at(x + 0.5, y + 0.51), **how))

    def _grid(self) -> Grid:
        low, high = self._corners(self._editing.cursor.z)
        return Grid.through((low, self._middle(low)), (high, self._middle(high)), self.turned)

    def _middle(self, slot: Slot) -> tuple[float, float]:
        assert self.painter is not None
        if isinstance(self.painter, BoardPainter):
            box = self.painter.box(self._numbers[slot])
            x, y = box.x + box.width / 2, box.y + box.height / 2
        else:
            x, y = self.painter.middle(self._numbers[slot])
        return self.corner[0] + x, self.corner[1] + y

    def _dots(self, sheet: Sheet) -> list[tuple[float, float, bool]]:
        """In cells: those along the mirrors, and then one for each whole tile of the table."""
        grid, (wide, high) = self._grid(), self._editing.table
        columns, rows = range(-wide, wide, 2), range(-high, high, 2)
        flips = MIRRORS[self._editing.mirror]
        places = [(-1, y, True) for y in rows if (-1, 1) in flips]
        places += [(x, -1, True) for x in columns if (1, -1) in flips]
        places += [(x, y, False) for x in columns for y in rows]
        dots = ((*grid.cell_of(x, y), axis) for x, y, axis in places)
        return [(x, y, axis) for x, y, axis in dots if 0 <= x < sheet.width and 0 <= y < sheet.height]

    def _as_it_stands(self) -> BoardView:
        editing, verdict = self._editing, self._model.verdict
        draft, cursor = editing.draft, editing.cursor
        ghosts = (
            []
            if editing.target or editing.moving or not self.cursor_shown
            else images(cursor, editing.mirror)
        )
        self._lay_out(ghosts)
        numbers, blamed = self._numbers, verdict.blamed & draft.tiles if verdict else frozenset()
        return BoardView(
            self._board,
            # The mark of selection would hide that of blame.
            cursor=numbers[cursor] if cursor in blamed else None,
            selected=numbers[cursor]
            if self.cursor_shown and editing.target and cursor not in blamed
            else None,
            hinted=tuple(numbers[slot] for slot in blamed),
            leaving=tuple((numbers[slot], _FACES[cursor.z]) for slot in ghosts),
            faded=_HOVER,
        )

    def _cursor_to_follow(self) -> tuple[int, ...]:
        return (self._numbers[self._editing.cursor],) if self.follows_cursor and self.cursor_shown else ()

    def _lay_out(self, ghosts: list[Slot]) -> None:
        editing = self._editing
        tiles, cursor = editing.draft.tiles, editing.cursor
        needed = tiles.union(ghosts, [cursor], self._corners(cursor.z))
        if editing.table != self._laid_for or not self._numbers.keys() >= needed:
            # With these on every layer, the same painter serves for looking up and down the pile.
            posts = *self._corners(0), *images(cursor, "both")
            layers = range(max(editing.draft.layers, cursor.z + 1, _USUAL_LAYERS))
            upright = (Slot(x, y, z) for x, y, _ in posts for z in layers)
            self._number({*tiles, *upright, *_spare_places(cursor, editing.table)})
            self._laid_for, self._filled_for = editing.table, None
        if (tiles, cursor.z) != self._filled_for:
            faces = [GONE] * len(self._numbers)
            for slot in tiles:
                # The layers above are lifted off, or they would hide the one being drawn.
                if slot.z <= cursor.z:
                    faces[self._numbers[slot]] = _FACES[slot.z]
            self._board, self._filled_for = Board(self._board.layout, tuple(faces)), (tiles, cursor.z)

    def _number(self, slots: Iterable[Slot]) -> None:
        across, down = self._editing.table
        self._numbers = {slot: n for n, slot in enumerate(in_order(slots))}
        layout = Layout("", tuple(Slot(x + across, y + down, z) for x, y, z in self._numbers))
        self._board = Board(layout, ())

    def _corners(self, z: int) -> tuple[Slot, Slot]:
        across, down = self._editing.table
        return Slot(-across, -down, z), Slot(across - 2, down - 2, z)


def _spare_places(cursor: Slot, table: Extent) -> Iterator[Slot]:
    """Those round the cursor and round its mirror images."""
    columns, rows = (
        {image for near in range(at - reach, at + reach + 1) for image in (near, -2 - near)}
        for at, reach in zip(cursor[:2], _REACH, strict=True)
    )
    return (slot for x, y in product(columns, rows) if is_on(table, slot := Slot(x, y, cursor.z)))
