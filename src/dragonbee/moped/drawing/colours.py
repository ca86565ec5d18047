"""The colours that Moped adds to a theme."""

from typing import NamedTuple

from dragonbee.drawing.themes.colour import Colour
from dragonbee.drawing.themes.palette import Palette
from dragonbee.drawing.themes.sections import (
    DARK,
    HALF,
    INK,
    LIT,
    PAPER,
    Role,
    Section,
    darker,
    lifted,
    on,
    same,
)


class MopedColours(NamedTuple):
    background: Colour
    floor: Colour
    lane: Colour
    other_lane: Colour
    aimed_lane: Colour
    wall: Colour
    text: Colour
    muted: Colour
    accent: Colour
    moper: Colour
    moper_trim: Colour
    flash: Colour
    yellow: Colour
    blue: Colour
    purple: Colour
    green: Colour
    red: Colour


# Every theme loads this module, so it does not import the rules for their own table of these.
_SHAPES = {"Y": "yellow", "B": "blue", "P": "purple", "G": "green", "R": "red"}
_VISIBLE = 3.0
"""The least contrast for a shape."""
_ON_FLOOR = on("moped.floor", ratio=_VISIBLE)
_ON_LANES = on("moped.lane", "moped.other_lane", "moped.aimed_lane", ratio=_VISIBLE)

COLOURS = Section(
    "moped",
    MopedColours,
    {
        "background": Role("around the field", DARK, same("ui.background"), PAPER),
        "floor": Role("the centre", DARK, darker("moped.background", 0.25)),
        "lane": Role("a row", DARK, lifted("moped.background", 0.05)),
        "other_lane": Role("every second row", DARK, lifted("moped.background", 0.09)),
        "aimed_lane": Role("the row that the Moper faces", DARK, lifted("moped.background", 0.2)),
        "wall": Role("the walls", HALF, lifted("moped.background", 0.4)),
        "text": Role("plain text", LIT, on("moped.background", rule=same("ui.text")), INK),
        "muted": Role("quiet text", HALF, on("moped.background", rule=same("ui.muted")), INK),
        "accent": Role("titles and scores", LIT, on("moped.background", rule=same("ui.accent"))),
        "moper": Role("the Moper", LIT, _ON_FLOOR),
        "moper_trim": Role("its trim", HALF, _ON_FLOOR),
        "flash": Role("shots and flashes", LIT, _ON_FLOOR),
        **{shape: Role(f"the {shape} shape", LIT, _ON_LANES) for shape in _SHAPES.values()},
    },
)


def shape_colour(palette: Palette, letter: str) -> Colour:
    colour: Colour = getattr(palette.of(MopedColours), _SHAPES[letter])
    return colour
