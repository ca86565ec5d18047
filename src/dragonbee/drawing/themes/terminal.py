"""The colours that terminals have, and which of them is nearest to one that they lack."""

from bisect import bisect
from collections.abc import Iterable
from functools import lru_cache
from itertools import product

from dragonbee.drawing.themes.colour import Colour, Depth

_HUES = ("black", "red", "green", "yellow", "blue", "magenta", "cyan", "white")
NAMES = (*_HUES, *(f"bright-{hue}" for hue in _HUES))

# Every terminal has its own idea of these. We assume the PC's, which are also the Microbee Premium's.
_SIXTEEN_RGB = bytes.fromhex(
    "000000 AA0000 00AA00 AA5500 0000AA AA00AA 00AAAA AAAAAA "
    "555555 FF5555 55FF55 FFFF55 5555FF FF55FF 55FFFF FFFFFF"
)
SIXTEEN = tuple(
    Colour(_SIXTEEN_RGB[3 * code], _SIXTEEN_RGB[3 * code + 1], _SIXTEEN_RGB[3 * code + 2], code)
    for code in range(16)
)

_CUBE_LEVELS = (0, 95, 135, 175, 215, 255)
_FIRST_GREY = 232


def numbered(code: int) -> Colour:
    """One of the terminal's 256 colours."""
    if code < 16:
        return SIXTEEN[code]
    if code >= _FIRST_GREY:
        grey = 8 + 10 * (code - _FIRST_GREY)
        return Colour(grey, grey, grey, code)
    place = code - 16
    return Colour(_CUBE_LEVELS[place // 36], _CUBE_LEVELS[place // 6 % 6], _CUBE_LEVELS[place % 6], code)


def fit(colour: Colour, depth: Depth) -> Colour:
    """The colour itself if the terminal has it, or else the nearest that it has."""
    if depth is Depth.SIXTEEN and (colour.code is None or colour.code >= 16):
        return _nearest_of_sixteen(colour)
    if depth is Depth.INDEXED and colour.code is None:
        return _nearest_indexed(colour)
    return colour


def nearest(colour: Colour, choices: Iterable[Colour]) -> Colour:
    red, green, blue, _ = colour

    def distance(choice: Colour) -> int:
        r, g, b = choice.red - red, choice.green - green, choice.blue - blue
        # A change of hue is counted again, as it offends the eye more than a change of brightness.
        return 3 * r * r + 4 * g * g + 2 * b * b + 2 * ((r - g) ** 2 + (g - b) ** 2 + (b - r) ** 2)

    return min(choices, key=distance)


@lru_cache(1024)
def _nearest_of_sixteen(colour: Colour) -> Colour:
    return nearest(colour, SIXTEEN)


@lru_cache(4096)
def _nearest_indexed(colour: Colour) -> Colour:
    """Leaves out the first 16, which players change."""
    uppers = (min(bisect(_CUBE_LEVELS, channel), 5) for channel in colour[:3])
    corners = [16 + 36 * r + 6 * g + b for r, g, b in product(*((upper - 1, upper) for upper in uppers))]
    grey = _FIRST_GREY + min(max(round((sum(colour[:3]) / 3 - 8) / 10), 0), 23)
    return nearest(colour, map(numbered, (*corners, grey)))
