"""The colours of a tile's parts, worked out from a theme's few."""

from enum import Enum
from functools import lru_cache

from dragonbee.theming.colour import BLACK, Colour, Depth
from dragonbee.theming.look import Look


class Light(Enum):
    """What a face is lit by, other than its layer. The values are keys of a theme's `[dragon]`."""

    CURSOR = "cursor"
    BLOCKED = "blocked"
    SELECTED = "selected"
    HINT = "hint"
    TWIN = "twin"
    REFUSED = "refused"


class Tones:
    def __init__(self, look: Look) -> None:
        self.look = look
        self.palette = palette = look.palette
        self.colours = colours = palette.dragon
        self.monochrome = palette.monochrome
        self.smooth = palette.depth is Depth.TRUE and not palette.allowed
        """Any colour can be had, so faces have gradients."""
        self.shaded = not (palette.monochrome or palette.turns or palette.depth is Depth.SIXTEEN)
        """There are darker shades of a face to draw shadows in."""
        self._inks = {
            "b": colours.bamboo,
            "d": colours.dot,
            "c": colours.character,
            "w": colours.wind,
            "f": colours.flower,
            "s": colours.season,
            "y": colours.gold,
        }

    def face(self, layer: int, layers: int, dimmed: bool = False) -> Colour:
        palette, colours = self.palette, self.colours
        if palette.turns:
            return colours.low_face if dimmed else palette.turns[layer % len(palette.turns)]
        face = palette.mix(colours.low_face, colours.face, layer / (layers - 1) if layers > 1 else 1)
        if dimmed:
            return palette.mix(face, BLACK, 0.27) if self.shaded else colours.side
        return face

    def lit(self, light: Light) -> Colour:
        if self.monochrome:
            return self.colours.face if light is Light.TWIN else self.colours.table
        colour: Colour = getattr(self.colours, light.value)
        return colour

    def ink(self, letter: str, paper: Colour, text: bool = True) -> Colour:
        """Pictures may be fainter than text, which keeps a contrast of 4.5."""
        if self.monochrome:
            return self.colours.face if paper == self.colours.table else self.colours.table
        return self.palette.readable(self._inks[letter], paper, 4.5 if text else 1.8)

    def seam(self, paper: Colour) -> Colour:
        """The line between two tiles of one layer."""
        if self.monochrome:
            return self.ink("w", paper)
        edge = self.colours.edge
        return self.palette.mix(paper, edge, 0.72) if self.shaded else edge

    def darker(self, colour: Colour, share: float) -> Colour:
        if colour == self.colours.table:
            return self.palette.mix(colour, self.colours.shadow, min(share * 3, 1))
        return self.palette.mix(colour, self.colours.edge, share) if self.shaded else colour

    def shadow_on(self, colour: Colour) -> Colour:
        if colour == self.colours.table:
            return self.colours.shadow
        return self.darker(colour, 0.55) if self.shaded else self.colours.edge


def can_be_bold(ink: Colour) -> bool:
    """Many terminals show bold in the first eight colours as the bright ones, which may not read."""
    return ink.code is None or ink.code >= 8


@lru_cache(8)
def tones_of(look: Look) -> Tones:
    return Tones(look)
