"""One tile's face: its slab, picture, index and marks."""

from functools import cache, lru_cache
from typing import NamedTuple

from dragonbee.art.canvas import Box, Cell, width_of
from dragonbee.art.dragon.labels import ink_of, label
from dragonbee.art.dragon.marks import Mark
from dragonbee.art.dragon.pile import LEFT, RIGHT, Exposure, cells_of
from dragonbee.art.dragon.sizes import TileSize
from dragonbee.art.dragon.slab import Rows, papers, slab
from dragonbee.art.dragon.tones import Tones, can_be_bold
from dragonbee.dragon.tiles import Face
from dragonbee.theming.colour import Colour

_LAYER_MARKS = " ²³⁴⁵⁶⁷⁸⁹⁺"
_PLAIN_LAYER_MARKS = " 23456789+"


class Piece(NamedTuple):
    """Everything that decides how a tile is drawn."""

    face: Face | None
    """None while the faces are hidden."""
    paper: Colour
    exposure: Exposure
    layer: int = 0
    marks: tuple[Mark, ...] = ()
    """The first goes on its flanks, and a second at its foot."""


@lru_cache(512)
def draw_face(piece: Piece, size: TileSize, tones: Tones) -> Rows:
    """The rows are shared: do not change them."""
    drawing = _Drawing(piece, size, tones)
    if piece.face and size.name != "small":
        drawing.picture(piece.face)
    if piece.marks and size.name != "small":
        drawing.frame(piece.marks[0])
    if len(piece.marks) > 1:
        drawing.badge(piece.marks[1])
    if piece.face:
        index = drawing.index(piece.face)
        if index and piece.marks and (size.name == "small" or not drawing.shows_flanks()):
            drawing.flank(index, piece.marks[0])
        elif index and size.name == "small":
            drawing.layer_mark(index)
    return drawing.rows


class _Drawing:
    def __init__(self, piece: Piece, size: TileSize, tones: Tones) -> None:
        self.piece, self.size, self.tones = piece, size, tones
        self.rows = [row[:] for row in slab(piece.paper, piece.exposure.open, size, tones)]
        self.papers = papers(piece.paper, size.height, tones)

    def shows(self, box: Box) -> bool:
        return not cells_of(self.size, box) & ~self.piece.exposure.seen

    def shows_flanks(self) -> bool:
        return any(self.shows(Box(x, self.size.height // 2, 1, 1)) for x in (0, self.size.width - 1))

    def write(self, x: int, y: int, text: str, letter: str = "w") -> None:
        paper = self.papers[y]
        ink = self.tones.ink(letter, paper)
        bold = can_be_bold(ink)
        for char in text:
            for part in (char, "")[: width_of(char)]:
                self.rows[y][x] = Cell(part, ink, paper, bold)
                x += 1

    def picture(self, face: Face) -> None:
        # Imported here because a small board has no pictures, and starts sooner without them.
        from dragonbee.art.dragon.pictures import font_of, picture

        ink, rows = self.tones.ink, self.rows
        for x, y, char, letter, under, wide in picture(face, self.size, font_of(self.tones.look)):
            paper = self.papers[y]
            if not wide:
                colour = ink(letter, paper, char.isalnum())
                rows[y][x] = Cell(
                    char, colour, ink(under, paper, False), char in "()" and can_be_bold(colour)
                )
            elif self.piece.exposure.seen == (1 << self.size.width * self.size.height) - 1 or self._clear(
                x, y
            ):
                self.write(x, y, char, letter)

    def _clear(self, x: int, y: int) -> bool:
        """Nothing may cut a wide glyph in two: neither another tile nor an index that has had to move."""
        return self.shows(Box(x, y, 2, 1)) and self.shows(
            Box(0, 0, self.size.width, self.size.height // 2 + 1)
        )

    def index(self, face: Face) -> Box | None:
        """Writes the label where it shows, if it can anywhere."""
        size, look, letter = self.size, self.tones.look, ink_of(face)
        narrow = label(face, look, narrow=True)
        stacked = Box(size.width - 1, 0, 1, 2)
        if (
            size.name != "small"
            and size.width < 2 * size.height + 1 + (size.height == 3)
            and self.shows(stacked)
        ):
            for y, char in enumerate(narrow):
                self.write(stacked.x, y, char, letter)
            return stacked
        for text in (label(face, look), narrow) if size.name == "small" else (narrow,):
            for box in _index_places(size, width_of(text)):
                if self.shows(box):
                    self.write(box.x, box.y, text, letter)
                    return box
        return None

    def layer_mark(self, index: Box) -> None:
        """Only at the edge of a step, where the height matters."""
        piece, size, look = self.piece, self.size, self.tones.look
        if not (piece.layer and piece.exposure.open & (LEFT | RIGHT) and index.y == 0):
            return
        plain = look.ascii or look.console
        x, y = size.width - 1, int(plain or index.x + index.width == size.width)
        paper = self.papers[y]
        ink = self.tones.palette.readable(self.tones.seam(paper), paper)
        self.rows[y][x] = Cell(
            (_PLAIN_LAYER_MARKS if plain else _LAYER_MARKS)[min(piece.layer, 9)], ink, paper
        )

    def flank(self, index: Box, mark: Mark) -> None:
        """Puts the mark on both sides of the index, as far as they show."""
        for x, char in zip(
            (index.x - 1, index.x + index.width), mark.flanks(self.tones.look.ascii), strict=True
        ):
            if 0 <= x < self.size.width:
                self.write(x, index.y, char)

    def frame(self, mark: Mark) -> None:
        """The cursor is a solid frame, which no other mark has."""
        width, height = self.size.width, self.size.height
        left, right = mark.flanks(self.tones.look.ascii)
        solid = mark is Mark.CURSOR and not self.tones.look.ascii
        for y in range(height):
            self.write(0, y, "▌" if solid else left)
            self.write(width - 1, y, "▐" if solid else right)
        if solid:
            self.write(
                0,
                height - 1,
                f"█{'▄' * (width - 2)}█" if self.tones.look.console else f"▙{'▄' * (width - 2)}▟",
            )

    def badge(self, mark: Mark) -> None:
        self.write((self.size.width - 1) // 2, self.size.height - 1, mark.flanks(self.tones.look.ascii))


@cache
def _index_places(size: TileSize, width: int) -> list[Box]:
    """Where the index may go, best first."""
    best = (size.width - width + (width == 2)) // 2 if size.name == "small" else size.width - width
    places = [Box(x, y, width, 1) for y in range(size.height) for x in range(size.width - width + 1)]
    return sorted(places, key=lambda box: (box.x == 0, box.y, abs(box.x - best)))
