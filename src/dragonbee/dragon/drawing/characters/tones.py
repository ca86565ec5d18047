"""The colours of a tile's parts, worked out from a theme's few."""

from functools import lru_cache

from dragonbee.dragon.drawing.colours import DragonColours
from dragonbee.drawing.canvas import Cell
from dragonbee.drawing.themes.colour import BLACK, READABLE, SIXTEEN, WHITE, Colour, Depth, contrast
from dragonbee.drawing.themes.look import Look

INK_NAMES = {
    "b": "bamboo",
    "c": "character",
    "d": "dot",
    "f": "flower",
    "s": "season",
    "w": "wind",
    "y": "gold",
}


class Tones:
    def __init__(self, look: Look) -> None:
        self.look = look
        self.palette = palette = look.palette
        self.colours = colours = palette.of(DragonColours)
        turns = palette.listed("turns")
        self.monochrome = palette.monochrome
        self.smooth = palette.depth is Depth.TRUE and not palette.allowed
        """Any colour can be had, however slight the difference."""
        self.shaded = not (
            palette.monochrome or palette.depth is Depth.SIXTEEN or (palette.allowed and turns)
        )
        """There are darker shades of a face to draw shadows in."""
        self._turns, self._free, self._dimmed = turns, colours.face, colours.low_face
        if palette.monochrome:
            half_reads = contrast(colours.side, colours.edge) >= READABLE
            self._dimmed = colours.side if half_reads else colours.table
            # Not every terminal without colour can dim.
            alternate = half_reads and palette.depth is not Depth.NONE
            self._turns = (colours.face, colours.side) if alternate else (colours.face,)
        elif look.console and palette.depth is Depth.SIXTEEN:
            self._turns = self._free, self._dimmed = SIXTEEN[7], SIXTEEN[6]
        self.joint = palette.mix(colours.side, colours.back, 0.4) if self.shaded else colours.back
        """Where the sides of two tiles meet."""
        # A plain darkening would turn ivory grey.
        self._dusk = palette.mix(colours.edge, colours.back, 0.3) if self.smooth else colours.edge
        self._papers: dict[tuple[int, int, bool, bool], Colour] = {}
        self._inks: dict[tuple[str, Colour, bool], Colour] = {}

    def face(self, layer: int, layers: int) -> Colour:
        """What height alone makes of a face."""
        if layers == 1:
            return self._free
        if self._turns:
            return self._turns[layer % len(self._turns)]
        # Most tiles lie low, so the first steps are the biggest.
        return self.palette.mix(self.colours.low_face, self.colours.face, (layer / (layers - 1)) ** 0.8)

    def paper(self, layer: int, layers: int, free: bool, dim_blocked: bool) -> Colour:
        """A face in play. Where there are shades, a free tile catches the light."""
        key = (layer, layers, free, dim_blocked)
        return self._papers.get(key) or self._papers.setdefault(key, self._find_paper(*key))

    def _find_paper(self, layer: int, layers: int, free: bool, dim_blocked: bool) -> Colour:
        mix, colours, face = self.palette.mix, self.colours, self.face(layer, layers)
        if not self.shaded:
            return (self._free if free else self._dimmed) if dim_blocked else face
        if free:
            return mix(face, colours.face, 0.58) if self.smooth else colours.face
        if layers == 1 or face == colours.face:
            face = mix(colours.face, colours.low_face, 0.6 if layers == 1 else 0.2)
        if self.smooth:
            face = mix(face, self._dusk, 0.08)
        return mix(face, BLACK, 0.18) if dim_blocked else face

    def lit(self, name: str) -> Colour:
        """A highlighted face, by its key in the theme."""
        if self.monochrome:
            return self.colours.table
        colour: Colour = getattr(self.colours, name)
        # The console has no bright backgrounds, and the ink must suit what it will really show.
        return (
            SIXTEEN[colour.code - 8]
            if self.look.console and colour in SIXTEEN[8:] and colour.code
            else colour
        )

    def ink(self, letter: str, paper: Colour, text: bool = True) -> Colour:
        """A capital is a tint. Pictures may be fainter than text, which is always readable."""
        key = (letter, paper, text)
        return self._inks.get(key) or self._inks.setdefault(key, self._find_ink(*key))

    def _find_ink(self, letter: str, paper: Colour, text: bool) -> Colour:
        palette, colours = self.palette, self.colours
        if not letter or (letter.isupper() and (self.monochrome or (letter == "Y" and not self.shaded))):
            return paper
        if self.monochrome:
            return colours.face if paper == colours.table else colours.edge
        ink: Colour = getattr(colours, INK_NAMES[letter.lower()])
        if letter.isupper():
            return palette.mix(ink, WHITE, 0.58 if self.shaded else 0.34)
        ratio = READABLE if text or paper.luminance < 0.3 else 1.2
        if text and not self.shaded and contrast(ink, paper) < ratio:
            # With few colours the nearest readable one would be some other suit's.
            return palette.readable(ink, paper, 21)
        return palette.readable(ink, paper, ratio)

    def seam(self, paper: Colour) -> Colour:
        """The line between two tiles of one layer."""
        if self.monochrome:
            return self.ink("w", paper)
        return self.darker(paper, 0.58) if self.shaded else self.colours.edge

    def weave(self, layer: int, paper: Colour) -> Cell | None:
        """One phosphor gives layers 1, 3 and 5 the same shade, so the upper two are woven with another."""
        colours = self.colours
        if not layer or layer % 2 or paper == colours.table:
            return None
        third = layer % 4 == 2
        if self.look.ascii:
            return Cell("." if third else ":", colours.edge, paper)
        if third and len(self._turns) > 1:
            return Cell("▒", colours.side if paper == colours.face else colours.face, paper)
        return Cell("░" if third or len(self._turns) > 1 else "▒", colours.edge, paper)

    def darker(self, colour: Colour, share: float) -> Colour:
        """The colour itself, where there are no shades."""
        if not self.shaded:
            return colour
        if colour == self.colours.table:
            return self.palette.mix(colour, self.colours.shadow, min(share * 2, 1))
        return self.palette.mix(colour, self._dusk, share)

    def lighter(self, colour: Colour, share: float) -> Colour:
        return self.palette.mix(colour, WHITE, share) if self.smooth else colour

    def shadow_on(self, colour: Colour) -> Colour:
        """The deepest part of a shadow, next to the tile that casts it."""
        if colour == self.colours.table:
            return self.colours.shadow
        if not self.shaded:
            return self.colours.edge
        # In a short palette the nearest shade may be too pale to mark an edge.
        return self.palette.readable(self.darker(colour, 0.7), colour, 3)


@lru_cache(8)
def tones_of(look: Look) -> Tones:
    return Tones(look)
