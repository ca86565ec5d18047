"""Big letters, for the name of the program and for a win."""

from functools import lru_cache

from dragonbee.drawing.canvas import Box, Canvas, width_of
from dragonbee.drawing.pixels import draw_pixels, lit
from dragonbee.drawing.themes.colour import Colour
from dragonbee.drawing.themes.look import Look

_LETTERS = {
    "A": "..###.. .##.##. ##...## ##...## ####### ##...## ##...## ##...##",
    "B": "######. ##...## ##...## ######. ##...## ##...## ##...## ######.",
    "D": "#####.. ##..##. ##...## ##...## ##...## ##...## ##..##. #####..",
    "E": "####### ##..... ##..... #####.. ##..... ##..... ##..... #######",
    "G": ".#####. ##...## ##..... ##..... ##..### ##...## ##...## .######",
    "I": "#### .##. .##. .##. .##. .##. .##. ####",
    "L": "##.... ##.... ##.... ##.... ##.... ##.... ##.... ######",
    "N": "##...## ###..## ####.## ##.#### ##..### ##...## ##...## ##...##",
    "O": ".#####. ##...## ##...## ##...## ##...## ##...## ##...## .#####.",
    "R": "######. ##...## ##...## ##...## ######. ##.##.. ##..##. ##...##",
    "U": "##...## ##...## ##...## ##...## ##...## ##...## ##...## .#####.",
    "W": "##....## ##....## ##....## ##.##.## ##.##.## ######## ###..### ##....##",
    "Y": "##....## ##....## .##..##. ..####.. ...##... ...##... ...##... ...##...",
    " ": "... ... ... ... ... ... ... ...",
}
_PIXELS_HIGH = 8


def banner_size(text: str, scale: int) -> tuple[int, int]:
    """Columns and rows, with the shadow."""
    width = len(_picture(text, scale)[0]) if _has_letters(text) else width_of(text)
    return width, (_PIXELS_HIGH * scale + 2) // 2


def draw_banner_above(canvas: Canvas, rows: int, look: Look, text: str, colour: Colour) -> None:
    """As large as fits in the top so many rows, if any size does."""
    for scale in (2, 1):
        width, height = banner_size(text, scale)
        if height <= rows and (scale == 1 or width <= canvas.width):
            draw_banner(canvas, (rows - height + 1) // 2, look, text, colour, scale)
            return


def draw_banner(canvas: Canvas, y: int, look: Look, text: str, colour: Colour, scale: int = 1) -> None:
    """Centred, lit from above, over whatever is there. Over a picture, it joins that picture's sprites."""
    width, height = banner_size(text, scale)
    x = (canvas.width - width) // 2
    if look.cell and _has_letters(text):
        # Only pictures need Pillow.
        from dragonbee.drawing.strokes import show_lettering

        show_lettering(canvas, Box(max(x, 0), y, min(width, canvas.width), height), look, text, (colour,))
        return
    if look.ascii or x < 0 or not _has_letters(text):
        _spell_out(canvas, y + height // 2, text, colour)
        return
    picture, palette = _picture(text, scale), look.palette
    if palette.has_shades:
        draw_pixels(canvas, x + 1, 2 * y + 1, look, picture, {"#": palette.ui.shadow})
    for down, line in enumerate(picture):
        ink = lit(palette, colour, round(0.55 - 0.9 * down / len(picture), 2))
        draw_pixels(canvas, x, 2 * y + down, look, [line], {"#": ink})


def _has_letters(text: str) -> bool:
    return _LETTERS.keys() >= set(text)


def _spell_out(canvas: Canvas, y: int, text: str, colour: Colour) -> None:
    """Between two rules, and as widely spaced as there is room for."""
    spellings = (gap.join(text) for gap in ("   ", " "))
    word = next((each for each in spellings if width_of(each) <= canvas.width), text)
    rule = "=" * (width_of(word) + 8)
    for row, line in enumerate((rule, word, rule), y - 1):
        canvas.centred(row, line, colour, bold=True)


@lru_cache(maxsize=8)
def _picture(text: str, scale: int) -> list[str]:
    lines = [".".join(parts) + "." for parts in zip(*(_LETTERS[char].split() for char in text), strict=True)]
    return ["".join(pixel * scale for pixel in line) for line in lines for _ in range(scale)]
