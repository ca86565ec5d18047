"""The Moper: a round robot with two eyes and a pair of pincers, which hold its load."""

from collections.abc import Mapping, Sequence

from dragonbee.drawing.canvas import Box, Canvas
from dragonbee.drawing.pixels import draw_pixels, lit
from dragonbee.drawing.themes.colour import Colour
from dragonbee.drawing.themes.look import Look
from dragonbee.moped.drawing.characters.shapes import draw_shape, symbol
from dragonbee.moped.drawing.colours import MopedColours, shape_colour

# Half-block pixels facing up and right: body, its shade, pincers and eyes. Then where the load goes.
_MEDIUM = {
    "up": ((".TT...TT.", "TT.....TT", "TTWWWWWTT", ".WWoWoWW.", ".WWWWWWW.", "..wwwww.."), Box(3, 0, 3, 1)),
    "right": (
        (".WWWWTTT.", "WWWWWT.TT", "WoWoW....", "WWWWW....", "wWWWwT.TT", ".wwwwTTT."),
        Box(5, 1, 3, 1),
    ),
}
_LARGE = {
    "up": (
        (
            ".TT.......TT.",
            "TT.........TT",
            "TT.........TT",
            ".TT.......TT.",
            "..WWWWWWWWW..",
            ".WWWoWWWoWWW.",
            ".wWWoWWWoWWw.",
            "..wwwwwwwww..",
        ),
        Box(4, 0, 5, 2),
    ),
    "right": (
        (
            "..WWWWTTTTTT.",
            ".WWWWWT....TT",
            "WWoWoWW......",
            "WWoWoWW......",
            "WWWWWWW......",
            "WWWWWWW......",
            ".wWWWWT....TT",
            "..wwwwTTTTTT.",
        ),
        Box(7, 1, 5, 2),
    ),
}

# Two rows have no room for pixels, so these are glyphs: `o` is an eye, `W` the body and `L` the load.
_SMALL = {
    "up": ("▐▌LLL▐▌", "▝WoWoW▘"),
    "down": ("▗WoWoW▖", "▐▌LLL▐▌"),
    "right": ("▟oWo▛▀▘", "▜WWW▙▄▖"),
    "left": ("▝▀▜oWo▙", "▗▄▟WWW▛"),
}
_SMALL_ASCII = {
    "up": ("\\ LLL /", " (o_o) "),
    "down": (" (o_o) ", "/ LLL \\"),
    "right": ("( o_o)/", "(LLL )\\"),
    "left": ("\\(o_o )", "/( LLL)"),
}
_NARROW = {
    "up": ("▐▌L▐▌", "▝oWo▘"),
    "down": ("▗oWo▖", "▐▌L▐▌"),
    "right": ("oo▛▀▘", "WW▙▄▖"),
    "left": ("▝▀▜oo", "▗▄▟WW"),
}
_NARROW_ASCII = {
    "up": ("\\ L /", "(o_o)"),
    "down": ("(o_o)", "/ L \\"),
    "right": ("( oo/", "(_L_\\"),
    "left": ("\\oo )", "/_L_)"),
}
_PINCERS_WIDTH = 3

# One row: empty, and then loaded. An arrow shows the way that it faces.
_COMPACT = {"up": ("o↑o", "↑L↑"), "down": ("o↓o", "↓L↓"), "right": ("oo→", "oL→"), "left": ("←oo", "←Lo")}
_PLAIN_ARROWS = str.maketrans("↑↓→←", "^v><")
_WITHOUT_QUADRANTS = str.maketrans("▝▗▘▖▛▜▙▟", "▀▄▀▄████")

EYES = {"awake": ("●", "o", "o"), "glad": ("^", "^"), "hurt": ("x", "x"), "asleep": ("-", "-")}


def draw_moper(
    canvas: Canvas, box: Box, look: Look, facing: str, load: str | None, mood: str = "awake"
) -> None:
    """Fills one square of the floor. The moods are the keys of `EYES`."""
    if box.height == 1:
        _draw_compact(canvas, box, look, facing, load, mood)
    elif box.height == 2 or look.ascii:
        _draw_glyphs(canvas, box, look, facing, load, mood)
    else:
        _draw_pixels(canvas, box, look, facing, load, mood)


