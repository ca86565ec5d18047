"""A tile's body, shadow and cursor as a Microbee might draw them: hard pixels, lines and hatching."""

from PIL import Image, ImageDraw

from dragonbee.dragon.drawing.colours import DragonColours
from dragonbee.dragon.drawing.pictures.finish import enlarged, hatching, rgba
from dragonbee.dragon.drawing.pictures.geometry import Shape
from dragonbee.drawing.picture import Sprite, Stamp
from dragonbee.drawing.themes.colour import Colour
from dragonbee.drawing.themes.palette import Palette


def _in_dots(shape: Shape) -> tuple[int, int, int, int]:
    x, y = shape.grain
    return shape.width // x, shape.height // y, shape.across // x, shape.down // y


def body(shape: Shape, palette: Palette, paper: Colour, free: bool) -> Image.Image:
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


def shadow(shape: Shape, palette: Palette, raised: bool, phase: int) -> Sprite:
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


def frame(shape: Shape, palette: Palette, colour: Colour, rim: Colour) -> Sprite:
    """A band round the face, between two lines of `rim`."""
    (width, height, _, _), (dot_x, dot_y) = _in_dots(shape), shape.grain
    wide = round(dot_y / dot_x)
    image = Image.new("RGBA", (width + 1 + 4 * wide, height + 5))
    for ring, fill in enumerate((rgba(rim), rgba(colour), rgba(rim), (0, 0, 0, 0))):
        image.paste(fill, (ring * wide, ring, image.width - ring * wide, image.height - ring))
    return Sprite(-2 * wide * dot_x, -2 * dot_y, Stamp(enlarged(image, shape.grain)))
