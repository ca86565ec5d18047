"""A small relief map of a board, for lists."""

from dragonbee.art.canvas import Canvas, Cell
from dragonbee.art.dragon.tones import Tones, tones_of
from dragonbee.dragon.board import Board
from dragonbee.dragon.layout import Layout, members
from dragonbee.theming.colour import Colour
from dragonbee.theming.look import Look

_MAX_PIXELS = 2
"""To a half tile."""


def thumbnail(subject: Board | Layout, width: int, height: int, look: Look) -> Canvas:
    """Always `width` by `height`, with the picture in the middle of the table."""
    tones = tones_of(look)
    canvas = Canvas(width, height, tones.colours.table)
    layout = subject if isinstance(subject, Layout) else subject.layout
    tiles = range(len(layout.slots)) if isinstance(subject, Layout) else members(subject.present)
    scale = min(canvas.width / layout.width, 2 * canvas.height / layout.height, _MAX_PIXELS)
    if scale >= 1:
        scale = int(2 * scale) / 2
    left, top = (canvas.width - layout.width * scale) // 2, (2 * canvas.height - layout.height * scale) // 2
    # Each pixel holds the height of the pile there, and whether its tile is an odd one in a chequer.
    pixels = [[(0, False)] * canvas.width for _ in range(2 * canvas.height)]
    for tile in tiles if scale else ():
        x, y, z = layout.slots[tile]
        for row in _span(top, y, scale, len(pixels)):
            for column in _span(left, x, scale, canvas.width):
                pixels[row][column] = (z + 1, (x // 2 + y // 2) % 2 == 1)
    for y, (upper, lower) in enumerate(zip(pixels[::2], pixels[1::2], strict=True)):
        canvas.rows[y] = [_cell(*pair, layout.layers, tones) for pair in zip(upper, lower, strict=True)]
    return canvas


def _span(origin: float, half_tiles: int, scale: float, limit: int) -> range:
    start = min(int(origin + half_tiles * scale), limit - 1)
    return range(start, min(max(int(origin + (half_tiles + 2) * scale), start + 1), limit))


def _cell(upper: tuple[int, bool], lower: tuple[int, bool], layers: int, tones: Tones) -> Cell:
    colours, pile = tones.colours, max(upper[0], lower[0])
    if not pile:
        return Cell(" ", colours.table, colours.table)
    if tones.look.ascii:
        paper = tones.face(pile - 1, layers)
        return Cell(str(pile) if pile < 10 else "+", tones.ink("w", paper), paper)
    if not (upper[0] and lower[0]):
        return Cell("▀" if upper[0] else "▄", _colour(*max(upper, lower), layers, tones), colours.table)
    if tones.monochrome:
        return Cell("▒▓█"[-pile % 3] if layers > 1 else "█", colours.face, colours.table)
    return Cell("▄", _colour(*lower, layers, tones), _colour(*upper, layers, tones))


def _colour(pile: int, odd: bool, layers: int, tones: Tones) -> Colour:
    if not tones.shaded:
        return tones.face(pile - 1, layers)
    # With so few pixels, height needs a steeper ramp than the board's.
    face = tones.palette.mix(tones.colours.side, tones.colours.face, 0.15 + 0.85 * pile / layers)
    return tones.darker(face, 0.08) if odd and tones.smooth else face
