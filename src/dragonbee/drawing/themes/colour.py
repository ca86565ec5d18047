"""A colour as the terminal will show it."""

from enum import Enum
from functools import cache
from typing import NamedTuple

TERMINAL_DEFAULT = -1
READABLE = 4.5
"""The least contrast for text."""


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
