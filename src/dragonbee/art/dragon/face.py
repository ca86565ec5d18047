"""One tile's face: its slab, picture, index and marks."""

from functools import lru_cache
from typing import NamedTuple

from dragonbee.art.canvas import Box, Cell, width_of
from dragonbee.art.dragon.labels import ink_of, label
from dragonbee.art.dragon.pictures import picture
from dragonbee.art.dragon.pile import FOOT_LEFT, FOOT_RIGHT, LEFT_LOWER, LEFT_UPPER, Exposure, cells_of
from dragonbee.art.dragon.sizes import TileSize
from dragonbee.art.dragon.tones import Tones, can_be_bold
from dragonbee.dragon.tiles import Face
from dragonbee.theming.colour import Colour

Rows = list[list[Cell]]

_LAYER_MARKS = "₁₂₃₄₅₆₇₈₉"


class Piece(NamedTuple):
    """Everything that decides how a tile is drawn."""

    face: Face | None
    """None while the faces are hidden."""
    paper: Colour
    exposure: Exposure
    layer: int = 0
    flanks: str = ""
    """Two marks, for the left and right of the face."""
    badge: str = ""
    """A mark for its foot."""


@lru_cache(2048)
def draw_face(piece: Piece, size: TileSize, tones: Tones) -> Rows:
    """The rows are shared: do not change them."""
    edges = piece.exposure.open & _inner_edges(size)
    rows = [row[:] for row in _slab(piece.paper, edges, size, tones)]
    face = _Face(rows, piece, size, tones)
    if piece.face:
        face.draw_picture(piece.face)
    face.draw_foot()
    if piece.face:
        face.draw_index(piece.face)
    face.draw_flanks()
    return rows


def _inner_edges(size: TileSize) -> int:
    return (0 if size.rise_x else LEFT_UPPER | LEFT_LOWER) | (0 if size.rise_y else FOOT_LEFT | FOOT_RIGHT)


@lru_cache(512)
def _papers(paper: Colour, height: int, tones: Tones) -> list[Colour]:
    """One for each row: a face catches more light at its head."""
    if not tones.smooth:
        return [paper] * height
    return [tones.darker(paper, 0.07 * row / (height - 1)) for row in range(height)]


@lru_cache(512)
def _slab(paper: Colour, edges: int, size: TileSize, tones: Tones) -> Rows:
    """A blank face. The first column and last row hold a seam, or where `edges` are open, a side."""
    glyph, side, width, height = tones.look.glyph, tones.colours.side, size.width, size.height
    seam = tones.seam(paper)
    hatched = tones.monochrome or tones.look.ascii

    def side_cell(char: str, under: Colour) -> Cell:
        if tones.monochrome:
            return Cell(glyph("▒", "%") if char != "▄" else glyph("▄", "="), seam, under)
        return Cell(" ", side, side) if hatched and char != "▄" else Cell(glyph(char, "="), side, under)

    rows = []
    for y, under in enumerate(_papers(paper, height, tones)):
        left_open = edges & (LEFT_UPPER if y < height // 2 else LEFT_LOWER)
        first = side_cell("▌", under) if left_open else Cell(glyph("▏", "|", "│"), seam, under)
        rows.append([first, *[Cell(" ", under, under)] * (width - 1)])
    foot, line = rows[-1], Cell(glyph("▁", "_", "_"), seam, under)
    for x in range(1, width):
        foot[x] = side_cell("▄", under) if edges & (FOOT_LEFT if x < width // 2 else FOOT_RIGHT) else line
    if edges & FOOT_LEFT and not edges & LEFT_LOWER:
        foot[0] = foot[1] if hatched else Cell("▄", tones.colours.back, under)
    elif edges & FOOT_LEFT and not hatched:
        foot[0] = Cell(" ", side, side) if tones.look.console else Cell("▙", side, under)
    return rows


class _Face:
    def __init__(self, rows: Rows, piece: Piece, size: TileSize, tones: Tones) -> None:
        self.rows, self.piece, self.size, self.tones = rows, piece, size, tones
        self.papers = _papers(piece.paper, size.height, tones)
        self.index = Box(0, 0, 0, 0)

    def shows(self, box: Box) -> bool:
        return not cells_of(self.size, box) & ~self.piece.exposure.seen

    def write(self, x: int, y: int, text: str, letter: str) -> None:
        paper = self.papers[y]
        ink = self.tones.ink(letter, paper)
        bold = can_be_bold(ink) and not self.tones.monochrome
        for char in text:
            for part in (char, "")[: width_of(char)]:
                self.rows[y][x] = Cell(part, ink, paper, bold)
                x += 1

    def draw_picture(self, face: Face) -> None:
        tones = self.tones
        for x, y, char, letter, reverse in picture(face, self.size, tones.look):
            paper = self.papers[y]
            if char > "\u2e80":
                if self.shows(Box(x, y, 2, 1)):
                    self.write(x, y, char, letter)
                continue
            ink = tones.ink(letter, paper, False) if letter else paper
            under = tones.ink(reverse, paper, False) if reverse else paper
            self.rows[y][x] = Cell(char, ink, under)

    def draw_index(self, face: Face) -> None:
        size, look, letter = self.size, self.tones.look, ink_of(face)
        if (
            size.name != "small"
            and size.width < 2 * size.height + 1
            and self.shows(Box(size.width - 1, 0, 1, 2))
        ):
            for y, char in enumerate(label(face, look, narrow=True)):
                self.write(size.width - 1, y, char, letter)
            return
        text = label(face, look, narrow=size.name != "small")
        for text in (text, label(face, look, narrow=True)):
            for box in _index_places(size, width_of(text)):
                if self.shows(box):
                    self.index = box
                    self.write(box.x, box.y, text, letter)
                    return

    def draw_foot(self) -> None:
        size, piece, look = self.size, self.piece, self.tones.look
        y = size.height - 1
        if piece.badge:
            self.write(2, y, piece.badge * (size.width - 3), "w")

    def draw_flanks(self) -> None:
        size, flanks = self.size, self.piece.flanks
        if not flanks:
            return
        if size.name == "small":
            x, y, width, _ = self.index
            for column, char in ((x - 1, flanks[0]), (x + width, flanks[1])):
                if 0 <= column < size.width:
                    self.write(column, y, char, "w")


@lru_cache(64)
def _index_places(size: TileSize, width: int) -> list[Box]:
    """Where the index may go, best first."""
    best = (size.width - width + 1) // 2 if size.name == "small" else size.width - width
    places = [Box(x, y, width, 1) for y in range(size.height) for x in range(size.width - width + 1)]
    return sorted(places, key=lambda box: (box.x == 0, box.y, abs(box.x - best)))
