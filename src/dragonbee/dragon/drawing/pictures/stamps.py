"""Every stamp that tiles of one shape need in one look: faces, indexes, badges and keycaps."""

from functools import lru_cache

from PIL import Image, ImageChops, ImageDraw, ImageFont

from dragonbee.dragon.drawing.colours import DragonColours
from dragonbee.dragon.drawing.pictures import bodies, finish
from dragonbee.dragon.drawing.pictures.finish import enlarged, hardened, is_coarse, rgba
from dragonbee.dragon.drawing.pictures.geometry import Shape
from dragonbee.dragon.drawing.tilesets.drawing import faces, own_ground
from dragonbee.dragon.drawing.tilesets.library import DEFAULT
from dragonbee.dragon.tiles import Face
from dragonbee.drawing.picture import Sprite, Stamp
from dragonbee.drawing.themes.colour import BLACK, WHITE, Colour
from dragonbee.drawing.themes.look import Look

_LEAST_WITH_A_FACE = 13
_LEAST_KEYCAP = 16

_INDEX_INKS = {"b": "bamboo", "d": "dot", "c": "character", "w": "wind"}
_HARD_FROM = 112
_DOTS_FOR_BRUSHWORK = 30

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
        self.indexed_quarters = {0, 3} if set_for(shape, look) == DEFAULT else set()
        """Those that are enough to name a face."""
        self._opaque = own_ground(look.tiles)
        self.body = lru_cache(64)(self._body)
        self.shadow = lru_cache(4)(self._shadow)
        self.frame = lru_cache(1)(self._frame)
        self.badge = lru_cache(16)(self._badge)
        self.keycap = lru_cache(128)(self._keycap)
        self.index = lru_cache(128)(self._index)
        self.whole = lru_cache(64)(self._whole)
        self.fading = lru_cache(16)(self._fading)
        self._faces = lru_cache(256)(self._face)

    def face(self, face: Face, paper: Colour, ink: Colour | None) -> Sprite | None:
        if self.shape.height < _LEAST_WITH_A_FACE:
            return None
        return self._faces(face, paper if self._opaque else None, ink)

    def _face(self, face: Face, paper: Colour | None, ink: Colour | None) -> Sprite:
        return Sprite(*inset_of(self.shape), Stamp(drawn_face(face, self.shape, self.look, paper, ink)))

    def _index(self, face: Face, paper: Colour, ink: Colour | None) -> Stamp | None:
        if self.shape.height < 2 * _LEAST_WITH_A_FACE:
            return None
        image = drawn_index(face, self.shape, self.look, paper, ink)
        return None if image is None else Stamp(image)

    def _body(self, paper: Colour, free: bool) -> Stamp:
        return Stamp(
            (bodies.coarse_body if self.coarse else bodies.smooth_body)(self.shape, self.palette, paper, free)
        )

    def _shadow(self, raised: bool, phase: int) -> Sprite:
        return (bodies.coarse_shadow if self.coarse else bodies.smooth_shadow)(
            self.shape, self.palette, raised, phase
        )

    def _frame(self) -> Sprite:
        colour = self.colours.cursor
        if self.coarse and not self.palette.monochrome:
            colour = self.palette.readable(self.palette.ui.accent, self.colours.edge)
        return (bodies.coarse_frame if self.coarse else bodies.smooth_frame)(
            self.shape, self.palette, colour, self.colours.edge
        )

    def _badge(self, name: str, lit: bool) -> Stamp:
        side, (x, y) = max(self.shape.height * (0.42 if self.coarse else 0.36), 4), self.shape.grain
        inks = (self.colours.edge, self.colours.face)[:: 1 if lit else -1]
        image = _drawn_badge(name, (round(side / x), round(side / y)), *inks)
        return Stamp(finish.enlarged(finish.hardened(image, inks), (x, y)) if self.coarse else image)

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
            dots = image.width // self.shape.grain[0], image.height // self.shape.grain[1]
            veil = finish.enlarged(finish.hatching(dots, 1 + int(4 * gone)), self.shape.grain)
        else:
            veil = Image.new("L", image.size, round(255 * (1 - gone * gone)))
        image.putalpha(ImageChops.multiply(image.getchannel("A"), veil))
        return Stamp(image)


