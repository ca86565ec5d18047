"""The shapes as coloured sprites."""

from collections.abc import Sequence
from functools import lru_cache

from dragonbee.drawing.canvas import Box, Canvas, Cell
from dragonbee.drawing.pixels import halves, lit
from dragonbee.drawing.themes.colour import Colour
from dragonbee.drawing.themes.look import Look
from dragonbee.moped.drawing.characters.outlines import LOWER_EIGHTHS, QUADRANTS, UPPER_EIGHTHS, outline
from dragonbee.moped.drawing.colours import MopedColours, shape_colour

Sprite = tuple[tuple[Cell, ...], ...]

_SYMBOLS = {"Y": ("●", "O", "O"), "B": ("■", "#"), "P": ("X", "X"), "G": ("▲", "A"), "R": ("♥", "V")}

_LINE_ART = {
    5: {
        "Y": (".oOo.", "'OOO'"),
        "B": ("_____", "|###|"),
        "P": ("\\\\_//", '//"\\\\'),
        "G": (" /A\\ ", "/AAA\\"),
        "R": ("(VvV)", " \\V/ "),
    },
    3: {
        "Y": ("oOo", '"O"'),
        "B": ("___", "|#|"),
        "P": ("\\_/", '/"\\'),
        "G": (" A ", "/A\\"),
        "R": ("v.v", "\\V/"),
    },
}


def symbol(look: Look, letter: str) -> str:
    """The shape in one cell."""
    return look.glyph(*_SYMBOLS[letter])


def draw_shape(
    canvas: Canvas,
    box: Box,
    look: Look,
    letter: str,
    colour: Colour | None = None,
    paper: Colour | None = None,
) -> None:
    """Unless told otherwise, in the shape's own colour and on the paper under the middle of the box."""
    x, y = box.x + box.width // 2, box.y + box.height // 2
    if 0 <= x < canvas.width and 0 <= y < canvas.height:
        colour, paper = colour or shape_colour(look.palette, letter), paper or canvas.rows[y][x].paper
        for line, cells in enumerate(_sprite(look, letter, box.width, box.height, colour, paper), box.y):
            canvas.put(box.x, line, cells)


def redraw_shape(canvas: Canvas, box: Box, look: Look, letter: str, colour: Colour | None = None) -> None:
    """In place of a shape that is already there, whose paper still shows beside it."""
    x = box.x - (box.height > 1)
    if 0 <= x < canvas.width and 0 <= box.y < canvas.height:
        draw_shape(canvas, box, look, letter, colour, canvas.rows[box.y][x].paper)


@lru_cache(maxsize=512)
def _sprite(look: Look, letter: str, width: int, height: int, colour: Colour, paper: Colour) -> Sprite:
    if height == 1:
        return (_chip(look, letter, width, colour, paper),)
    if look.ascii:
        plain = _plain_outline(look, letter, width, height)
        return tuple(tuple(Cell(char, colour, paper, True) for char in line) for line in plain)
    lines = outline(letter, width, height, look.console)

    def shade(column: int, line: float) -> Colour:
        """Light falls from above. A shape with room for it also has a gleam on its left shoulder."""
        down = line / height
        light = 0.3 - 0.62 * down
        if height > 2:
            across = (column + 0.5) / width
            light += 0.12 - 0.24 * across + max(0.0, 0.42 - 9 * ((across - 0.3) ** 2 + (down - 0.33) ** 2))
        return lit(look.palette, colour, round(light * 16) / 16)

    def cell(glyph: str, column: int, line: int) -> Cell:
        ink = shade(column, line + 0.5)
        if glyph == "█" and height > 2:
            return halves(look, shade(column, line + 0.25), shade(column, line + 0.75))
        if glyph in UPPER_EIGHTHS:
            return Cell(LOWER_EIGHTHS[-int(glyph)], paper, ink)
        if height == 2 and glyph != " " and any(other in UPPER_EIGHTHS for other in lines[line]):
            # Inverse like its neighbours, so that the line's colours are sent once and not three times.
            return Cell(QUADRANTS[~QUADRANTS.index(glyph)], paper, ink)
        return Cell(glyph, ink, paper)

    return tuple(
        tuple(cell(glyph, column, line) for column, glyph in enumerate(glyphs))
        for line, glyphs in enumerate(lines)
    )


def _plain_outline(look: Look, letter: str, width: int, height: int) -> Sequence[str]:
    if height == 2:
        return [line.center(width) for line in _LINE_ART[min(width, 5)][letter]]
    plain = str.maketrans("█▌▐▀▄", f'{symbol(look, letter) * 3}".')
    return [line.translate(plain) for line in outline(letter, width, height, True)]


def _chip(look: Look, letter: str, width: int, colour: Colour, paper: Colour) -> tuple[Cell, ...]:
    """One row is too low for an outline, so the shape is a symbol on a counter of its colour."""
    if look.ascii or look.console or look.palette.monochrome:
        return tuple(Cell(char, colour, paper, True) for char in symbol(look, letter).center(width))
    face = (
        Cell(char, look.palette.of(MopedColours).floor, colour, True)
        for char in symbol(look, letter).center(width - 2)
    )
    return Cell("▐", colour, paper), *face, Cell("▌", colour, paper)
