"""A grid of coloured cells: what every painter draws on, and every widget shows."""

from collections.abc import Iterator, Mapping, Sequence
from typing import TYPE_CHECKING, NamedTuple

from rich.cells import cell_len, set_cell_size, split_graphemes

from dragonbee.drawing.themes.colour import TERMINAL_DEFAULT, Colour

if TYPE_CHECKING:
    from dragonbee.drawing.picture import Picture

PICTURED = "\ue000"
"""The character of a cell that shows part of a picture. No player's text can hold it."""


class Cell(NamedTuple):
    char: str
    """Empty in the cell that a wide glyph on its left spills into."""
    ink: Colour
    paper: Colour
    bold: bool = False
    underline: bool = False


class Box(NamedTuple):
    x: int
    y: int
    width: int
    height: int

    def holds(self, x: int, y: int) -> bool:
        return self.x <= x < self.x + self.width and self.y <= y < self.y + self.height


def width_of(text: str) -> int:
    return len(text) if text.isascii() else cell_len(text)


def first_fitting(width: int, *choices: str) -> str:
    """The last choice stands even if it is too wide."""
    return next((words for words in choices if width_of(words) <= width), choices[-1])


def fitted(text: str, width: int) -> str:
    """The text, cut short with dots if it is wider than `width` cells."""
    if width_of(text) <= width:
        return text
    dots = ".." if width > 4 else ""
    return set_cell_size(text, max(width - len(dots), 0)).rstrip() + dots


def centred(text: str, width: int) -> str:
    """`str.center`, by cells."""
    return text.center(width - width_of(text) + len(text))


class Canvas:
    """Whatever falls outside the canvas is dropped, and half a wide glyph never remains."""

    def __init__(self, width: int, height: int, paper: Colour) -> None:
        self.width = max(width, 0)
        self.height = max(height, 0)
        blank = Cell(" ", paper, paper)
        self.rows = [[blank] * self.width for _ in range(self.height)]
        self.pictures: list[tuple[Box, Picture]] = []
        self.prose: list[str] = []
        """Its paragraphs, whole and in order, for a screen reader."""

    def copy(self) -> "Canvas":
        twin = Canvas.__new__(Canvas)
        twin.width, twin.height, twin.rows = self.width, self.height, [row[:] for row in self.rows]
        twin.pictures, twin.prose = self.pictures[:], self.prose[:]
        return twin

    def lines(self) -> list[str]:
        return ["".join(cell.char for cell in row) for row in self.rows]

    def put(self, x: int, y: int, cells: Sequence[Cell]) -> None:
        """Lays cells along a row."""
        start, end = max(x, 0), min(x + len(cells), self.width)
        if not 0 <= y < self.height or start >= end:
            return
        row = self.rows[y]
        if start and not row[start].char:
            row[start - 1] = row[start - 1]._replace(char=" ")
        row[start:end] = cells[start - x : end - x]
        if not row[start].char:
            row[start] = row[start]._replace(char=" ")
        if end - x < len(cells) and not cells[end - x].char:
            row[end - 1] = row[end - 1]._replace(char=" ")
        if end < self.width and not row[end].char:
            row[end] = row[end]._replace(char=" ")

    def fill(self, box: Box, paper: Colour, char: str = " ", ink: Colour | None = None) -> None:
        cells = [Cell(char, ink or paper, paper)] * box.width
        for y in range(box.y, box.y + box.height):
            self.put(box.x, y, cells)

    def paste(self, x: int, y: int, other: "Canvas") -> None:
        for offset, row in enumerate(other.rows):
            self.put(x, y + offset, row)
        self.pictures += [(box._replace(x=box.x + x, y=box.y + y), each) for box, each in other.pictures]

    def show(self, box: Box, picture: "Picture") -> None:
        """Fills cells with a picture of their size in pixels. What is written there later covers it."""
        self.fill(box, picture.background, PICTURED)
        self.pictures.append((box, picture))

    def paste_centred(self, other: "Canvas") -> "Canvas":
        self.paste((self.width - other.width) // 2, (self.height - other.height) // 2, other)
        return self

    def text(
        self, x: int, y: int, text: str, ink: Colour, paper: Colour | None = None, bold: bool = False
    ) -> int:
        """Writes on the paper that is there unless given another. Returns the column after the text."""
        chars = text if text.isascii() else list(_cell_chars(text))
        if paper is not None:
            self.put(x, y, [Cell(char, ink, paper, bold) for char in chars])
        elif 0 <= y < self.height and self.width:
            row, last = self.rows[y], self.width - 1
            papers = (row[min(max(column, 0), last)].paper for column in range(x, x + len(chars)))
            self.put(x, y, [Cell(char, ink, under, bold) for char, under in zip(chars, papers, strict=True)])
        return x + len(chars)

    def centred(
        self, y: int, text: str, ink: Colour, paper: Colour | None = None, bold: bool = False
    ) -> None:
        self.text((self.width - width_of(text)) // 2, y, text, ink, paper, bold)

    def pixels(self, x: int, y: int, picture: Sequence[str], inks: Mapping[str, Colour]) -> None:
        """Draws in half blocks, so `y` counts half rows. Letters that are not in `inks` are clear."""
        for half_row, line in enumerate(picture, y):
            if not 0 <= half_row < 2 * self.height:
                continue
            for column, letter in enumerate(line, x):
                if letter in inks and 0 <= column < self.width:
                    halves = _halves(self.rows[half_row // 2][column])
                    halves[half_row % 2] = inks[letter]
                    self.put(column, half_row // 2, (half_block(*halves),))


def half_block(upper: Colour, lower: Colour) -> Cell:
    if upper != lower and lower.code == TERMINAL_DEFAULT:
        # As an ink, the default colour would be that of the terminal's text.
        return Cell("▀", upper, lower)
    return Cell(" " if upper == lower else "▄", lower, upper)


def _halves(cell: Cell) -> list[Colour]:
    return [
        cell.ink if cell.char in ("▀", "█") else cell.paper,
        cell.ink if cell.char in ("▄", "█") else cell.paper,
    ]


def _cell_chars(text: str) -> Iterator[str]:
    """One string a cell. Marks and joiners ride with their letter."""
    for start, end, width in split_graphemes(text)[0]:
        yield from [text[start:end], *[""] * (width - 1)][:width]