def _draw_compact(canvas: Canvas, box: Box, look: Look, facing: str, load: str | None, mood: str) -> None:
    colours = look.palette.of(MopedColours)
    eye = look.glyph("•", "o", "o") if mood == "awake" else look.glyph(*EYES[mood])
    for x, glyph in enumerate(_COMPACT[facing][bool(load)], box.x):
        if load and glyph == "L":
            _draw_load(canvas, x, box.y, 1, look, load)
            continue
        shown = eye if glyph == "o" else look.glyph(glyph, glyph.translate(_PLAIN_ARROWS))
        body = colours.moper if glyph == "o" or look.palette.monochrome else colours.moper_trim
        canvas.text(x, box.y, shown, colours.floor, body, bold=True)


def _draw_glyphs(canvas: Canvas, box: Box, look: Look, facing: str, load: str | None, mood: str) -> None:
    colours, eye = look.palette.of(MopedColours), look.glyph(*EYES[mood])
    wide, narrow = (_SMALL_ASCII, _NARROW_ASCII) if look.ascii else (_SMALL, _NARROW)
    lines = (wide if box.width >= 7 else narrow)[facing]
    width, sideways = len(lines[0]), facing in ("left", "right") and not look.ascii
    x, y = box.x + (box.width - width) // 2, box.y + (box.height - 2) // 2
    pincers = Box(x + (width - _PINCERS_WIDTH) * (facing == "right"), y, _PINCERS_WIDTH * sideways, 2)
    for row, line in enumerate(lines, y):
        for column, glyph in enumerate(line, x):
            if look.ascii or glyph not in "Wo":
                ink = colours.moper_trim if glyph in "▐▌\\/" or pincers.holds(column, row) else colours.moper
                shown = {"o": eye, "L": " "}.get(glyph, glyph)
                shown = shown.translate(_WITHOUT_QUADRANTS) if look.console else shown
                canvas.text(column, row, shown, ink, bold=look.ascii)
            else:
                canvas.text(column, row, eye if glyph == "o" else " ", colours.floor, colours.moper)
        if load and "L" in line:
            _draw_load(canvas, x + line.index("L"), row, line.count("L"), look, load)
    if load and sideways:
        draw_shape(canvas, pincers, look, load)


def _draw_load(canvas: Canvas, x: int, y: int, width: int, look: Look, load: str) -> None:
    colour, floor = shape_colour(look.palette, load), look.palette.of(MopedColours).floor
    plain = look.console or look.palette.monochrome
    ink, paper = (colour, floor) if plain else (floor, colour)
    canvas.text(x, y, symbol(look, load).center(width), ink, paper, bold=True)


def _draw_pixels(canvas: Canvas, box: Box, look: Look, facing: str, load: str | None, mood: str) -> None:
    picture, hold = (_MEDIUM if box.height == 3 else _LARGE)["up" if facing in ("up", "down") else "right"]
    lines: Sequence[str] = picture
    width, height = len(lines[0]), len(lines) // 2
    if facing == "left":
        lines, hold = [line[::-1] for line in lines], hold._replace(x=width - hold.x - hold.width)
    elif facing == "down":
        lines, hold = lines[::-1], hold._replace(y=height - hold.y - hold.height)
    x, y = box.x + (box.width - width) // 2, box.y + (box.height - height) // 2
    draw_pixels(canvas, x, 2 * y, look, lines, _inks(look, mood))
    if load and hold.height == 1:
        _draw_load(canvas, x + hold.x, y + hold.y, hold.width, look, load)
    elif load:
        draw_shape(canvas, hold._replace(x=x + hold.x, y=y + hold.y), look, load)


def _inks(look: Look, mood: str) -> Mapping[str, Colour]:
    palette, colours = look.palette, look.palette.of(MopedColours)
    shade = lit(palette, colours.moper, -0.25)
    eyes = {"hurt": colours.red, "glad": colours.green, "asleep": shade}.get(mood, colours.floor)
    eye = colours.floor if palette.monochrome else eyes
    return {"W": colours.moper, "w": shade, "T": colours.moper_trim, "o": eye}
