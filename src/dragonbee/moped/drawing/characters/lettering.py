"""Pixel lettering: the logo at two sizes, and large figures."""

from collections.abc import Sequence
from functools import lru_cache

from dragonbee.drawing.canvas import Box, Canvas
from dragonbee.drawing.pixels import draw_pixels, is_smooth, lit
from dragonbee.drawing.themes.colour import Colour
from dragonbee.drawing.themes.look import Look
from dragonbee.moped.drawing.colours import MopedColours, shape_colour
from dragonbee.moped.field import COLOURS

_SMALL = {
    "0": "### #.# #.# #.# ###",
    "1": ".#. ##. .#. .#. ###",
    "2": "### ..# ### #.. ###",
    "3": "### ..# .## ..# ###",
    "4": "#.# #.# ### ..# ..#",
    "5": "### #.. ### ..# ###",
    "6": "### #.. ### #.# ###",
    "7": "### ..# ..# .#. .#.",
    "8": "### #.# ### #.# ###",
    "9": "### #.# ### ..# ###",
    "-": "... ... ### ... ...",
    "M": "#...# ##.## #.#.# #...# #...#",
    "O": "### #.# #.# #.# ###",
    "P": "### #.# ### #.. #..",
    "E": "### #.. ##. #.. ###",
    "D": "##. #.# #.# #.# ##.",
}
_LOGO = """
####.....#### ...######... ##########.. ########### #########...
#####...##### .##########. ###########. ########### ###########.
######.###### .##########. ####....#### ####....... ####...####.
############# ####....#### ####....#### ####....... ####....####
####.###.#### ####....#### ####....#### #########.. ####....####
####..#..#### ####....#### ###########. #########.. ####....####
####.....#### ####....#### ##########.. ####....... ####....####
####.....#### ####....#### ####........ ####....... ####....####
####.....#### .##########. ####........ ####....... ####...####.
####.....#### .##########. ####........ ########### ###########.
####.....#### ...######... ####........ ########### #########...
"""
LOGO_WIDTH, LOGO_HEIGHT = 71, 6
"""In cells, with its slant and shadow."""


def small_width(text: str) -> int:
    return sum(_SMALL[char].index(" ") + 1 for char in text) - 1


def draw_small(
    canvas: Canvas, x: int, y: int, look: Look, text: str, colours: Sequence[Colour], rows: int = 3
) -> None:
    """Three rows high, or more in a picture, in the colours by turns. It has figures, a minus and MOPED."""
    if look.cell:
        # Only pictures need Pillow.
        from dragonbee.drawing.strokes import show_lettering

        show_lettering(
            canvas, Box(x, y, small_width(text) * max(rows - 1, 3) // 3, rows), look, text, tuple(colours)
        )
    elif 0 <= x < canvas.width and 0 <= y < canvas.height:
        canvas.paste(x, y, _small(look, text, tuple(colours), canvas.rows[y][x].paper))


@lru_cache(maxsize=16)
def _small(look: Look, text: str, colours: tuple[Colour, ...], paper: Colour) -> Canvas:
    canvas, x = Canvas(small_width(text), 3, paper), 0
    for index, char in enumerate(text):
        _draw_letter(canvas, x, 1, look, _SMALL[char].split(), colours[index % len(colours)])
        x += small_width(char) + 1
    return canvas


def logo_colours(look: Look, turn: int = 0) -> list[Colour]:
    """The five colours, moved along by `turn` letters. With one phosphor, one letter at a time dims."""
    colours = [shape_colour(look.palette, letter) for letter in COLOURS]
    if look.palette.monochrome and turn:
        colours[0] = look.palette.of(MopedColours).muted
    return [colours[(index - turn) % len(colours)] for index in range(len(colours))]


def draw_logo(canvas: Canvas, x: int, y: int, look: Look, scale: int = 1, turn: int = 0) -> None:
    lines = [line.split() for line in _LOGO.strip().splitlines()]
    for letter, colour in zip(zip(*lines, strict=True), logo_colours(look, turn), strict=True):
        rows = [row for row in letter for _ in range(scale)]
        picture = [
            "." * ((len(rows) - 1 - down) // 4) + "".join(pixel * scale for pixel in row)
            for down, row in enumerate(rows)
        ]
        if is_smooth(look.palette) and not look.ascii:
            shadow = {"#": lit(look.palette, look.palette.of(MopedColours).wall, -0.55)}
            draw_pixels(canvas, x + scale, 2 * y + scale, look, picture, shadow)
        _draw_letter(canvas, x, 2 * y, look, picture, colour)
        x += (len(letter[0]) + 2) * scale


def _draw_letter(canvas: Canvas, x: int, y: int, look: Look, picture: Sequence[str], colour: Colour) -> None:
    """`y` counts half rows. The colour steps from light to dark, as on a copper-lit Amiga screen."""
    if not look.ascii:
        for down, row in enumerate(picture):
            ink = lit(look.palette, colour, round(0.5 - 0.85 * down / len(picture), 2))
            draw_pixels(canvas, x, y + down, look, [row], {"#": ink})
        return
    blank = ["." * len(picture[0])]
    rows = blank * (y % 2) + list(picture) + blank
    for line, (upper, lower) in enumerate(zip(rows[::2], rows[1::2], strict=False), y // 2):
        for column, pair in enumerate(zip(upper, lower.ljust(len(upper), "."), strict=False), x):
            if "#" in pair:
                canvas.text(column, line, {"##": "#", "#.": '"', ".#": "o"}["".join(pair)], colour, bold=True)
