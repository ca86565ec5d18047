"""A colour as the terminal will show it."""

from enum import Enum
from typing import NamedTuple

TERMINAL_DEFAULT = -1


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
    def luminance(self) -> float:
        """Relative luminance, as WCAG defines it."""
        return 0.2126 * _linear(self.red) + 0.7152 * _linear(self.green) + 0.0722 * _linear(self.blue)


def _linear(channel: int) -> float:
    share = channel / 255
    return share / 12.92 if share <= 0.04045 else float(((share + 0.055) / 1.055) ** 2.4)


def contrast(one: Colour, other: Colour) -> float:
    dark, light = sorted((one.luminance, other.luminance))
    return (light + 0.05) / (dark + 0.05)
