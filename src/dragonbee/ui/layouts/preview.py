"""A small picture of a layout from above, as large as its box allows."""

from dragonbee.art.canvas import Box, Canvas
from dragonbee.dragon.layout import Layout
from dragonbee.theming.colour import Colour
from dragonbee.theming.look import Look
from dragonbee.theming.palette import Palette

_LAYER_MARKS = "123456789ABCDEFG"
_EDGE_MARKS = "abcdefghijklmnop"
_SHADOW, _TABLE = "#", " "

_LARGEST_TILE = 8
# Below these sizes, in pixels, a shadow or an edge would be most of the tile.
_SHADOWS_FROM, _EDGES_FROM = 3, 4


def draw_preview(canvas: Canvas, box: Box, layout: Layout, look: Look) -> None:
    """A pixel is one column wide and half a row high, which is about square."""
    palette = look.palette
    canvas.fill(box, palette.dragon.table)
    size = min(2 * (box.width - 1) / layout.width, 2 * (2 * box.height - 1) / layout.height, _LARGEST_TILE)
    if look.ascii or palette.monochrome:
        _draw_in_characters(canvas, box, layout, look, size)
        return
    picture = _picture(layout, int(size) or size)
    x, y = box.x + (box.width - len(picture[0])) // 2, 2 * box.y + (2 * box.height - len(picture)) // 2
    canvas.pixels(x, y, picture, _inks(palette, layout.layers))


def _picture(layout: Layout, size: float) -> list[str]:
    width, height = (int(extent * size / 2) + 1 for extent in (layout.width, layout.height))
    rows = [[_TABLE] * width for _ in range(height)]
    side = max(int(size), 1)
    edged = size >= _EDGES_FROM
    for x, y, z in layout.slots:
        left, top = int(x * size / 2), int(y * size / 2)
        if size >= _SHADOWS_FROM:
            for row in rows[top + 1 : top + side + 1]:
                row[left + 1 : left + side + 1] = [
                    _SHADOW if mark == _TABLE else mark for mark in row[left + 1 : left + side + 1]
                ]
        face, edge = _LAYER_MARKS[z], (_EDGE_MARKS if edged else _LAYER_MARKS)[z]
        for row in rows[top : top + side]:
            row[left : left + side] = face * (side - 1) + edge
        rows[top + side - 1][left : left + side] = edge * side
    return ["".join(row) for row in rows]


def _inks(palette: Palette, layers: int) -> dict[str, Colour]:
    colours = palette.dragon
    inks = {_SHADOW: palette.mix(colours.table, colours.shadow, 0.5)}
    lowest = palette.mix(colours.low_face, colours.side, 0.5)
    for z in range(layers):
        if palette.turns:
            face = palette.turns[z % len(palette.turns)]
        else:
            face = palette.mix(lowest, colours.face, z / (layers - 1) if layers > 1 else 1)
        inks[_LAYER_MARKS[z]], inks[_EDGE_MARKS[z]] = face, palette.mix(face, colours.shadow, 0.18)
    return inks


def _draw_in_characters(canvas: Canvas, box: Box, layout: Layout, look: Look, size: float) -> None:
    """With no half blocks to colour, a tile takes whole rows, and its layer shows as a shade or a digit."""
    rows = _picture(layout, int(size) // 2 * 2 or size)[:-1][::2]
    marks = {_SHADOW: " "}
    for z in range(layout.layers):
        shade = "░▒▓█"[(4 * z + 3) // layout.layers if layout.layers <= 4 else 4 * z // layout.layers]
        marks[_LAYER_MARKS[z]] = marks[_EDGE_MARKS[z]] = look.glyph(shade, _LAYER_MARKS[z])
    colours, table = look.palette.dragon, str.maketrans(marks)
    ink = look.palette.readable(colours.face, colours.table)
    for y, row in enumerate(rows, box.y + (box.height - len(rows)) // 2):
        canvas.text(box.x + (box.width - len(row)) // 2, y, row.translate(table), ink)
