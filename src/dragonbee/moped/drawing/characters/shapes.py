"""The five shapes, fitted to block glyphs at any size, and coloured.

An outline is sampled 8 by 8 in each cell, and the cell takes the glyph that differs in fewest samples.
Eighth blocks give curves four times the height resolution of half-block pixels.
"""

from collections.abc import Callable, Sequence
from functools import cache, lru_cache

from dragonbee.drawing.canvas import Box, Canvas, Cell
from dragonbee.drawing.pixels import halves, lit
from dragonbee.drawing.themes.colour import Colour
from dragonbee.drawing.themes.look import Look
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

Inside = Callable[[float, float], bool]
"""Given the distance from the middle column, 0 to 1, and the height, -1 at the top to 1."""

UPPER_EIGHTHS = "1234567"
"""These digits stand for blocks that hang from the top of a cell, which few fonts have."""
LOWER_EIGHTHS = "▁▂▃▄▅▆▇"
QUADRANTS = " ▘▝▀▖▌▞▛▗▚▐▜▄▙▟█"
_MIRRORED = str.maketrans("▘▝▖▗▌▐▞▚▛▜▙▟", "▝▘▗▖▐▌▚▞▜▛▟▙")

# Two rows leave too few cells for fitting to find the character of a shape. As at the larger sizes, the
# gap is above. Hanging blocks cost two colour codes to send, so only the ball has them.
_DRAWN = {
    (5, False): {
        "Y": ("▗▅▆▅▖", "▝565▘"),
        "B": ("▗▄▄▄▖", "▐▙▄▟▌"),
        "P": ("▗▄ ▄▖", "▗▟▀▙▖"),
        "G": (" ▗▆▖ ", "▗███▖"),
        "R": ("▃▅▂▅▃", "▝▜█▛▘"),
    },
    (5, True): {
        "Y": (" ▄▄▄ ", "▀███▀"),
        "B": ("▄▄▄▄▄", "█▄▄▄█"),
        "P": ("▄▄ ▄▄", "▄█▀█▄"),
        "G": ("  ▄  ", "▄███▄"),
        "R": ("▄▄ ▄▄", " ▀█▀ "),
    },
    (3, False): {
        "Y": ("▄▆▄", "464"),
        "B": ("▄▄▄", "█▄█"),
        "P": ("▄ ▄", "▄▀▄"),
        "G": (" ▅ ", "▟█▙"),
        "R": ("▅▂▅", "▀█▀"),
    },
    (3, True): {
        "Y": (" ▄ ", "▀█▀"),
        "B": ("▄▄▄", "█▄█"),
        "P": ("▄ ▄", "▄▀▄"),
        "G": (" ▄ ", "▐█▌"),
        "R": ("▄ ▄", "▀█▀"),
    },
}

# At three rows, fitting still half closes the square's hole and blurs the cross.
_RETOUCHED = {"B": ("▗▄▄▄▄▄▖", "▐█   █▌", "▐█▄▄▄█▌"), "P": ("▗▄▖ ▗▄▖", " ▀█▄█▀ ", "▗█▛ ▜█▖")}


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


def _heart(x: float, y: float) -> bool:
    lobe = ((x - 0.5) / 0.52) ** 2 + ((y + 0.42) / 0.6) ** 2 <= 1
    return lobe or (y > -0.3 and x < min(0.95, (1.08 - y) * 0.85))


_OUTLINES: dict[str, Inside] = {
    "Y": lambda x, y: (x / 0.93) ** 2 + y * y <= 1.04,
    "B": lambda x, y: x < 0.86 and abs(y) < 0.92 and not (x < 0.34 and abs(y) < 0.36),
    "P": lambda x, y: abs(x - abs(y)) < 0.44 and x + abs(y) < 1.72,
    "G": lambda x, y: x < (y + 1.12) / 2.05,
    "R": _heart,
}


def _mask(covers: Callable[[int, int], object]) -> int:
    return sum(1 << (8 * y + x) for y in range(8) for x in range(8) if covers(x, y))


def _quadrant_mask(bits: int) -> int:
    corners = (0, 4, 32, 36)
    return sum(0x0F0F0F0F << shift for bit, shift in enumerate(corners) if bits >> bit & 1)


@cache
def _glyph_masks(coarse: bool) -> dict[str, int]:
    glyphs = " ▀▌▐▄█" if coarse else QUADRANTS
    masks = {glyph: _quadrant_mask(QUADRANTS.index(glyph)) for glyph in glyphs}
    if not coarse:
        for eighths, (upper, lower) in enumerate(zip(UPPER_EIGHTHS, LOWER_EIGHTHS, strict=True), 1):
            masks[upper] = (1 << 8 * eighths) - 1
            masks[lower] = masks[upper] << 8 * (8 - eighths)
    return masks


@cache
def outline(letter: str, width: int, height: int, coarse: bool) -> tuple[str, ...]:
    """Lines of glyphs. A coarse outline keeps to half blocks."""
    if height == 2:
        return tuple(line.center(width) for line in _DRAWN[min(width, 5), coarse][letter])
    if height == 3 and not coarse and letter in _RETOUCHED:
        return _RETOUCHED[letter]
    inside, masks = _OUTLINES[letter], _glyph_masks(coarse)
    # The gap between neighbours is above the shape, so that a flat base can rest on a cell's edge.
    top = 4 if coarse else 3
    reach = (8 * height - top) / 2

    def glyph(column: int, line: int) -> str:
        def covers(x: int, y: int) -> bool:
            down = (8 * line + y + 0.5 - top) / reach - 1
            return down >= -1 and inside(abs((8 * column + x + 0.5) / (4 * width) - 1), down)

        wanted = _mask(covers)
        return min(masks, key=lambda glyph: (masks[glyph] ^ wanted).bit_count())

    lefts = ["".join(glyph(column, line) for column in range(width // 2 + 1)) for line in range(height)]
    return tuple(left + left[-2::-1].translate(_MIRRORED) for left in lefts)
