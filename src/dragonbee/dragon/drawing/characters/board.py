"""Turns a position and its highlights into cells, and a cell back into a tile."""

from math import floor
from typing import NamedTuple

from dragonbee.dragon.board import Board
from dragonbee.dragon.drawing.characters.face import Mark, Piece, draw_face
from dragonbee.dragon.drawing.characters.geometry import Pile, TileSize
from dragonbee.dragon.drawing.characters.scene import NO_TILE, Scene
from dragonbee.dragon.drawing.characters.slab import Rows
from dragonbee.dragon.drawing.characters.tones import tones_of
from dragonbee.dragon.layout import Layout, Slot, members
from dragonbee.dragon.tiles import GONE, Face
from dragonbee.drawing.canvas import Box, Canvas, Cell
from dragonbee.drawing.themes.look import Look

_ALONE = Layout("", (Slot(0, 0, 0),))


class BoardView(NamedTuple):
    board: Board
    cursor: int | None = None
    selected: int | None = None
    hinted: tuple[int, ...] = ()
    twins: tuple[int, ...] = ()
    refused: int | None = None
    leaving: tuple[tuple[int, Face], ...] = ()
    """Tiles that have just gone, with the faces that they had."""
    hidden: bool = False
    """No faces and no highlights, as in a pause."""
    dim_blocked: bool = False
    cursor_lit: bool = True
    """The flashing cursor takes turns between two looks, and this is the brighter."""
    faded: float = 0
    """How far the leaving tiles have gone, from 0 to 1."""
    labels: tuple[tuple[int, str], ...] = ()
    """Tiles, with the keys that select them."""
    crossed: tuple[int, ...] = ()
    """Marked as the refused tile is."""
    only: tuple[int, ...] | None = None
    """If given, the other tiles have no faces."""

    def shows_face(self, tile: int) -> bool:
        return not self.hidden and (self.only is None or tile in self.only)


