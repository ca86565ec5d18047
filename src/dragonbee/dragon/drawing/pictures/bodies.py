"""A tile's body, shadow and cursor, in two finishes.

Smooth is ivory on a coloured back, lit from the top left. Coarse is as a Microbee might draw them: hard
pixels, lines and hatching.
"""

from PIL import Image, ImageDraw, ImageFilter

from dragonbee.dragon.drawing.colours import DragonColours
from dragonbee.dragon.drawing.pictures.finish import enlarged, hatching, rgba
from dragonbee.dragon.drawing.pictures.geometry import Shape
from dragonbee.drawing.picture import Sprite, Stamp
from dragonbee.drawing.themes.colour import BLACK, WHITE, Colour, blend
from dragonbee.drawing.themes.palette import Palette

_ROUNDING = 0.11
_BACK_FROM = 0.4
"""How far down the side the ivory ends."""


class _Pad:
    """Rounded slabs of a face's size, drawn large and then reduced, which smooths their edges."""

    def __init__(self, shape: Shape, width: int, height: int) -> None:
        self._shape, self._scale = shape, 4 if shape.height < 70 else 2
        self._image = Image.new("RGBA", (width * self._scale, height * self._scale))
        self._draw = ImageDraw.Draw(self._image)

    def slab(self, x: float, y: float, inset: float, colour: Colour | None) -> None:
        width, height, scale = self._shape.width, self._shape.height, self._scale
        left, top = round((x + inset) * scale), round((y + inset) * scale)
        right, bottom = round((x + width - inset) * scale) - 1, round((y + height - inset) * scale) - 1
        radius = round(max(width * _ROUNDING - inset * 0.7, 0) * scale)
        if left < right and top < bottom:
            fill = (0, 0, 0, 0) if colour is None else rgba(colour)
            self._draw.rounded_rectangle((left, top, right, bottom), radius, fill)

    def reduced(self) -> Image.Image:
        return self._image.reduce(self._scale)


def smooth_body(shape: Shape, palette: Palette, paper: Colour, free: bool) -> Image.Image:
    colours, (width, height, across, down, _) = palette.of(DragonColours), shape
    pad, line = _Pad(shape, width + across, height + down), min(max(height / 64, 0.75), height / 20)
    steps = [step / (2 * down) for step in range(2 * down, -1, -1)]
    for depth in steps:
        pad.slab(across * depth, down * depth, 0, blend(colours.back, colours.edge, 0.65))
    flank = blend(blend(paper, colours.low_face, 0.75), colours.edge, 0.1)
    for depth in steps:
        back = blend(colours.side, colours.back, max(depth - 0.7, 0) * 2)
        pad.slab(across * depth, down * depth, line * 0.7, back if depth > _BACK_FROM else flank)
    pad.slab(0, 0, 0, blend(paper, colours.edge, 0.62))
    pad.slab(line * 0.3, line * 0.3, line * 0.9, blend(paper, colours.edge, 0.16))
    pad.slab(-line * 0.5, -line * 0.5, line * 1.25, blend(paper, WHITE, 0.75))
    pad.slab(line * 0.1, line * 0.1, line * 1.9, paper)
    return pad.reduced()


def smooth_shadow(shape: Shape, palette: Palette, raised: bool, phase: int) -> Sprite:
    """Placed from the face's corner. Those of neighbours add up to the shadow of their whole layer."""
    colours, (width, height, across, down, _) = palette.of(DragonColours), shape
    blur = max(height * 0.05, 0.5)
    # It reaches a little way up and left too, where no side shows that the tile stands higher.
    halo, fall = round(height * 0.045) if raised else 0, round(height * 0.075)
    spread, across, down = round(2.2 * blur), across + halo + fall, down + halo + fall
    mask = Image.new("L", (width + across + 2 * spread, height + down + 2 * spread))
    mask.paste(125 if raised else 190, (spread, spread, spread + width + across, spread + height + down))
    image = Image.new(
        "RGBA",
        mask.size,
        rgba(blend(colours.edge, colours.back, 0.2) if raised else blend(colours.shadow, BLACK, 0.35)),
    )
    image.putalpha(mask.filter(ImageFilter.GaussianBlur(blur)))
    return Sprite(-halo - spread, -halo - spread, Stamp(image))


