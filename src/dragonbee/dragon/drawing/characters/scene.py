"""The board without its cursor and highlights, kept up to date by repainting around what changes."""

from itertools import compress

from dragonbee.dragon.drawing.characters.face import Piece, draw_face
from dragonbee.dragon.drawing.characters.geometry import ALL_ROUND, FOOT, LEFT, Pile
from dragonbee.dragon.drawing.characters.slab import (
    ABOVE,
    LIT,
    SOFT,
    STEP,
    in_shadow,
    shadow_cells,
    side_cells,
)
from dragonbee.dragon.drawing.characters.tones import Tones
from dragonbee.dragon.layout import members
from dragonbee.drawing.canvas import Box, Canvas, Cell

NO_TILE = -1


class Scene:
    """`rows` and `owners` are replaced row by row, and never changed in place."""

    def __init__(self, pile: Pile, tones: Tones) -> None:
        self._pile, self._tones = pile, tones
        table = tones.colours.table
        self._blank = Cell(" ", table, table)
        self.rows = Canvas(pile.width, pile.height, table).rows
        self.owners = [[NO_TILE] * pile.width for _ in range(pile.height)]
        """The tile whose face or side is drawn in each cell."""
        self.pieces: dict[int, Piece] = {}
        self._present = 0
        # Tiles are drawn whole on these, and only the part that was wanted is copied out.
        self._cells = [row[:] for row in self.rows]
        self._owners = [row[:] for row in self.owners]
        self._shades = [bytearray(pile.width + pile.size.shadow_width) for _ in range(pile.height)]

    def update(self, changes: dict[int, Piece | None]) -> None:
        """Takes the new look of some tiles: None for one that has gone."""
        pile, dirty = self._pile, []
        for tile, piece in changes.items():
            if piece != self.pieces.get(tile):
                dirty.append(pile.reaches[tile])
                if piece is None:
                    del self.pieces[tile]
                    self._present &= ~(1 << tile)
                else:
                    self.pieces[tile] = piece
                    self._present |= 1 << tile
        for box in [Box(0, 0, pile.width, pile.height)] if len(dirty) > 24 else _merged(dirty):
            self._repaint(box)

    def _repaint(self, box: Box) -> None:
        lines, span = range(box.y, box.y + box.height), slice(box.x, box.x + box.width)
        for y in lines:
            self._cells[y][span] = [self._blank] * box.width
            self._owners[y][span] = [NO_TILE] * box.width
            self._shades[y][span] = bytes(box.width)
        layers: dict[int, list[int]] = {}
        for tile in members(self._pile.reaching(box) & self._present):
            layers.setdefault(self._pile.slots[tile].z, []).append(tile)
        sides = (self._draw_sides,) if self._pile.size.rise_x else ()
        steps = (self._draw_shadow, *sides, self._draw_face)
        for tiles in layers.values():
            for draw in (*steps[1:], self._draw_rim) if self._tones.monochrome else steps:
                for tile in tiles:
                    draw(tile)
        size, tones = self._pile.size, self._tones
        for y in lines:
            row, owners = self.rows[y][:], self.owners[y][:]
            row[span] = self._cells[y][span]
            shades = self._shades[y]
            for x in compress(range(box.x, box.x + box.width), shades[span]):
                row[x] = in_shadow(row[x], shades[x], size, tones)
            owners[span] = self._owners[y][span]
            self.rows[y], self.owners[y] = row, owners

    def _draw_shadow(self, tile: int) -> None:
        left, top, _, _ = self._pile.boxes[tile]
        size, shades = self._pile.size, self._shades
        softens = not size.rise_y
        for x, y, shade in shadow_cells(size, self.pieces[tile].exposure.open):
            x, y = x + left, y + top
            if y >= 0 and shades[y][x] < shade:
                # Across a label or a picture, a sharp edge would show only in scraps.
                soft = shade == ABOVE and softens and self._within_a_face(x, y)
                shades[y][x] = SOFT if soft else shade

    def _draw_rim(self, tile: int) -> None:
        """In one phosphor a line stands for a shadow, and completes the outline of a free tile."""
        pile, piece = self._pile, self.pieces[tile]
        left, top, _, _ = pile.boxes[tile]
        edges = ALL_ROUND if piece.free else piece.exposure.open
        for x, y, shade in shadow_cells(pile.size._replace(rise_x=0), edges):
            x, y = x + left, y + top
            if y >= 0 and x < pile.width and shade != SOFT:
                owner = self._owners[y][x]
                drops = owner != NO_TILE and pile.slots[owner].z < piece.layer
                if drops or owner == NO_TILE or piece.free:
                    self._shades[y][x] = max(self._shades[y][x], shade + LIT * piece.free + STEP * drops)

    def _within_a_face(self, x: int, y: int) -> bool:
        """The cell is a tile's, and not in its last row, which is bare."""
        owner = self._owners[y][x] if x < self._pile.width else NO_TILE
        return owner != NO_TILE and y < self._pile.boxes[owner].y + self._pile.size.height - 1

    def _draw_sides(self, tile: int) -> None:
        left, top, _, _ = self._pile.boxes[tile]
        edges = self.pieces[tile].exposure.open & (LEFT | FOOT)
        for x, y, cell, solid in side_cells(self._pile.size, edges, self._tones):
            x, y = x + left, y + top
            self._cells[y][x] = cell if solid else Cell(cell.char, cell.ink, self._cells[y][x].paper)
            self._owners[y][x] = tile
            self._shades[y][x] = 0

    def _draw_face(self, tile: int) -> None:
        piece = self.pieces[tile]
        if not piece.exposure.seen:
            return
        x, top, width, _ = self._pile.boxes[tile]
        span, owners, unshaded = slice(x, x + width), [tile] * width, bytes(width)
        for y, cells in enumerate(draw_face(piece, self._pile.size, self._tones), top):
            self._cells[y][span] = cells
            self._owners[y][span] = owners
            self._shades[y][span] = unshaded


def _merged(boxes: list[Box]) -> list[Box]:
    """Fewer and bigger boxes that hold the same cells, since each box redraws the tiles around it."""
    merged: list[Box] = []
    for box in boxes:
        for other in [other for other in merged if _overlap(box, other)]:
            merged.remove(other)
            x, y = min(box.x, other.x), min(box.y, other.y)
            right = max(box.x + box.width, other.x + other.width)
            box = Box(x, y, right - x, max(box.y + box.height, other.y + other.height) - y)
        merged.append(box)
    return merged


def _overlap(one: Box, other: Box) -> bool:
    return -one.width < one.x - other.x < other.width and -one.height < one.y - other.y < other.height
