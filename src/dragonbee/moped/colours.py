"""The colours that Moped adds to a theme."""

from dragonbee.moped.field import COLOUR_NAMES
from dragonbee.theming.colour import Colour
from dragonbee.theming.palette import Palette


def shape_colour(palette: Palette, letter: str) -> Colour:
    colour: Colour = getattr(palette.moped, COLOUR_NAMES[letter])
    return colour
