"""Every stamp that tiles of one shape need in one look: bodies, faces, badges and keycaps."""

from functools import lru_cache

from PIL import Image, ImageChops, ImageDraw, ImageFont

from dragonbee.dragon.drawing.colours import DragonColours
from dragonbee.dragon.drawing.pictures import bodies, finish
from dragonbee.dragon.drawing.pictures.bitmaps import inked, largest
from dragonbee.dragon.drawing.pictures.faces import WHOLE, Quarters, face_sprite
from dragonbee.dragon.drawing.pictures.finish import rgba
from dragonbee.dragon.drawing.pictures.geometry import Shape
from dragonbee.dragon.drawing.tilesets.drawing import own_ground
from dragonbee.dragon.tiles import Face
from dragonbee.drawing.picture import Sprite, Stamp
from dragonbee.drawing.themes.colour import Colour
from dragonbee.drawing.themes.look import Look

_LEAST_WITH_A_FACE = 13
_LEAST_KEYCAP = 16

_Points = tuple[float, ...]

_PAD = 96
_STROKES: dict[str, tuple[_Points, ...]] = {
    "selected": ((27, 50, 42, 66, 69, 32),),
    "twin": ((28, 35, 68, 35), (28, 61, 68, 61)),
    "refused": ((31, 31, 65, 65), (65, 31, 31, 65)),
    "blocked": ((26, 48, 70, 48),),
}
_STAR = (48, 13, 57, 36, 82, 38, 63, 54, 69, 78, 48, 65, 27, 78, 33, 54, 14, 38, 39, 36)
_POINTER = (48, 2, 95, 84, 1, 84)
_INSIDE_POINTER = (48, 24, 76, 73, 20, 73)


class TileStamps:
    """Its sprites are placed from the top left of a tile's face."""

    def __init__(self, shape: Shape, look: Look) -> None:
        self.shape, self.look, self.palette = shape, look, look.palette
        self.colours = look.palette.of(DragonColours)
        self.coarse = finish.is_coarse(look.palette)
        self._opaque = own_ground(look.tiles)
        self.body = lru_cache(64)(self._body)
        self.shadow = lru_cache(4)(self._shadow)
        self.frame = lru_cache(2)(self._frame)
        self.badge = lru_cache(16)(self._badge)
        self.keycap = lru_cache(128)(self._keycap)
        self.whole = lru_cache(64)(self._whole)
        self.fading = lru_cache(16)(self._fading)
        self._faces = lru_cache(256)(self._face)

    def face(self, face: Face, paper: Colour, ink: Colour | None, seen: Quarters = WHOLE) -> Sprite | None:
        if self.shape.height < _LEAST_WITH_A_FACE:
            return None
        return self._faces(face, paper if self._opaque else None, ink, seen)

    def _face(self, face: Face, paper: Colour | None, ink: Colour | None, seen: Quarters) -> Sprite:
        return face_sprite(face, self.shape, self.look, paper, ink, seen)

    def _body(self, paper: Colour, free: bool, dim: bool = False) -> Stamp:
        if self.coarse:
            return Stamp(bodies.coarse_body(self.shape, self.palette, paper, free, dim))
        return Stamp(bodies.smooth_body(self.shape, self.palette, paper))

    def _shadow(self, raised: bool, phase: int) -> Sprite:
        return (bodies.coarse_shadow if self.coarse else bodies.smooth_shadow)(
            self.shape, self.palette, raised, phase
        )

    def _frame(self, dashed: bool) -> Sprite:
        colour, rim = self.colours.cursor, self.colours.edge
        if not self.coarse:
            return bodies.smooth_frame(self.shape, colour, rim)
        if not self.palette.monochrome:
            colour = self.palette.readable(self.palette.ui.accent, rim)
        return bodies.coarse_frame(self.shape, colour, rim, dashed)

    def _badge(self, name: str, lit: bool) -> Stamp:
        ground, sign = (self.colours.edge, self.colours.face)[:: 1 if lit else -1]
        side = round(max(self.shape.dots[1] * 0.36, 4))
        if not self.coarse:
            return Stamp(_drawn_badge(name, (side, side), ground, sign))
        image = inked(largest(name, side - 2, side - 2), {"K": ground, "W": sign})
        return Stamp(finish.enlarged(image, self.shape.grain))

    def _keycap(self, label: str) -> Stamp:
        """Capitals have the colours the other way round, since several differ only in size."""
        dark = self.colours.edge
        light = self.palette.readable(self.colours.face if self.coarse else self.colours.cursor, dark)
        inks = (light, dark) if label[-1].isupper() != self.palette.monochrome else (dark, light)
        image = _drawn_keycap(label, max(round(self.shape.height * 0.38), _LEAST_KEYCAP), *inks)
        return Stamp(finish.hardened(image, inks) if self.coarse else image)

    def _whole(self, face: Face, lit: bool) -> Stamp:
        """A tile alone, in one stamp."""
        paper, ink = (
            finish.lit_paper_and_ink(self.palette, "selected")
            if lit
            else finish.paper_and_ink(self.palette, 1, True, False)
        )
        image = self.body(paper, True).image.copy()
        if picture := self.face(face, paper, ink):
            image.alpha_composite(picture.stamp.image, picture[:2])
        return Stamp(image)

    def _fading(self, face: Face, gone: float) -> Stamp:
        image = self.whole(face, True).image.copy()
        if self.coarse:
            dots = image.width // self.shape.grain, image.height // self.shape.grain
            veil = finish.enlarged(finish.hatching(dots, 1 + int(4 * gone)), self.shape.grain)
        else:
            veil = Image.new("L", image.size, round(255 * (1 - gone * gone)))
        image.putalpha(ImageChops.multiply(image.getchannel("A"), veil))
        return Stamp(image)


@lru_cache(4)
def stamps_of(shape: Shape, look: Look) -> TileStamps:
    return TileStamps(shape, look)


def _drawn_badge(name: str, size: tuple[int, int], ground: Colour, sign: Colour) -> Image.Image:
    """The cursor's is a pointer, and the others are discs."""
    image = Image.new("RGBA", (_PAD, _PAD))
    draw = ImageDraw.Draw(image)
    if name == "cursor":
        draw.polygon(_POINTER, rgba(ground))
        draw.polygon(_INSIDE_POINTER, rgba(sign))
    else:
        draw.ellipse((0, 0, _PAD - 1, _PAD - 1), rgba(ground), rgba(sign), 5)
    if name == "hint":
        draw.polygon(_STAR, rgba(sign))
    for stroke in _STROKES.get(name, ()):
        draw.line(stroke, rgba(sign), 15, "curve")
    return image.resize(size, Image.Resampling.BOX)


def _drawn_keycap(label: str, height: int, ground: Colour, sign: Colour) -> Image.Image:
    font = ImageFont.load_default(_PAD * 0.84)
    width = max(round(font.getlength(label)) + 26, 80)
    image = Image.new("RGBA", (width, _PAD))
    draw = ImageDraw.Draw(image)
    draw.rounded_rectangle((0, 0, width - 1, _PAD - 1), 22, rgba(ground), rgba(sign), 4)
    baseline = 64 if label[-1] in "gjpqy" else 75
    draw.text((width / 2, baseline), label, rgba(sign), font, "ms", stroke_width=2)
    if label == "l":
        # The font's is a bare stroke, which could be a 1 or an I.
        draw.line((width / 2, baseline - 4, width / 2 + 20, baseline - 4), rgba(sign), 10)
    return image.resize((round(height * width / _PAD), height), Image.Resampling.LANCZOS)