def smooth_frame(shape: Shape, palette: Palette, colour: Colour, rim: Colour) -> Sprite:
    """A band round the face, between two lines of `rim`."""
    line = max(shape.height / 50, 1)
    out = round(2.6 * line)
    pad = _Pad(shape, shape.width + 2 * out, shape.height + 2 * out)
    for inset, fill in ((-out, rim), (line * 1.2 - out, colour), (line * 0.9, rim), (line * 1.9, None)):
        pad.slab(out, out, inset, fill)
    return Sprite(-out, -out, Stamp(pad.reduced()))


def _in_dots(shape: Shape) -> tuple[int, int, int, int]:
    x, y = shape.grain
    return shape.width // x, shape.height // y, shape.across // x, shape.down // y


def coarse_body(shape: Shape, palette: Palette, paper: Colour, free: bool) -> Image.Image:
    """One dot bigger than its place, so that neighbours share the line between them."""
    colours, (width, height, across, down) = palette.of(DragonColours), _in_dots(shape)
    right, bottom = width + across, height + down
    image = Image.new("RGBA", (right + 1, bottom + 1))
    draw = ImageDraw.Draw(image)
    line = rgba(colours.side if palette.monochrome else colours.edge)
    outline = [(0, 0), (width, 0), (right, down), (right, bottom), (across, bottom), (0, height)]
    draw.polygon(outline, rgba(colours.face if palette.monochrome else colours.side), line)
    draw.line((width, height, right, bottom), rgba(colours.edge))
    draw.rectangle((0, 0, width, height), rgba(paper), line)
    if palette.monochrome and free and width > 8:
        draw.rectangle((1, 0, width - 1, height), outline=rgba(colours.face))
    return enlarged(image, shape.grain)


def coarse_shadow(shape: Shape, palette: Palette, raised: bool, phase: int) -> Sprite:
    """Placed from the face's corner. `phase` keeps the hatching of neighbours in step."""
    colours, (width, height, across, down) = palette.of(DragonColours), _in_dots(shape)
    ink = colours.edge if raised else colours.side if palette.monochrome else colours.shadow
    x, y = across + max(width // 8, 1), down + max(height // 8, 1)
    # A dark rim sets a tile off from the lower ones, on the two sides that show no thickness.
    rim_x, rim_y = (
        (min(width // 14, 3 if palette.monochrome else 2), min(height // 14, 1)) if raised else (0, 0)
    )
    mask = Image.new("L", (rim_x + x + width + 1, rim_y + y + height + 1))
    mask.paste(hatching((width + 1, height + 1), 2, phase), (rim_x + x, rim_y + y))
    if raised:
        mask.paste(255, (0, 0, width + 2 * rim_x, height + 2 * rim_y))
    image = Image.new("RGBA", mask.size, rgba(ink))
    image.putalpha(mask)
    return Sprite(-rim_x * shape.grain[0], -rim_y * shape.grain[1], Stamp(enlarged(image, shape.grain)))


def coarse_frame(shape: Shape, palette: Palette, colour: Colour, rim: Colour) -> Sprite:
    """A band round the face, between two lines of `rim`."""
    (width, height, _, _), (dot_x, dot_y) = _in_dots(shape), shape.grain
    wide = round(dot_y / dot_x)
    image = Image.new("RGBA", (width + 1 + 4 * wide, height + 5))
    for ring, fill in enumerate((rgba(rim), rgba(colour), rgba(rim), (0, 0, 0, 0))):
        image.paste(fill, (ring * wide, ring, image.width - ring * wide, image.height - ring))
    return Sprite(-2 * wide * dot_x, -2 * dot_y, Stamp(enlarged(image, shape.grain)))
