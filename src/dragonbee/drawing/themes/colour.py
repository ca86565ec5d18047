"""Colours: their contrast and blends, those that terminals have, and the nearest to one that they lack."""

from bisect import bisect
from collections.abc import Iterable
from enum import Enum
from functools import cache, lru_cache
from itertools import product
from typing import NamedTuple

TERMINAL_DEFAULT = -1
READABLE = 4.5
"""The least contrast for text."""

_HUES = ("black", "red", "green", "yellow", "blue", "magenta", "cyan", "white")
NAMES = (*_HUES, *(f"bright-{hue}" for hue in _HUES))

# Every terminal has its own idea of these. We assume the PC's, which are also the Microbee Premium's.
_SIXTEEN_RGB = bytes.fromhex(
    "000000 AA0000 00AA00 AA5500 0000AA AA00AA 00AAAA AAAAAA "
    "555555 FF5555 55FF55 FFFF55 5555FF FF55FF 55FFFF FFFFFF"
)

_CUBE_LEVELS = (0, 95, 135, 175, 215, 255)
_FIRST_GREY = 232


class Depth(Enum):
    """How many colours a terminal has."""

    NONE = "none"
    SIXTEEN = "16"
    INDEXED = "256"
    TRUE = "true"


class Colour(NamedTuple):
    red: int
    green: int
    blue: int
    code: int | None = None
    """Its place in the terminal's own palette, or `TERMINAL_DEFAULT`. None sends the RGB itself."""

    @property
    def hex(self) -> str:
        """As CSS and SVG spell it."""
        return f"#{self.red:02x}{self.green:02x}{self.blue:02x}"

    @property
    def luminance(self) -> float:
        """Relative luminance, as WCAG defines it."""
        return 0.2126 * _linear(self.red) + 0.7152 * _linear(self.green) + 0.0722 * _linear(self.blue)


BLACK = Colour(0, 0, 0)
WHITE = Colour(255, 255, 255)


@cache
def _linear(channel: int) -> float:
    share = channel / 255
    return share / 12.92 if share <= 0.04045 else float(((share + 0.055) / 1.055) ** 2.4)


def contrast(one: Colour, other: Colour) -> float:
    first, second = one.luminance + 0.05, other.luminance + 0.05
    return first / second if first > second else second / first


def blend(one: Colour, other: Colour, share: float) -> Colour:
    """The exact colour `share` of the way to `other`, whether or not the terminal has it."""
    return Colour(
        round(one.red + (other.red - one.red) * share),
        round(one.green + (other.green - one.green) * share),
        round(one.blue + (other.blue - one.blue) * share),
    )


def legible(ink: Colour, paper: Colour, ratio: float = READABLE) -> Colour:
    """The ink, darkened or lightened no more than it takes to reach a contrast of `ratio`."""
    if contrast(ink, paper) >= ratio:
        return ink
    extreme = opposite(paper)
    shades = (blend(ink, extreme, step / 16) for step in range(1, 16))
    return next((shade for shade in shades if contrast(shade, paper) >= ratio), extreme)


def opposite(paper: Colour) -> Colour:
    """Black or white, whichever reads better. One of them always reaches `READABLE`."""
    return BLACK if paper.luminance > 0.179 else WHITE


SIXTEEN = tuple(
    Colour(_SIXTEEN_RGB[3 * code], _SIXTEEN_RGB[3 * code + 1], _SIXTEEN_RGB[3 * code + 2], code)
    for code in range(16)
)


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
