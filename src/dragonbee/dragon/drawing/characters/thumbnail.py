"""A small relief map of a board, for lists."""

from typing import NamedTuple

from dragonbee.dragon.board import Board
from dragonbee.dragon.drawing.characters.tones import Tones, tones_of
from dragonbee.dragon.layout import Layout, members
from dragonbee.drawing.canvas import Canvas, Cell, half_block
from dragonbee.drawing.themes.colour import TERMINAL_DEFAULT, Colour
from dragonbee.drawing.themes.look import Look

_MAX_SCALE = 4
"""Pixels to a half tile. A pixel is half a cell."""
_SHADES = "░▒▓█"
"""A layer each, without colour. Higher layers are numbered."""


class _Pixel(NamedTuple):
    height: int = 0
    """Of the pile there, in tiles."""
    rim: bool = False
    """It is drawn darker, so that one tile can be told from the next."""


def thumbnail(subject: Board | Layout, width: int, height: int, look: Look) -> Canvas:
    """Always `width` by `height`, with the picture in the middle of the table."""
    tones = tones_of(look)
    canvas = Canvas(width, height, tones.colours.table)
    layout = subject if isinstance(subject, Layout) else subject.layout
    present = (1 << len(layout.slots)) - 1 if isinstance(subject, Layout) else subject.present
    pixels = _relief(layout, present, canvas.width, 2 * canvas.height)
    cells: dict[tuple[_Pixel, _Pixel], Cell] = {}
    for y, row in enumerate(canvas.rows):
        for x, pair in enumerate(zip(pixels[2 * y], pixels[2 * y + 1], strict=True)):
            row[x] = cells.get(pair) or cells.setdefault(pair, _cell(*pair, layout.layers, tones))
    return canvas


def _relief(layout: Layout, present: int, width: int, height: int) -> list[list[_Pixel]]:
    pixels = [[_Pixel()] * width for _ in range(height)]
    scale = min(width / layout.width, height / layout.height, _MAX_SCALE)
    if scale >= 1:
        scale = int(2 * scale) / 2
    left, top = (width - layout.width * scale) // 2, (height - layout.height * scale) // 2
    for tile in members(present if scale else 0):
        x, y, z = layout.slots[tile]
        columns, rows = _span(left, x, scale, width), _span(top, y, scale, height)
        # Tiles too small for a rim are chequered instead.
        body = _Pixel(z + 1, scale < 2 and (x // 2 + y // 2) % 2 == 1)
        rim = _Pixel(z + 1, True) if scale >= 2 else body
        for row in rows:
            inside = rim if row == rows[-1] else body
            pixels[row][columns.start : columns.stop] = [rim, *[inside] * (len(columns) - 1)]
    return pixels


def _span(origin: float, half_tiles: int, scale: float, limit: int) -> range:
    start = min(int(origin + half_tiles * scale), limit - 1)
    return range(start, min(max(int(origin + (half_tiles + 2) * scale), start + 1), limit))


def _cell(upper: _Pixel, lower: _Pixel, layers: int, tones: Tones) -> Cell:
    colours, pile = tones.colours, max(upper.height, lower.height)
    if pile and (tones.look.ascii or (tones.monochrome and pile > len(_SHADES))):
        paper = _flat(pile, tones)
        return Cell(str(pile) if pile < 10 else "+", tones.ink("w", paper), paper)
    if pile and tones.monochrome:
        return Cell(_SHADES[-layers:][pile - 1], colours.face, colours.table)
    above, below = _colour(upper, layers, tones), _colour(lower, layers, tones)
    # The terminal's own background cannot be an ink.
    return Cell("▀", above, below) if pile and below.code == TERMINAL_DEFAULT else half_block(above, below)


def _flat(height: int, tones: Tones) -> Colour:
    """Without shades, the layers take the two colours of a face in turn."""
    return tones.paper(0, 1, free=height % 2 == 1, dim_blocked=False)


def _colour(pixel: _Pixel, layers: int, tones: Tones) -> Colour:
    if not pixel.height:
        return tones.colours.table
    if not tones.shaded:
        return _flat(pixel.height, tones)
    # With so few pixels, height needs a steeper ramp than the board's.
    depth = 1 - pixel.height / layers
    face = tones.darker(tones.palette.mix(tones.colours.face, tones.colours.side, 0.55 * depth), 0.12 * depth)
    return tones.darker(face, 0.13) if pixel.rim else face
