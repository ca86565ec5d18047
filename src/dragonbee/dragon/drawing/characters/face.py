"""One tile's face: its symbols laid on the slab, with its layer and its highlights."""

from enum import Enum
from functools import cache, lru_cache
from typing import NamedTuple

from dragonbee.dragon.drawing.characters.geometry import Exposure, TileSize, cells_of
from dragonbee.dragon.drawing.characters.slab import Rows, papers, slab
from dragonbee.dragon.drawing.characters.symbols import Picture, ink_of, label, picture
from dragonbee.dragon.drawing.characters.tones import Tones
from dragonbee.dragon.tiles import BAMBOOS, DOTS, Face
from dragonbee.drawing.canvas import Box, Cell, width_of
from dragonbee.drawing.themes.colour import Colour
from dragonbee.drawing.themes.look import Look

_LAYER_MARKS = " ²³⁴⁵⁶⁷⁸⁹⁺"
_PLAIN_LAYER_MARKS = " 23456789+"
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
    free: bool = True


@lru_cache(512)
def draw_face(piece: Piece, size: TileSize, tones: Tones) -> Rows:
    """The rows are shared: do not change them."""
    drawing = _Drawing(piece, size, tones)
    if piece.face and size.name == "small":
        drawing.small(piece.face)
    elif piece.face:
        drawing.roomy(piece.face)
    return drawing.rows