class BoardPainter:
    def __init__(self, layout: Layout, size: TileSize, look: Look) -> None:
        self.layout, self.size, self.look = layout, size, look
        self._pile = Pile(layout, size)
        self.width, self.height = self._pile.width, self._pile.height
        self._tones = tones_of(look)
        self._scene = Scene(self._pile, self._tones)
        self._shown = BoardView(Board(layout, (GONE,) * len(layout.slots)))

    def box(self, tile: int) -> Box:
        """Where the tile's face is."""
        return self._pile.boxes[tile]

    def visible(self, board: Board) -> tuple[int, ...]:
        """The tiles with some of their face in sight. A buried tile may still show a side."""
        self._show(self._shown._replace(board=board))
        return tuple(sorted(tile for tile, piece in self._scene.pieces.items() if piece.exposure.seen))

    def tile_at(self, board: Board, x: int, y: int) -> int | None:
        if not (0 <= x < self.width and 0 <= y < self.height):
            return None
        self._show(self._shown._replace(board=board))
        tile = self._scene.owners[y][x]
        return None if tile == NO_TILE else tile

    def tile_under(self, board: Board, column: float, row: float) -> int | None:
        return self.tile_at(board, floor(column), floor(row))

    def paint(self, view: BoardView) -> Canvas:
        """Rows that no highlight touches are the very lists of the last canvas, if they are unchanged."""
        self._show(view)
        canvas = Canvas(0, 0, self._tones.colours.table)
        canvas.width, canvas.height, canvas.rows = self.width, self.height, self._scene.rows[:]
        if not view.hidden:
            for tile in {view.cursor, view.selected, view.refused, *view.hinted, *view.twins, *view.crossed}:
                if tile is not None and tile in self._scene.pieces:
                    self._highlight(canvas.rows, tile, view)
            for tile, face in view.leaving:
                self._glow(canvas.rows, tile, face)
            for tile, label in view.labels:
                self._label(canvas.rows, tile, label, crowded=len(_marks(tile, view)) > 1)
        return canvas

    def _show(self, view: BoardView) -> None:
        shown, board, pile = self._shown, view.board, self._pile
        self._shown = view
        mode, old_mode = ((each.hidden, each.dim_blocked, each.only) for each in (view, shown))
        if mode != old_mode or not shown.board.present:
            stale = board.present | shown.board.present
        elif board is shown.board:
            return
        else:
            stale = 0
            for tile, (old, new) in enumerate(zip(shown.board.faces, board.faces, strict=True)):
                if old != new:
                    stale |= pile.reaching(pile.reaches[tile])
        free = set(board.free)
        changed = {*members(stale), *free.symmetric_difference(shown.board.free)}
        self._scene.update({tile: self._piece(tile, view, tile in free) for tile in changed})

    def _piece(self, tile: int, view: BoardView, free: bool) -> Piece | None:
        board, layer = view.board, self.layout.slots[tile].z
        if board.faces[tile] == GONE:
            return None
        paper = self._tones.paper(layer, self.layout.layers, free, view.dim_blocked)
        face = board.faces[tile] if view.shows_face(tile) else None
        return Piece(face, paper, self._pile.exposure(tile, board.present), layer, free=free)

    def _highlight(self, rows: Rows, tile: int, view: BoardView) -> None:
        marks = _marks(tile, view)
        # Under the cursor a tile keeps the colour of its other highlight, so that choosing it shows at once.
        paper = self._tones.lit(marks[0 if marks[-1] is Mark.TWIN else -1].value.colour)
        if marks == (Mark.CURSOR_AT_REST,):
            paper = self._tones.lighter(paper, 0.3)
        self._overlay(rows, tile, self._scene.pieces[tile]._replace(paper=paper, marks=marks))

    def _glow(self, rows: Rows, tile: int, face: Face) -> None:
        if tile not in self._scene.pieces:
            exposure = self._pile.exposure(tile, self._shown.board.present)
            paper = self._tones.lit(Mark.LEAVING.value.colour)
            self._overlay(rows, tile, Piece(face, paper, exposure, marks=(Mark.LEAVING,)))

    def _label(self, rows: Rows, tile: int, label: str, crowded: bool) -> None:
        """As near the middle of the foot as is in sight, and clear of a small tile's second mark."""
        left, top, width, height = self.box(tile)
        seen, whole = self._scene.pieces[tile].exposure.seen, (1 << len(label)) - 1
        middle = max((width - 1) // 2 - len(label) * (crowded and self.size.name == "small"), 0)
        places = [(x, y) for y in range(height) for x in range(width - len(label) + 1)]
        x, y = min(
            places,
            key=lambda at: (seen >> at[1] * width + at[0] & whole != whole, -at[1], abs(at[0] - middle)),
        )
        colours = self._tones.colours
        ink = self.look.palette.readable(colours.cursor if self._tones.shaded else colours.face, colours.edge)
        row = rows[top + y] = rows[top + y][:]
        row[left + x : left + x + len(label)] = [Cell(key, ink, colours.edge, bold=True) for key in label]

    def _overlay(self, rows: Rows, tile: int, piece: Piece) -> None:
        left, top, width, _ = self.box(tile)
        seen = piece.exposure.seen
        for y, cells in enumerate(draw_face(piece, self.size, self._tones), top):
            row = rows[y] = rows[y][:]
            for x, cell in enumerate(cells):
                if seen >> x & 1:
                    row[left + x] = cell
            seen >>= width


def _marks(tile: int, view: BoardView) -> tuple[Mark, ...]:
    """The cursor's mark if it is on the tile, and then the most pressing of the others."""
    others = (
        (Mark.REFUSED, tile == view.refused or tile in view.crossed),
        (Mark.SELECTED, tile == view.selected),
        (Mark.HINT, tile in view.hinted),
        (Mark.TWIN, tile in view.twins),
    )
    marks = tuple(mark for mark, applies in others if applies)[:1]
    if tile != view.cursor:
        return marks
    if view.board.obstacle(tile):
        return (Mark.BLOCKED if view.cursor_lit else Mark.BLOCKED_AT_REST, *marks)
    return (Mark.CURSOR if view.cursor_lit else Mark.CURSOR_AT_REST, *marks)


def draw_tile(face: Face, size: TileSize, look: Look) -> Canvas:
    """The face and its sides, without a shadow."""
    return (
        BoardPainter(_ALONE, size._replace(tight=True), look).paint(BoardView(Board(_ALONE, (face,)))).copy()
    )
