"""The Moper: a round robot with two eyes and a pair of pincers, which hold its load."""

from collections.abc import Mapping, Sequence

from dragonbee.art.canvas import Box, Canvas
from dragonbee.art.moped.inks import draw_pixels, lit, shape_colour
from dragonbee.art.moped.shapes import draw_shape, symbol
from dragonbee.theming.colour import Colour
from dragonbee.theming.look import Look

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

# Two rows have no room for pixels, so these are glyphs: `o` is an eye, `L` the load, and `W` the body.
_SMALL = {
    "up": ("▐▌LLL▐▌", "▝WoWoW▘"),
    "down": ("▗WoWoW▖", "▐▌LLL▐▌"),
    "right": ("▗WWoWo▄", "▝WLLLW▀"),
    "left": ("▄oWoWW▖", "▀WLLLW▘"),
}
_SMALL_ASCII = {
    "up": ("\\ LLL /", " (o_o) "),
    "down": (" (o_o) ", "/ LLL \\"),
    "right": ("( o_o)/", "(LLL )\\"),
    "left": ("\\(o_o )", "/( LLL)"),
}
_SMALL_TRIM = {"up": "▐▌\\/", "down": "▐▌\\/", "right": "▄▀\\/", "left": "▄▀\\/"}
_NARROW = {
    "up": ("▐▌L▐▌", "▝oWo▘"),
    "down": ("▗oWo▖", "▐▌L▐▌"),
    "right": ("▗Woo▄", "▝WLW▀"),
    "left": ("▄ooW▖", "▀WLW▘"),
}
_NARROW_ASCII = {
    "up": ("\\ L /", "(o_o)"),
    "down": ("(o_o)", "/ L \\"),
    "right": ("( oo/", "(_L_\\"),
    "left": ("\\oo )", "/_L_)"),
}
_COMPACT = {"up": "└L┘", "down": "┌L┐", "right": "(L►", "left": "◄L)"}
_COMPACT_ASCII = {"up": "\\L/", "down": "/L\\", "right": "(L>", "left": "<L)"}
_WITHOUT_QUADRANTS = str.maketrans("▝▗▘▖", "▐▐▌▌")

EYES = {"awake": ("●", "o", "o"), "glad": ("^", "^"), "hurt": ("x", "x"), "asleep": ("-", "-")}


def draw_moper(
    canvas: Canvas, box: Box, look: Look, facing: str, load: str | None, mood: str = "awake"
) -> None:
    """Fills one square of the floor. The moods are the keys of `EYES`."""
    if box.height == 1:
        _draw_compact(canvas, box, look, facing, load)
    elif box.height == 2 or look.ascii:
        wide, narrow = (_SMALL_ASCII, _NARROW_ASCII) if look.ascii else (_SMALL, _NARROW)
        lines = (wide if box.width >= 7 else narrow)[facing]
        x, y = box.x + (box.width - len(lines[0])) // 2, box.y + (box.height - 2) // 2
        _draw_glyphs(canvas, x, y, look, lines, _SMALL_TRIM[facing], load, mood)
    else:
        _draw_pixels(canvas, box, look, facing, load, mood)


def _draw_compact(canvas: Canvas, box: Box, look: Look, facing: str, load: str | None) -> None:
    colours = look.palette.moped
    glyphs = (_COMPACT_ASCII if look.ascii else _COMPACT)[facing].replace("L", '"')
    if look.console:
        canvas.text(box.x, box.y, glyphs, colours.moper, bold=True)
    else:
        canvas.text(box.x, box.y, glyphs, colours.floor, colours.moper, bold=True)
    if load:
        _draw_load(canvas, box.x + 1, box.y, 1, look, load)


def _draw_glyphs(
    canvas: Canvas, x: int, y: int, look: Look, lines: Sequence[str], trim: str, load: str | None, mood: str
) -> None:
    colours, eye = look.palette.moped, look.glyph(*EYES[mood])
    for row, line in enumerate(lines, y):
        for column, glyph in enumerate(line, x):
            if look.ascii or glyph not in "Wo":
                ink = colours.moper_trim if glyph in trim else colours.moper
                shown = {"o": eye, "L": " "}.get(glyph, glyph)
                shown = shown.translate(_WITHOUT_QUADRANTS) if look.console else shown
                canvas.text(column, row, shown, ink, bold=look.ascii)
            else:
                canvas.text(column, row, eye if glyph == "o" else " ", colours.floor, colours.moper)
        if load and "L" in line:
            _draw_load(canvas, x + line.index("L"), row, line.count("L"), look, load)


def _draw_load(canvas: Canvas, x: int, y: int, width: int, look: Look, load: str) -> None:
    colour, floor = shape_colour(look.palette, load), look.palette.moped.floor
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
    palette, colours = look.palette, look.palette.moped
    shade = lit(palette, colours.moper, -0.25)
    eyes = {"hurt": colours.red, "glad": colours.green, "asleep": shade}.get(mood, colours.floor)
    eye = colours.floor if palette.monochrome else eyes
    return {"W": colours.moper, "w": shade, "T": colours.moper_trim, "o": eye}
