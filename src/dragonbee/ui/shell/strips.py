"""From rows of cells to the strips that Textual shows."""

from collections.abc import Callable, Sequence
from functools import lru_cache
from itertools import groupby
from operator import itemgetter

from rich.color import Color
from rich.segment import Segment
from rich.style import Style
from textual.strip import Strip

from dragonbee.drawing.canvas import Cell
from dragonbee.drawing.themes.colour import TERMINAL_DEFAULT, Colour, Depth

_LIT, _FULLY_LIT = 40, 200

_char_of = itemgetter(0)
_style_of = itemgetter(1, 2, 3, 4)


def strip_of(row: Sequence[Cell], depth: Depth) -> Strip:
    style = styler(depth)
    segments = [Segment("".join(map(_char_of, cells)), style(*key)) for key, cells in groupby(row, _style_of)]
    return Strip(segments, len(row))


def styler(depth: Depth) -> Callable[[Colour, Colour, bool, bool], Style]:
    """From ink, paper, bold and underline to what the terminal is sent."""
    return _colourless_style if depth is Depth.NONE else _coloured_style


@lru_cache(maxsize=1024)
def _rich_colour(colour: Colour) -> Color:
    if colour.code is None:
        return Color.from_rgb(*colour[:3])
    return Color.default() if colour.code == TERMINAL_DEFAULT else Color.from_ansi(colour.code)


@lru_cache(maxsize=4096)
def _coloured_style(ink: Colour, paper: Colour, bold: bool, underline: bool) -> Style:
    # Many terminals show the first eight colours in bold as the second eight, which spoils the contrast.
    bold = bold and ink.code not in range(8)
    return Style(
        color=_rich_colour(ink), bgcolor=_rich_colour(paper), bold=bold or None, underline=underline or None
    )


@lru_cache(maxsize=256)
def _colourless_style(ink: Colour, paper: Colour, bold: bool, underline: bool) -> Style:
    """A terminal without colour can still reverse a cell, and light it by half."""
    ink_level, paper_level = max(ink[:3]), max(paper[:3])
    return Style(
        reverse=(paper_level >= max(ink_level, _LIT)) or None,
        dim=(_LIT <= max(ink_level, paper_level) < _FULLY_LIT) or None,
        bold=bold or None,
        underline=underline or None,
    )
