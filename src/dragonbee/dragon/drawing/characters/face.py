"""One tile's face: its symbols laid on the slab, with its layer and its highlights."""

from enum import Enum
from functools import cache, lru_cache
from typing import NamedTuple

from dragonbee.dragon.drawing.characters.geometry import LEFT, RIGHT, Exposure, TileSize, cells_of
from dragonbee.dragon.drawing.characters.slab import Rows, papers, slab
from dragonbee.dragon.drawing.characters.symbols import font_of, ink_of, label, picture
from dragonbee.dragon.drawing.characters.tones import Tones
from dragonbee.dragon.tiles import BAMBOOS, DOTS, Face
from dragonbee.drawing.canvas import Box, Cell, width_of
from dragonbee.drawing.themes.colour import Colour
from dragonbee.drawing.themes.look import Look

_LAYER_MARKS = " ²³⁴⁵⁶⁷⁸⁹⁺"
_PLAIN_LAYER_MARKS = " 23456789+"
_PIPS = "(●•▮)"
_CONSOLE_CORNERS = str.maketrans("▙▟", "██")
_FIRST_WIDE = "\u2e80"


class _Style(NamedTuple):
    colour: str
    """Its key in a theme."""
    flanks: str
    """For the left and right of the face."""
    plain_flanks: str


class Mark(Enum):
    """The highlights of a tile. Each has glyphs of its own, so that none depends on colour."""

    CURSOR = _Style("cursor", "[]", "[]")
    BLOCKED = _Style("blocked", "××", "xx")
    CURSOR_AT_REST = _Style("cursor", "()", "()")
    BLOCKED_AT_REST = _Style("blocked", "++", "++")
    SELECTED = _Style("selected", "»«", "><")
    HINT = _Style("hint", "??", "??")
    TWIN = _Style("twin", "==", "~~")
    REFUSED = _Style("refused", "!!", "!!")
    LEAVING = _Style("cursor", "**", "**")

    def flanks(self, look: Look) -> str:
        return look.glyph(self.value.flanks, self.value.plain_flanks, self.value.plain_flanks)


_FRAMES = {Mark.CURSOR: "▌▐▙▄▟", Mark.CURSOR_AT_REST: "║║╚═╝"}
"""Left, right, and the foot with its corners."""


class Piece(NamedTuple):
    """Everything that decides how a tile is drawn."""

    face: Face | None
    """None while the faces are hidden."""
    paper: Colour
    exposure: Exposure
    layer: int = 0
    marks: tuple[Mark, ...] = ()
    """The first goes on its flanks, and a second beside it or at its foot."""


@lru_cache(512)
def draw_face(piece: Piece, size: TileSize, tones: Tones) -> Rows:
    """The rows are shared: do not change them."""
    drawing = _Drawing(piece, size, tones)
    if piece.face and size.name == "small":
        drawing.small(piece.face)
    elif piece.face:
        drawing.pictured(piece.face)
    if tones.monochrome:
        drawing.weave()
    return drawing.rows


