"""Turns a position and its highlights into a picture, and a cell back into a tile."""

from collections.abc import Iterator
from itertools import chain
from typing import cast

from dragonbee.dragon.board import Board
from dragonbee.dragon.drawing.characters.board import BoardView
from dragonbee.dragon.drawing.pictures.faces import Quarters
from dragonbee.dragon.drawing.pictures.finish import is_coarse, lit_paper_and_ink, paper_and_ink
from dragonbee.dragon.drawing.pictures.geometry import Size, arrange, heights_for, quarters_covering
from dragonbee.dragon.drawing.pictures.stamps import stamps_of
from dragonbee.dragon.layout import Layout
from dragonbee.dragon.tiles import GONE
from dragonbee.drawing.canvas import Box, Canvas
from dragonbee.drawing.picture import Picture, Sprite, Stamp
from dragonbee.drawing.themes.look import Look

_Sprites = tuple[Sprite, ...]
_RISE = 0.3
"""How far a leaving tile floats up, as a share of its height."""


class PicturePainter:
    """Measures in cells, as the text painter does. It fills its room, and is bigger if it must scroll."""

    def __init__(
        self, layout: Layout, width: int, height: int, look: Look, size: str | range = "auto"
    ) -> None:
        """`size` is the player's choice, or for a picture that is not played on, heights in pixels."""
        self.layout, self.look = layout, look
        self._cell = across, down = cast("Size", look.cell)
        heights, least = (
            (heights_for(self._cell, size), self._cell) if isinstance(size, str) else (size, (0, 0))
        )
        laid = arrange(layout.slots, (width * across, height * down), heights, is_coarse(look.palette), least)
        self.width, self.height = max(width, -(-laid.width // across)), max(height, -(-laid.height // down))
        left, top = (self.width * across - laid.width) // 2, (self.height * down - laid.height) // 2
        self.shape, self.corners = laid.shape, [(left + x, top + y) for x, y in laid.corners]
        self._stamps = stamps_of(laid.shape, look)
        self._covers = quarters_covering(layout.slots)
        self._layers: list[list[int]] = [[] for _ in range(layout.layers)]
        for tile, slot in sorted(enumerate(layout.slots), key=lambda each: each[1].x + each[1].y):
            self._layers[slot.z].append(tile)
        self._shadows = [self._shadow(tile) for tile in range(len(layout.slots))]
        self._at_rest: dict[int, tuple[object, _Sprites]] = {}
        self._rested: object = None

    def box(self, tile: int) -> Box:
        """The cells whose centres lie on the tile's face."""
        (x, y), (across, down) = self.corners[tile], self._cell
        left, right = (-((across // 2 - edge) // across) for edge in (x, x + self.shape.width))
        top, bottom = (-((down // 2 - edge) // down) for edge in (y, y + self.shape.height))
        return Box(left, top, right - left, bottom - top)

    def middle(self, tile: int) -> tuple[float, float]:
        """Of the tile's face, to the pixel."""
        (x, y), (across, down) = self.corners[tile], self._cell
        return (x + self.shape.width / 2) / across, (y + self.shape.height / 2) / down

    def tile_at(self, board: Board, x: int, y: int) -> int | None:
        """The tile that is seen at the centre of a cell."""
        return self.tile_under(board, x + 0.5, y + 0.5)

    def tile_under(self, board: Board, column: float, row: float) -> int | None:
        """To the pixel, as a finger points."""
        x, y = int(column * self._cell[0]), int(row * self._cell[1])
        body = self._stamps.body(paper_and_ink(self.look.palette, 1, True, False)[0], True).image
        width, height = body.size
        for tile in chain.from_iterable(map(reversed, reversed(self._layers))):
            left, top = self.corners[tile]
            within = 0 <= x - left < width and 0 <= y - top < height and board.faces[tile] != GONE
            if within and cast("tuple[int, ...]", body.getpixel((x - left, y - top)))[3] > 127:
                return tile
        return None

    def paint(self, view: BoardView, window: Box | None = None) -> Canvas:
        """All of it, or the cells in a window."""
        window = window or Box(0, 0, self.width, self.height)
        canvas = Canvas(window.width, window.height, self._stamps.colours.table)
        canvas.show(window._replace(x=0, y=0), self.picture(view, window))
        return canvas

    def picture(self, view: BoardView, window: Box | None = None) -> Picture:
        cells = window or Box(0, 0, self.width, self.height)
        left, top, width, height = (
            length * scale for length, scale in zip(cells, self._cell * 2, strict=True)
        )
        sprites = tuple(self._sprites(view))
        if cells != (0, 0, self.width, self.height):
            reach = 2 * self.shape.height
            sprites = tuple(
                Sprite(x - left, y - top, stamp)
                for x, y, stamp in sprites
                if -reach < x - left < width and -reach < y - top < height
            )
        return Picture(width, height, self._stamps.colours.table, sprites)

    def _sprites(self, view: BoardView) -> Iterator[Sprite]:
        self._rest(view)
        marks, at_rest = {} if view.hidden else _marks(view), self._at_rest
        for layer in self._layers:
            tiles = [tile for tile in layer if tile in at_rest]
            yield from (self._shadows[tile] for tile in tiles)
            for tile in tiles:
                yield from self._tile(tile, view, marks[tile]) if tile in marks else at_rest[tile][1]
        for tile, mark in marks.items():
            # With few colours, a hint would differ from the selection only in its small badge.
            if tile in at_rest and (tile == view.cursor or (mark == "hint" and self._stamps.coarse)):
                yield self._placed(tile, self._stamps.frame(tile != view.cursor))
        for tile, mark in marks.items():
            if tile in at_rest:
                yield from self._badges(tile, mark, view)
        for tile, label in () if view.hidden else view.labels:
            yield self._in_quarter(tile, 2, self._stamps.keycap(label), -1)
        for tile, face in () if view.hidden else view.leaving:
            (x, y), step = self.corners[tile], self.shape.grain
            rise = int(self.shape.height * _RISE * view.faded / step) * step
            yield Sprite(x, y - rise, self._stamps.fading(face, view.faded))

    def _rest(self, view: BoardView) -> None:
        """Brings up to date what each tile looks like without a highlight."""
        board, mode = view.board, (view.hidden, view.dim_blocked, view.only)
        if (board, mode) == self._rested:
            return
        before, free, present, above = (
            self._at_rest,
            set(board.free),
            board.present,
            self.layout.blockers.above,
        )
        self._at_rest, self._rested = {}, (board, mode)
        for tile, face in enumerate(board.faces):
            if face != GONE:
                state, old = (face, tile in free, present & above[tile], mode), before.get(tile)
                self._at_rest[tile] = old if old and old[0] == state else (state, self._tile(tile, view))

    def _tile(self, tile: int, view: BoardView, mark: str = "") -> _Sprites:
        stamps, board, (x, y) = self._stamps, view.board, self.corners[tile]
        free, height = not board.obstacle(tile), self.layout.slots[tile].z / max(self.layout.layers - 1, 1)
        if mark:
            paper, ink = lit_paper_and_ink(stamps.palette, mark)
        else:
            paper, ink = paper_and_ink(stamps.palette, height, free, view.dim_blocked)
        body = Sprite(x, y, stamps.body(paper, free, view.dim_blocked and not free))
        seen = self._open_quarters(tile, board)
        face = stamps.face(board.faces[tile], paper, ink, seen) if seen and view.shows_face(tile) else None
        return (body, Sprite(x + face.x, y + face.y, face.stamp)) if face else (body,)

    def _badges(self, tile: int, mark: str, view: BoardView) -> Iterator[Sprite]:
        stamps, open_quarters = self._stamps, self._open_quarters(tile, view.board)
        if open_quarters and mark not in ("cursor", "blocked"):
            quarter = 1 if 1 in open_quarters else open_quarters[-1]
            yield self._in_quarter(tile, quarter, stamps.badge(mark, True), -3 * self.shape.grain)
        if tile == view.cursor:
            # Only this small sprite flashes.
            sign = stamps.badge(_cursor_key(view), view.cursor_lit)
            x, y = (self.shape.width - sign.image.width) // 2, self.shape.height - sign.image.height // 3
            yield self._placed(tile, Sprite(x, y, sign))

    def _open_quarters(self, tile: int, board: Board) -> Quarters:
        return tuple(at for at, covers in enumerate(self._covers[tile]) if not covers & board.present)

    def _in_quarter(self, tile: int, quarter: int, stamp: Stamp, inset: int) -> Sprite:
        x = self.shape.width - stamp.image.width - inset if quarter % 2 else inset
        y = self.shape.height - stamp.image.height - inset if quarter // 2 else inset
        return self._placed(tile, Sprite(x, y, stamp))

    def _placed(self, tile: int, sprite: Sprite) -> Sprite:
        (left, top), dot = self.corners[tile], self.shape.grain
        return Sprite(left + sprite.x // dot * dot, top + sprite.y // dot * dot, sprite.stamp)

    def _shadow(self, tile: int) -> Sprite:
        (left, top), dot = self.corners[tile], self.shape.grain
        phase = (left // dot + top // dot) % 2 if self._stamps.coarse else 0
        return self._placed(tile, self._stamps.shadow(self.layout.slots[tile].z > 0, phase))


def _cursor_key(view: BoardView) -> str:
    return "cursor" if view.cursor in view.board.free else "blocked"


def _marks(view: BoardView) -> dict[int, str]:
    """The most pressing highlight of each tile, by its key in the theme."""
    rising = {
        _cursor_key(view): (view.cursor,),
        "twin": view.twins,
        "hint": view.hinted,
        "selected": (view.selected,),
        "refused": (view.refused, *view.crossed),
    }
    return {tile: mark for mark, tiles in rising.items() for tile in tiles if tile is not None}