class _Drawing:
    def __init__(self, piece: Piece, size: TileSize, tones: Tones) -> None:
        self.piece, self.size, self.tones, self.look = piece, size, tones, tones.look
        self.rows = [row[:] for row in slab(piece.paper, piece.exposure.open, size, tones, piece.free)]
        self.papers = papers(piece.paper, size.height, tones)
        self.strong = piece.free or bool(piece.marks) or not tones.monochrome
        """In one phosphor, what is on a blocked tile is neither bright nor bold."""

    def small(self, face: Face) -> None:
        self._badge()
        index = self._label(face)
        if self.piece.marks:
            self._flank(index)
        elif index and index.y == 0:
            last = self.size.width - 1
            self._layer_mark(last, int(index.holds(last, 0)))

    def roomy(self, face: Face) -> None:
        width, height = self.size.width, self.size.height
        drawn = picture(face, self.size, self.look)
        if drawn and not self._in_sight(drawn):
            drawn = None
        if drawn:
            self._picture(drawn)
        if self.piece.marks:
            self._frame()
        else:
            self._layer_mark(width - 1, height - 2 if drawn and drawn.indexed else 0)
        if drawn and drawn.indexed:
            # Beside pips or sticks, the suit's sign would pass for one more.
            index_text = face[1] if face in BAMBOOS + DOTS else label(face, self.look, narrow=True)
            for y, char in enumerate(index_text):
                self._write(width - 1, y, char, ink_of(face))
        elif not drawn:
            index = self._label(face)
            if self.piece.marks and not any(self._shows(Box(x, height // 2, 1, 1)) for x in (0, width - 1)):
                self._flank(index)

    def _in_sight(self, drawn: Picture) -> bool:
        """Part of a picture would mislead, and run into the tile on top. With an index, its rim may go."""
        if not drawn.indexed:
            return self._shows(Box(drawn.left, drawn.top, 5, 3))
        width, height = self.size.width, self.size.height
        return self._shows(Box(width - 1, 0, 1, 2)) and self._shows(
            Box(width // 2 - 1, height // 2 - 1, 2, 3)
        )

    def _shows(self, box: Box) -> bool:
        return not cells_of(self.size, box) & ~self.piece.exposure.seen

    def _write(self, x: int, y: int, text: str, letter: str = "w", inverse: bool = False) -> None:
        paper = self.papers[y]
        ink = self.tones.ink(letter, paper, free=self.strong)
        if inverse:
            ink, paper = self.tones.palette.readable(self.tones.colours.face, ink), ink
        for char in text:
            for part in (char, "") if char >= _FIRST_WIDE else (char,):
                self.rows[y][x] = Cell(part, ink, paper, bold=self.strong)
                x += 1

    def _picture(self, drawn: Picture) -> None:
        left, top, strokes, _ = drawn
        for x, y, char, letter, under in strokes:
            cell = _stroke(char, letter, under, self.papers[top + y], self.tones, self.strong)
            self.rows[top + y][left + x] = cell

    def _label(self, face: Face) -> Box | None:
        """Writes the label where it shows best, if it can anywhere."""
        for text in (label(face, self.look), label(face, self.look, narrow=True)):
            for box, room in _label_places(self.size, width_of(text)):
                if not room & ~self.piece.exposure.seen:
                    if box.y == self.size.height - 1:
                        self._thin_foot()
                    self._write(box.x, box.y, text, ink_of(face), self._sealed(face))
                    return box
        return None

    def _sealed(self, face: Face) -> bool:
        """A flower or season with no room for its picture is set on a patch, darker than a highlight."""
        return face[0] in "fs" and self.tones.shaded and not self.piece.marks

    def _thin_foot(self) -> None:
        """Makes room for a label in the last row, which would otherwise cut the side in two."""
        thin = self.look.glyph("▂", "", "_")
        self.rows[-1] = [
            cell._replace(char={"▄": thin, "▙": "▌"}.get(cell.char, cell.char)) for cell in self.rows[-1]
        ]

    def _layer_mark(self, x: int, y: int) -> None:
        """Only on a free tile: the others lie level with the ends of their row, or under another."""
        piece = self.piece
        if not (piece.layer and piece.free):
            return
        marks = _LAYER_MARKS
        if self.look.ascii or self.look.console:
            # Beside the label, a plain digit would pass for part of it.
            marks, x, y = _PLAIN_LAYER_MARKS, (self.size.width - 1) // 2, self.size.height - 1
        paper = self.papers[y]
        # On a small tile it touches the label, and must not compete with it.
        bold = self.size.name != "small"
        ink = (
            self.tones.ink("w", paper) if bold else self.tones.palette.readable(self.tones.seam(paper), paper)
        )
        self.rows[y][x] = Cell(marks[min(piece.layer, 9)], ink, paper, bold=bold)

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
            self._write(width - 1, y, flanks[1])
        if frame:
            foot = frame[2] + frame[3] * (width - 2) + frame[4]
            self._write(0, height - 1, foot.translate(_CONSOLE_CORNERS) if look.console else foot)

    def _badge(self) -> None:
        for mark in self.piece.marks[1:]:
            self._write((self.size.width - 1) // 2, self.size.height - 1, mark.flanks(self.look))


@cache
def _label_places(size: TileSize, width: int) -> list[tuple[Box, int]]:
    """Where the label may go, best first, each with the cells that must show for it to go there."""
    small = size.name == "small"
    middle, row = (size.width - width + 1) // 2, 0 if small else (size.height - 1) // 2
    places = [Box(x, y, width, 1) for y in range(size.height) for x in range(size.width - width + 1)]
    places.sort(key=lambda box: (box.x == 0, abs(box.y - row), box.y, abs(box.x - middle)))
    # It keeps clear of the tile that covers this one, and of its shadow, by as much as it can.
    margins = [(size.width, 0), (0, 0)] if small else [(2, 1), (1, 1), (2, 0), (1, 0), (0, 0)]
    return [
        (box, cells_of(size, Box(box.x - across, box.y, width + 2 * across, 1 + down)))
        for across, down in margins
        for box in places
        if (box.x and box.y + down < size.height) or not across
    ]


@lru_cache(8192)
def _stroke(char: str, letter: str, under: str, paper: Colour, tones: Tones, strong: bool) -> Cell:
    drawn = bool(under) or "─" <= char <= "▟"
    ink = tones.ink(letter, paper, not drawn, strong)
    paper = tones.ink(under, paper, False, strong)
    # A terminal without colour would show a glyph even in the colour of its paper.
    return Cell(char if ink != paper else " ", ink, paper, bold=strong and not drawn)