class _Drawing:
    def __init__(self, piece: Piece, size: TileSize, tones: Tones) -> None:
        self.piece, self.size, self.tones, self.look = piece, size, tones, tones.look
        # A monochrome highlight is an unlit face, which would look like a hole without an outline.
        outlined = tones.monochrome and bool(piece.marks)
        self.rows = [row[:] for row in slab(piece.paper, piece.exposure.open, size, tones, outlined)]
        self.papers = papers(piece.paper, size.height, tones)

    def weave(self) -> None:
        if weave := self.tones.weave(self.piece.layer, self.piece.paper):
            # A low tile has few bare cells, and must give its seam too.
            bare = (" ", "▁", "_") if self.size.height <= 3 else (" ",)
            self.rows = [[weave if cell.char in bare else cell for cell in row] for row in self.rows]

    def small(self, face: Face) -> None:
        self._badge()
        index = self._label(face, label(face, self.look)) or self._label(face, label(face, self.look, True))
        if self.piece.marks:
            self._flank(index)
        elif index and index.y == 0:
            last = self.size.width - 1
            if self.look.ascii or self.look.console:
                self._layer_mark(last // 2, 1)
            else:
                self._layer_mark(last, int(index.holds(last, 0)))

    def pictured(self, face: Face) -> None:
        width, height = self.size.width, self.size.height
        in_sight = self._shows(Box(1 + (height > 3), 0, width - 1 - (height > 3), height - 1))
        # The least pictures are their own index, and half of one would mislead.
        if in_sight or height > 3:
            self._picture(face, in_sight)
        if self.piece.marks:
            self._frame()
        elif self.tones.monochrome:
            bare = [y for y in range(2 * (height > 3), height) if self.rows[y][-1].char == " "]
            self._layer_mark(width - 1, bare[0] if bare else height - 1)
        elif in_sight and not (self.size.rise_y or self.look.ascii or self.look.console):
            # A plain digit would pass for a second index, and thick tiles show their height without one.
            corner = height - 2 if height > 3 else 0
            if self.rows[corner][-1].char == " ":
                self._layer_mark(width - 1, corner)
        text = label(face, self.look, narrow=True)
        if in_sight and width <= 2 * height and height > 3:
            # Beside the picture there is one column, where the suit's sign would pass for another pip.
            for y, char in enumerate(text[0] if face in BAMBOOS + DOTS else text):
                self._write(width - 1, y, char, ink_of(face))
        elif height > 3 or not in_sight:
            index = self._label(face, text)
            if self.piece.marks and not any(self._shows(Box(x, height // 2, 1, 1)) for x in (0, width - 1)):
                self._flank(index)

    def _shows(self, box: Box) -> bool:
        return not cells_of(self.size, box) & ~self.piece.exposure.seen

    def _write(self, x: int, y: int, text: str, letter: str = "w", inverse: bool = False) -> None:
        paper = self.papers[y]
        ink = self.tones.ink(letter, paper)
        if inverse:
            ink, paper = self.tones.palette.readable(self.tones.colours.face, ink), ink
        for char in text:
            for part in (char, "") if char >= _FIRST_WIDE else (char,):
                self.rows[y][x] = Cell(part, ink, paper, bold=True)
                x += 1

    def _picture(self, face: Face, in_sight: bool) -> None:
        rows, shades, tones = self.rows, self.papers, self.tones
        left, top, strokes = picture(face, self.size, font_of(self.look))
        for x, y, char, letter, under in strokes:
            if char < _FIRST_WIDE:
                rows[top + y][left + x] = _stroke(char, letter, under, shades[top + y], tones)
            elif in_sight:
                self._write(left + x, top + y, char, letter)

    def _label(self, face: Face, text: str) -> Box | None:
        """Writes the label where it shows, if it can anywhere."""
        small = self.size.name == "small"
        places = _label_places(self.size, width_of(text))
        if small and not self._shows(Box(1, 0, self.size.width - 1, 1)):
            # A whole row is clearer than the gap beside the tile that covers this one.
            places = sorted(places, key=lambda box: not self._shows(Box(1, box.y, self.size.width - 1, 1)))
        for box in places:
            if self._shows(box):
                if small and box.y:
                    self._thin_foot()
                self._write(box.x, box.y, text, ink_of(face), self._sealed(face))
                return box
        return None

    def _sealed(self, face: Face) -> bool:
        """A flower or season with no room for its picture is set on a patch, darker than a highlight."""
        return face[0] in "fs" and self.size.height <= 3 and self.tones.shaded and not self.piece.marks

    def _thin_foot(self) -> None:
        """Makes room for a label in the last row, which would otherwise cut the side in two."""
        thin = self.look.glyph("▂", "", "_")
        self.rows[-1] = [
            cell._replace(char={"▄": thin, "▙": "▌"}.get(cell.char, cell.char)) for cell in self.rows[-1]
        ]

    def _layer_mark(self, x: int, y: int) -> None:
        """Only at the edge of a step, where the height matters, unless no colour tells it elsewhere."""
        piece = self.piece
        if piece.layer and (piece.exposure.open & (LEFT | RIGHT) or self.tones.monochrome):
            paper = self.papers[y]
            ink = self.tones.palette.readable(self.tones.seam(paper), paper)
            marks = _PLAIN_LAYER_MARKS if self.look.ascii or self.look.console else _LAYER_MARKS
            self.rows[y][x] = Cell(marks[min(piece.layer, 9)], ink, paper)

    def _flank(self, index: Box | None) -> None:
        """Marks both sides of the index, or else every cell that shows but the index's."""
        flanks, width = self.piece.marks[0].flanks(self.look), self.size.width
        beside = [Box(x, index.y, 1, 1) for x in (index.x - 1, index.x + index.width)] if index else []
        shown = [(box, char) for box, char in zip(beside, flanks, strict=False) if 0 <= box.x < width]
        if not any(self._shows(box) for box, _ in shown):
            cells = (Box(x, y, 1, 1) for y in range(self.size.height) for x in range(width))
            shown = [(box, flanks[box.x % 2]) for box in cells if not (index and index.holds(box.x, box.y))]
        for box, char in shown:
            self._write(box.x, box.y, char)

    def _frame(self) -> None:
        """The cursor on a free tile is a frame, which no other mark has. Two marks take turns."""
        width, height, look = self.size.width, self.size.height, self.look
        marks = self.piece.marks
        frame = None if look.ascii else _FRAMES.get(marks[0])
        for y in range(height):
            mark = marks[y % len(marks)]
            flanks = frame if frame and mark is marks[0] else mark.flanks(look)
            self._write(0, y, flanks[0])
            # The least picture fills the narrowest tile, and has no index to make up for a lost pip.
            if height > 3 or y == height - 1 or self.rows[y][-1].char == " ":
                self._write(width - 1, y, flanks[1])
        if frame:
            foot = frame[2] + frame[3] * (width - 2) + frame[4]
            self._write(0, height - 1, foot.translate(_CONSOLE_CORNERS) if look.console else foot)

    def _badge(self) -> None:
        for mark in self.piece.marks[1:]:
            self._write((self.size.width - 1) // 2, self.size.height - 1, mark.flanks(self.look))


@cache
def _label_places(size: TileSize, width: int) -> list[Box]:
    """Where the label may go, best first."""
    best = (size.width - width + (width == 2)) // 2 if size.name == "small" else size.width - width
    places = [Box(x, y, width, 1) for y in range(size.height) for x in range(size.width - width + 1)]
    return sorted(places, key=lambda box: (box.x == 0, box.y, abs(box.x - best)))


@lru_cache(8192)
def _stroke(char: str, letter: str, under: str, paper: Colour, tones: Tones) -> Cell:
    drawn = bool(under) or "─" <= char <= "▟"
    ink = tones.ink(letter, paper, text=not drawn and char not in _PIPS)
    paper = tones.ink(under, paper, False)
    # A terminal without colour would show a glyph even in the colour of its paper.
    return Cell(char if ink != paper else " ", ink, paper, bold=not drawn)
