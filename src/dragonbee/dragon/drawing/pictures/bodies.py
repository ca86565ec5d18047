"""A tile's body, shadow and cursor, in two finishes.

Smooth is ivory on a coloured back, lit from the top left. Coarse is as a Microbee might draw them: hard
pixels, lines and hatching.
"""

from PIL import Image, ImageChops, ImageDraw, ImageFilter

from dragonbee.dragon.drawing.colours import DragonColours
from dragonbee.dragon.drawing.pictures.finish import enlarged, hatching, rgba
from dragonbee.dragon.drawing.pictures.geometry import Shape, Size
from dragonbee.drawing.picture import Sprite, Stamp
from dragonbee.drawing.themes.colour import BLACK, WHITE, Colour, blend
from dragonbee.drawing.themes.palette import Palette

_ROUNDING = 0.11
_LEAST_ROUNDED = 12
_DASH = 4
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


def smooth_body(shape: Shape, palette: Palette, paper: Colour) -> Image.Image:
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


def smooth_frame(shape: Shape, colour: Colour, rim: Colour) -> Sprite:
    """A band round the face, between two lines of `rim`."""
    line = max(shape.height / 50, 1)
    out = round(2.6 * line)
    pad = _Pad(shape, shape.width + 2 * out, shape.height + 2 * out)
    for inset, fill in ((-out, rim), (line * 1.2 - out, colour), (line * 0.9, rim), (line * 1.9, None)):
        pad.slab(out, out, inset, fill)
    return Sprite(-out, -out, Stamp(pad.reduced()))


def _in_dots(shape: Shape) -> tuple[int, int, int, int]:
    return *shape.dots, shape.across // shape.grain, shape.down // shape.grain


def coarse_body(shape: Shape, palette: Palette, paper: Colour, free: bool, dim: bool) -> Image.Image:
    """One dot bigger than its place, so that neighbours share the line between them."""
    colours, (width, height, across, down) = palette.of(DragonColours), _in_dots(shape)
    image = Image.new("RGBA", (width + across + 1, height + down + 1))
    cut, steps = int(width >= _LEAST_ROUNDED), max(across, down)

    def slab(x: int, y: int, inset: int, colour: Colour, cut: int = cut) -> None:
        """With `cut` dots off each corner."""
        left, top, right, bottom = x + inset, y + inset, x + width + 1 - inset, y + height + 1 - inset
        image.paste(rgba(colour), (left + cut, top, right - cut, bottom))
        image.paste(rgba(colour), (left, top + cut, right, bottom - cut))

    for inset, colour in enumerate((colours.edge, colours.side)):
        for step in range(1, steps + 1):
            slab(across * step // steps, down * step // steps, inset, colour)
    slab(0, 0, 0, colours.edge, 0)
    if palette.monochrome and free:
        # Its own bright outline, within the line that it shares.
        slab(0, 0, 1, colours.face)
        slab(0, 0, 2 if cut else 1, paper if cut else colours.face)
    else:
        if palette.monochrome and not dim:
            _dot_the_outline(image, shape.dots, colours.side)
        slab(0, 0, 1, paper)
    return enlarged(image, shape.grain)


def _dot_the_outline(image: Image.Image, dots: Size, colour: Colour) -> None:
    """Fainter than a tile's side, so that the steps between layers show."""
    width, height = dots
    for x in range(1, width, 2):
        image.putpixel((x, 0), rgba(colour))
        image.putpixel((x, height), rgba(colour))
    for y in range(1, height, 2):
        image.putpixel((0, y), rgba(colour))
        image.putpixel((width, y), rgba(colour))


def coarse_shadow(shape: Shape, palette: Palette, raised: bool, phase: int) -> Sprite:
    """Placed from the face's corner. On the table it is hatched, and `phase` keeps neighbours in step."""
    colours, (width, height, across, down) = palette.of(DragonColours), _in_dots(shape)
    # On a tile it keeps to the margin, clear of the index.
    fall = min(width // 11 - 1, 3) if raised else height // 10
    # A rim sets a layer off from the one below, on the two sides that show no thickness.
    rim, fall = int(raised and width >= _LEAST_ROUNDED), max(fall, 1)
    image = Image.new("RGBA", (rim + width + across + fall + 1, rim + height + down + fall + 1))
    start = rim + fall + 1
    if raised:
        # On black a shadow could only rub out the sides below, which show the height.
        if not palette.monochrome:
            shade = palette.snap(blend(colours.low_face, colours.edge, 0.5))
            image.paste(rgba(shade), (start, start, *image.size))
        line = colours.side if palette.monochrome else colours.edge
        image.paste(rgba(line), (0, 0, width + 2 * rim, height + 2 * rim))
    else:
        image.paste(rgba(colours.shadow), (start, start), hatching((width + across, height + down), 2, phase))
    return Sprite(-rim * shape.grain, -rim * shape.grain, Stamp(enlarged(image, shape.grain)))


def coarse_frame(shape: Shape, colour: Colour, rim: Colour, dashed: bool) -> Sprite:
    """A band round the face, between two lines of `rim`."""
    width, height = shape.dots
    rings = rgba(rim), rgba(colour), rgba(colour), rgba(rim), (0, 0, 0, 0)
    out = len(rings) - 2
    image = Image.new("RGBA", (width + 1 + 2 * out, height + 1 + 2 * out))
    for ring, fill in enumerate(rings):
        image.paste(fill, (ring, ring, image.width - ring, image.height - ring))
    if dashed:
        dashes = enlarged(hatching((image.width // _DASH + 1, image.height // _DASH + 1)), _DASH)
        gaps = ImageChops.multiply(dashes.crop((0, 0, *image.size)), image.getchannel("A"))
        image.paste(rgba(rim), mask=gaps)
    return Sprite(-out * shape.grain, -out * shape.grain, Stamp(enlarged(image, shape.grain)))
