"""The colours of a tile's parts, worked out from a theme's few."""

from functools import lru_cache

from dragonbee.dragon.drawing.colours import DragonColours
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

_APART = 1.7
"""The least contrast between a free face and a blocked one."""


class Tones:
    def __init__(self, look: Look) -> None:
        self.look = look
        self.palette = palette = look.palette
        self.colours = colours = palette.of(DragonColours)
        turns = palette.listed("turns")
        self.monochrome = palette.monochrome
        self.smooth = palette.depth is Depth.TRUE and not palette.allowed
        """Any colour can be had, however slight the difference."""
        few = palette.allowed and (turns or len(palette.allowed) <= len(SIXTEEN))
        self.shaded = not (palette.monochrome or palette.depth is Depth.SIXTEEN or few)
        """There are darker shades of a face to draw shadows in."""
        self.dims = palette.depth in (Depth.INDEXED, Depth.TRUE) and not (look.ascii or look.console)
        """One phosphor can rely on its half intensity. Terminals' own two greens, say, are much alike."""
        self._half_reads = contrast(colours.side, colours.table) >= READABLE
        self._free = colours.face
        self._turns = [palette.readable(each, colours.face, _APART) for each in turns or [colours.low_face]]
        if look.console and palette.depth is Depth.SIXTEEN:
            self._free, self._turns = SIXTEEN[7], [SIXTEEN[6]]
        self._ramps = self.smooth and not turns
        self.joint = palette.mix(colours.side, colours.back, 0.4) if self.shaded else colours.back
        """Where the sides of two tiles meet."""
        # A plain darkening would turn ivory grey.
        self._dusk = palette.mix(colours.edge, colours.back, 0.3) if self.smooth else colours.edge
        self._papers: dict[tuple[int, int, bool, bool], Colour] = {}
        self._inks: dict[tuple[str, Colour, bool, bool], Colour] = {}

    def paper(self, layer: int, layers: int, free: bool, dim_blocked: bool) -> Colour:
        """Every free face is lit alike, and the blocked ones darken towards the table."""
        key = (layer, layers, free, dim_blocked)
        return self._papers.get(key) or self._papers.setdefault(key, self._find_paper(*key))

    def _find_paper(self, layer: int, layers: int, free: bool, dim_blocked: bool) -> Colour:
        if self.monochrome:
            return self.colours.table
        if free:
            return self._free
        face = self._turns[layer % len(self._turns)]
        if self._ramps:
            # The top layer has few blocked tiles, so the ramp ends under it.
            face = self.darker(face, 0.15 * max(1 - layer / max(layers - 2, 1), 0))
        return self.palette.mix(face, BLACK, 0.18) if dim_blocked and self.shaded else face

    def lit(self, name: str) -> Colour:
        """A highlighted face, by its key in the theme."""
        if self.monochrome:
            half = name in ("blocked", "twin") and self.dims and self._half_reads
            return self.colours.side if half else self.colours.face
        colour: Colour = getattr(self.colours, name)
        # The console has no bright backgrounds, and the ink must suit what it will really show.
        return (
            SIXTEEN[colour.code - 8]
            if self.look.console and colour in SIXTEEN[8:] and colour.code
            else colour
        )

    def ink(self, letter: str, paper: Colour, text: bool = True, free: bool = True) -> Colour:
        """A capital is a tint. Pictures may be fainter than text, which is always readable."""
        key = (letter, paper, text, free)
        return self._inks.get(key) or self._inks.setdefault(key, self._find_ink(*key))

    def _find_ink(self, letter: str, paper: Colour, text: bool, free: bool) -> Colour:
        palette, colours = self.palette, self.colours
        if not letter or (letter.isupper() and (self.monochrome or (letter == "Y" and not self.shaded))):
            return paper
        if self.monochrome:
            if paper != colours.table:
                return colours.edge
            return colours.face if free or (text and not self._half_reads) else colours.side
        ink: Colour = getattr(colours, INK_NAMES[letter.lower()])
        if letter.isupper():
            return palette.mix(ink, WHITE, 0.58 if self.shaded else 0.34)
        ratio = READABLE if text or paper.luminance < 0.18 else 1.2 if letter == "y" else 3
        # A terminal's own colours are unknown, and kitty's blue, say, is lost on its cyan.
        unsure = paper in SIXTEEN and paper in self._turns and letter != "y"
        if unsure or (not self.shaded and contrast(ink, paper) < ratio):
            # With few colours the nearest readable one would be some other suit's.
            return palette.readable(ink, paper, 21)
        return palette.readable(ink, paper, ratio)

    def seam(self, paper: Colour) -> Colour:
        """The line between two tiles of one layer."""
        if self.monochrome:
            return self.ink("w", paper, text=False, free=False)
        return self.darker(paper, 0.58) if self.shaded else self.colours.edge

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