@lru_cache(4)
def stamps_of(shape: Shape, look: Look) -> TileStamps:
    return TileStamps(shape, look)


def set_for(shape: Shape, look: Look) -> str:
    """The usual set gives way to the bold one where coarse pixels would blot it."""
    tiles = look.tiles or DEFAULT
    blotted = is_coarse(look.palette) and shape.height < _DOTS_FOR_BRUSHWORK * shape.grain[1] + 6
    return "bold" if tiles == DEFAULT and blotted else tiles


def inset_of(shape: Shape) -> tuple[int, int]:
    """How far within the body's edge a face starts."""
    x, y = shape.grain
    return max(shape.width // (30 if x == y else 14) // x, 1) * x, max(shape.height // 36 // y, 1) * y


def drawn_face(face: Face, shape: Shape, look: Look, paper: Colour | None, ink: Colour | None) -> Image.Image:
    """`paper` tints a set that has its own ground. With `ink`, the face is drawn in that alone."""
    colours, coarse, (x, y) = look.palette.of(DragonColours), is_coarse(look.palette), inset_of(shape)
    width, height = (
        shape.width - 2 * x + coarse * shape.grain[0],
        shape.height - 2 * y + coarse * shape.grain[1],
    )
    inks = (
        DragonColours._make([BLACK] * len(colours))._replace(face=WHITE)
        if look.palette.monochrome
        else colours
    )
    image = faces(set_for(shape, look), width, height, inks)[face]
    if coarse:
        image = image.resize((width // shape.grain[0], height // shape.grain[1]), Image.Resampling.BOX)
    if ink is not None:
        image, mask = Image.new("RGBA", image.size, rgba(ink)), _inked(image, own_ground(look.tiles))
        image.putalpha(mask)
    elif paper is not None:
        image = ImageChops.multiply(image, Image.new("RGBA", image.size, rgba(paper)))
    return enlarged(hardened(image, look.palette.allowed, _HARD_FROM), shape.grain) if coarse else image


def _inked(image: Image.Image, opaque: bool) -> Image.Image:
    """How far each pixel stands out from the ground."""
    grey = Image.alpha_composite(Image.new("RGBA", image.size, "white"), image).convert("L")
    if not opaque:
        return grey.point([min(max(2 * (215 - level), 0), 255) for level in range(256)])
    counts = grey.histogram()
    ground = counts.index(max(counts))
    return grey.point([min(4 * abs(level - ground), 255) for level in range(256)])


def drawn_index(
    face: Face, shape: Shape, look: Look, paper: Colour, ink: Colour | None
) -> Image.Image | None:
    """A tab with the index, for a tile that is partly covered. Those without one are known by any part."""
    if face[0] not in _INDEX_INKS or face in ("dr", "dg", "dw"):
        return None
    ink = ink or getattr(look.palette.of(DragonColours), _INDEX_INKS[face[0]])
    share = 0.42 if is_coarse(look.palette) else 0.33
    width, height = 4 * round(shape.height * share * 0.85), 4 * round(shape.height * share)
    image = Image.new("RGBA", (width, height))
    draw, font = ImageDraw.Draw(image), ImageFont.load_default(height * 0.9)
    draw.rounded_rectangle((0, 0, width - 1, height - 1), width // 4, rgba(ink))
    draw.text((width / 2, height / 2), face[1].upper(), rgba(paper), font, "mm", stroke_width=height // 32)
    image = image.reduce((4 * shape.grain[0], 4 * shape.grain[1]))
    return enlarged(hardened(image, (ink, paper)), shape.grain) if is_coarse(look.palette) else image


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
